// Theodoros Papadopoulos's rule: when a tied piece moves, its partner makes the opposite move in the same
// turn.
#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "rules/board_words.hpp"
#include "rules/library/entangled/ties.hpp"
#include "rules/rule.hpp"

namespace heterodox::library::entangled {
namespace {

constexpr MarkStyle kTie{.name = "tie",
                         .shape = Shape::kLink,
                         .hue = Hue::kViolet,
                         .title = "Tied",
                         .meaning = "When one of these moves, the other is dragged the opposite way.",
                         .beside_piece = '~'};

// Why these two cannot be tied, or nothing.
std::string obstacle_to_pair(const Variant& variant, Pair pair, const std::vector<Pair>& others) {
  for (const Color color : kColors) {
    const Piece piece = variant.start_board[pair[color]];
    if (!piece || piece.color() != color) {
      return fmt::format("no piece of {}'s starts on {}; White's square comes first", color_name(color),
                         variant.board.name(pair[color]));
    }
    for (const Pair& other : others) {
      if (other[color] == pair[color]) return variant.board.name(pair[color]) + " is already in a pair";
    }
  }
  const PieceType& white = variant.type_of(variant.start_board[pair[kWhite]]);
  const PieceType& black = variant.type_of(variant.start_board[pair[kBlack]]);
  if (&white != &black) return fmt::format("the {} and the {} are not of one kind", white.name, black.name);
  if (white.royal) return "the kings are already tied";
  if (white.pawn_like) return "pawn-like pieces cannot be tied";
  // Nobody could choose for a piece that is dragged into its promotion zone.
  if (variant.chooses_promotion(white) || !white.terms.are_plain())
    return "a piece that chooses its promotion cannot be dragged";
  return others.size() == kMaxPairs ? fmt::format("the limit is {} pairs", kMaxPairs) : "";
}

// A tied king can go only where its partner can follow.
SquareSet king_leeway(const Position& position, SquareSet open_to_other) {
  SquareSet leeway = 0;
  for (const Square dragged : each(open_to_other)) {
    const int to = position.kings[kWhite] + position.kings[kBlack] - dragged;
    if (to >= 0 && to < kMaxSquares) leeway |= bit(to);
  }
  return leeway;
}

class Entangled : public Rule {
 public:
  RuleInfo info() const override {
    return {.name = "entangled",
            .summary = "the kings, and any pairs that you name, move together",
            .usage = "[:PAIR...]",
            .precedence = Precedence::kCompanion,
            .fen_keys = {"pairs"},
            .stands_for_game = true};
  }

  void choose(std::string_view option, const Variant& variant) override {
    std::string_view rest = option;
    const std::optional<Square> white = variant.board.take_square(rest);
    const std::optional<Square> black = variant.board.take_square(rest);
    if (!white || !black || !rest.empty()) {
      throw InputError(fmt::format(
          "unknown option {} of entangled; it takes pairs of this board's squares, as in entangled:g1b8",
          in_quotes(option)));
    }
    const Pair pair{*white, *black};
    const std::string obstacle = obstacle_to_pair(variant, pair, chosen_);
    if (!obstacle.empty()) throw InputError(fmt::format("cannot tie the pair {}: {}", option, obstacle));
    chosen_.insert(std::ranges::upper_bound(chosen_, pair), pair);
    board_ = variant.board;
  }

  std::vector<std::string> options() const override {
    std::vector<std::string> names(chosen_.size());
    std::ranges::transform(chosen_, names.begin(), [this](Pair pair) { return pair_name(board_, pair); });
    return names;
  }

  std::vector<std::string> tags() const override {
    return chosen_.empty() ? std::vector<std::string>{} : std::vector<std::string>{"pairs"};
  }

  std::vector<RuleOption> options_for(const Variant& variant) const override {
    std::vector<RuleOption> options;
    if (variant.has_rule("step")) return options;
    for (int white = 0; white < variant.board.squares(); ++white) {
      const Piece piece = variant.start_board[white];
      for (int black = 0; black < variant.board.squares() && piece; ++black) {
        const Pair pair{static_cast<Square>(white), static_cast<Square>(black)};
        if (variant.start_board[black] != Piece(kBlack, piece.kind()) ||
            !obstacle_to_pair(variant, pair, {}).empty())
          continue;
        options.push_back({pair_name(variant.board, pair),
                           fmt::format("{}s {} and {}", variant.type_of(piece).name,
                                       variant.board.name(white), variant.board.name(black)),
                           {pair.begin(), pair.end()}});
      }
    }
    return options;
  }

  void vet(const Variant& variant) const override {
    if (!variant.has_kings()) throw InputError("entangled needs a king, and this game has none");
    if (variant.royalty != ByColor<Royalty>{Royalty::kOne, Royalty::kOne})
      throw InputError("entangled ties the two kings, so each side needs exactly one");
    if (variant.has_kings_in_hand())
      throw InputError("entangled ties the two kings, so both must start on the board");
    for (const PieceType& type : variant.pieces) {
      if (type.royal && (variant.chooses_promotion(type) || !type.terms.are_plain()))
        throw InputError("entangled cannot drag a king that chooses its promotion");
    }
    if (!chosen_.empty() && variant.has_rule("step"))
      throw InputError("extra pairs cannot be combined with step: a partner in flight could not follow");
    if (variant.has_rule("step") && variant.has_rule("walls"))
      throw InputError(
          "entangled cannot be combined with both step and walls: a new wall could stop one king in flight "
          "and not the other");
  }

  void complete_start(const Variant& /*variant*/, std::vector<std::string>& fields) const override {
    if (!chosen_.empty()) fields.push_back("pairs=" + join(options(), ","));
  }

  void adapt(Variant& variant) const override { variant.shuffled_castling = false; }
  // The extra pairs are in the start.
  void add_to_hash(RuleHash& hash) const override { hash.switches[2] = true; }

  void install(RuleBuilder& game) override {
    ties_ = Ties(game);
    game.derive(
        [this](const Position& position, Standing& standing) { return ties_.derive(position, standing); });
    game.track([this](Board& board, const Event& event) { ties_.track(board, event); });
    game.fen_field(pairs_field(ties_));
    game.fen_check([this](const Position& position, Strictness) { check_king_symmetry(rules(), position); });
    game.narrow([this](const Position& position, Square from, ActionType type, SquareSet targets) {
      return ties_.followed(position, from, type, targets);
    });
    game.accompany(
        [this](const Position& position, Action action) { return ties_.dragged(position, action); });
    if (variant().has_check) {
      game.demand(Scope::kDoubtfulPieces,
                  [this](const Position& before, Action action, const Position& after) {
                    return ties_.spares_other_king(before, action, after);
                  });
      game.foresee(
          [this](const Position& position, Action action) { return ties_.foresee(position, action); });
    }
    game.promise(kBareKingsAreDead);
    game.limit_king_leeway(king_leeway);
    declare_motifs(game);
  }

  void marks(const Position& position, Marks& marks) const override {
    std::vector<Pair> pairs(position[ties_.pairs()].begin(), position[ties_.pairs()].end());
    if (std::ranges::count(position.kings, kNoSquare) == 0) pairs.insert(pairs.begin(), position.kings);
    for (const auto& [white, black] : pairs) {
      marks.push_back(
          {.style = &kTie,
           .squares = {white, black},
           .note = letter_and_square(variant(), position, white) + " with " + variant().board.name(black)});
    }
  }

  std::string objection(const Position& position, Action action) const override {
    return explain_tie(ties_, position, action);
  }
  std::string_view theme_when_needed() const override { return "tied-pieces"; }

 private:
  void declare_motifs(RuleBuilder& game) const {
    game.motif({.label = "Drag", .theme = "drag", .doer = [this](const Moment& moment) {
                  const bool drags = moment.action.travels() &&
                                     ties_.dragged(moment.before, moment.action) != Action::none();
                  return drags ? std::optional(moment.mover()) : std::nullopt;
                }});
    game.motif({.label = "Capture by a drag", .expected = false, .doer = [this](const Moment& moment) {
                  const bool captures = std::ranges::any_of(moment.events, [&](const Event& event) {
                    return event.cause == Cause::kCaptured && event.captor.color() != moment.mover();
                  });
                  return captures && rules().holds(kMovesAreInstant) ? std::optional(moment.mover())
                                                                     : std::nullopt;
                }});
  }

  Geometry board_;
  std::vector<Pair> chosen_;  // By their starting squares.
  Ties ties_;
};

}  // namespace

std::unique_ptr<Rule> make() { return make_rule<Entangled>(); }

}  // namespace heterodox::library::entangled
