// A side loses, wins or draws when it has no piece of some kinds left, or only a few.
#include <fmt/core.h>

#include <algorithm>

#include "core/text.hpp"
#include "rules/rule.hpp"
#include "variant/describe.hpp"
#include "variant/file/reading.hpp"

namespace heterodox::library::extinction {
namespace {

constexpr EndingWords kDiedOut{"extinction", ": {loser} has lost the last piece of a kind",
                               ": each side has lost the last piece of a kind"};
constexpr EndingWords kGotRid{"extinction", ": {winner} is rid of the last piece of a kind",
                              ": each side is rid of the last piece of a kind"};

constexpr EndingWords kRunDown{"extinction", ": {loser} has too few pieces left",
                               ": too few pieces are left"};
constexpr EndingWords kSlimmed{"extinction", ": {winner} has few enough pieces left",
                               ": too few pieces are left"};

enum class Fate : std::uint8_t { kLoss, kWin, kDraw };
// Who wins if one action would make both.
enum class Tie : std::uint8_t { kDraw, kMover, kOpponent };

struct Species {
  KindSet kinds = 0;
  ByColor<bool> sides{};
  Fate fate = Fate::kLoss;
  int left = 0;
  int enemy_has = 0;
  bool reply = false;  // The side to move is spared if one capture could leave the enemy too few.

  const EndingWords& words() const {
    if (fate == Fate::kDraw || left > 0) return fate == Fate::kWin ? kSlimmed : kRunDown;
    return fate == Fate::kWin ? kGotRid : kDiedOut;
  }
};

KindSet all_kinds(const Variant& variant) { return kind_bit(variant.kinds()) - 1; }

std::string sentence_on(const Variant& variant, const Species& species) {
  const auto& [kinds, sides, fate, left, enemy_has, reply] = species;
  const std::string_view who =
      sides[kWhite] == sides[kBlack] ? "A player" : color_name(sides[kWhite] ? kWhite : kBlack);
  const std::string noun = kinds == all_kinds(variant) ? "piece" : kind_names(variant, kinds);
  std::string words = fmt::format("{} {} on having {} left", who,
                                  fate == Fate::kDraw  ? "draws"
                                  : fate == Fate::kWin ? "wins"
                                                       : "loses",
                                  left == 0   ? "no " + noun
                                  : left == 1 ? "only one " + noun
                                              : fmt::format("only {} of the {} kind", left, noun));
  if (enemy_has > 0) words += fmt::format(", if the opponent has {} or more", enemy_has);
  if (reply)
    words += fmt::format(". If the opponent has exactly {}, there is one turn in which to take one of them",
                         enemy_has);
  return words + '.';
}

class Extinction : public Rule {
 public:
  RuleInfo info() const override {
    const FileKey key{
        .name = "extinction",
        .type = KeyType::kTables,
        .label = "Losing the last piece of a kind",
        .topic = Topic::kWinning,
        .members = {
            {.name = "pieces",
             .type = KeyType::kPieces,
             .label = "A side with none of these",
             .help = "Leave it out for all its pieces."},
            {.name = "left",
             .type = KeyType::kNumber,
             .label = "Or with only so many",
             .highest = kMaxSquares},
            {.name = "enemy_has",
             .type = KeyType::kNumber,
             .label = "While the enemy has at least",
             .highest = kMaxSquares},
            {.name = "reply", .type = KeyType::kFlag, .label = "After a turn in which to change that"},
            {.name = "result",
             .type = KeyType::kChoice,
             .label = "That side",
             .choices = {{"loss", "Loses"}, {"win", "Wins"}, {"draw", "Draws"}}},
            side_key()}};
    const FileKey tie{
        .name = "extinction_tie",
        .type = KeyType::kChoice,
        .label = "If both sides die out at once",
        .topic = Topic::kWinning,
        .choices = {
            {"draw", "It is a draw"}, {"mover", "The mover wins"}, {"opponent", "The opponent wins"}}};
    return {.name = "extinction", .game_keys = {key, tie}};
  }

  bool read(const RuleSource& source) override {
    for (const Value* table : source.game.list("extinction", Value::Type::kTable)) {
      const Fields fields(table, {"pieces", "side", "result", "left", "enemy_has", "reply"}, source.faults,
                          game_keys());
      const Species species{fields.any("pieces") != nullptr
                                ? read_kinds(fields, "pieces", source.variant, source.faults)
                                : all_kinds(source.variant),
                            read_sides(fields),
                            static_cast<Fate>(fields.choice("result", {"loss", "win", "draw"})),
                            read_number(fields, "left", 0, kMaxSquares, source.faults).value_or(0),
                            read_number(fields, "enemy_has", 0, kMaxSquares, source.faults).value_or(0),
                            fields.flag("reply")};
      // An inherited list may have lost its pieces.
      if (species.kinds != 0) species_.push_back(species);
    }
    tie_ = static_cast<Tie>(source.game.choice("extinction_tie", {"draw", "mover", "opponent"}));
    return !species_.empty();
  }

  std::vector<std::string> tags() const override {
    if (tie_ == Tie::kDraw) return {};
    return {tie_ == Tie::kMover ? "tie-to-mover" : "tie-to-opponent"};
  }

  void add_to_hash(RuleHash& hash) const override {
    for (const auto& [kinds, sides, fate, left, enemy_has, reply] : species_) {
      hash.named.push_back(
          fmt::format("extinction:{}:{}:{}:{}", kinds, sides[kWhite], sides[kBlack], fate == Fate::kWin));
      if (fate == Fate::kDraw || left > 0 || enemy_has > 0 || reply || tie_ != Tie::kDraw)
        hash.named.back() += fmt::format(":{}:{}:{}:{}:{}", fate == Fate::kDraw, left, enemy_has, reply,
                                         static_cast<int>(tie_));
    }
  }

  std::string describe(const Variant& variant) const override {
    std::vector<std::string> sentences;
    sentences.reserve(species_.size());
    for (const Species& species : species_) sentences.push_back(sentence_on(variant, species));
    return join(sentences, " ");
  }

  void install(RuleBuilder& game) override {
    // By the number left.
    const TermGroup scarce =
        game.feature({.name = "left", .size = 4, .guesses = {{}, {-120, -120}, {-30, -30}}});
    for (const Species& species : species_) {
      game.goal(GoalTime::kAtOnce, species.words(),
                [this, species](const Position& position) { return winners(position, species); });
      if (species.fate != Fate::kLoss) game.withdraw(kMaterialIsGood);
      if (species.fate == Fate::kDraw) continue;
      game.scan([this, species, scarce](const Position& position, FeatureSink& sink) {
        for (const Color color : kColors) {
          const int spare = std::max(left(position, species, color) - species.left, 0);
          if (species.sides[color]) sink.add(color, scarce[spare], species.fate == Fate::kWin ? -1 : 1);
        }
      });
    }
    if (std::ranges::count(species_, Fate::kLoss, &Species::fate) > 0) {
      game.name_vitals([this](const Position& position, Color color, SquareSet squares) {
        return last_among(position, color, squares);
      });
    }
    game.promise(kLeftEqualsRight);
    // A king that promotes may be the last of its kind.
    const auto is_changing_king = [](const PieceType& type) {
      return type.royal && !type.promotions.empty();
    };
    if (std::ranges::none_of(variant().pieces, is_changing_king)) game.promise(kBareKingsAreDead);
  }

 private:
  Winners winners(const Position& position, const Species& species) const {
    Winners own = by_species(position, species);
    if (tie_ == Tie::kDraw || species.fate == Fate::kDraw || own == Winners{}) return own;
    // A win for the side that takes ties cancels the other's.
    const Color favoured = tie_ == Tie::kMover ? opponent(position.side) : position.side;
    const auto favours = [&](const Species& other) {
      return other.fate != Fate::kDraw && by_species(position, other)[favoured];
    };
    if (std::ranges::any_of(species_, favours)) own[opponent(favoured)] = false;
    return own;
  }

  Winners by_species(const Position& position, const Species& species) const {
    Winners winners{};
    for (const Color color : kColors) {
      if (!species.sides[color] || left(position, species, color) > species.left) continue;
      if (left(position, species, opponent(color)) <
          species.enemy_has + (species.reply && color == position.side ? 1 : 0))
        continue;
      winners[color] |= species.fate != Fate::kLoss;
      winners[opponent(color)] |= species.fate != Fate::kWin;
    }
    return winners;
  }

  SquareSet last_among(const Position& position, Color color, SquareSet squares) const {
    SquareSet last = 0;
    squares &= position.of_color(color);
    if (squares == 0) return last;
    for (const Species& species : species_) {
      const SquareSet members = squares & position.of_kinds(species.kinds);
      if (members != 0 && species.fate == Fate::kLoss && species.sides[color] &&
          left(position, species, color) == species.left + 1) {
        last |= members;
      }
    }
    return last;
  }

  int left(const Position& position, const Species& species, Color color) const {
    int pieces = count(position.of_kinds(species.kinds) & position.of_color(color));
    for (const Kind kind : each(Bits64{species.kinds}))
      pieces += rules().in_hand(position, Piece(color, kind));
    return pieces;
  }

  std::vector<Species> species_;
  Tie tie_ = Tie::kDraw;
};

}  // namespace

std::unique_ptr<Rule> make() { return make_rule<Extinction>(); }

}  // namespace heterodox::library::extinction
