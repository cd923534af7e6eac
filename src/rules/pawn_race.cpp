#include "rules/pawn_race.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace heterodox {
namespace {

constexpr int kLongestRun = 4;

// The ways to one side's goal.
class RaceTrack {
 public:
  RaceTrack(const Rules& rules, const SquareGoal& goal, Color color)
      : rules_(rules), strides_(rules.variant().kinds()) {
    rings_[0] = goal.squares[color];
    SquareSet within = rings_[0];
    for (int distance = 1; distance <= kLongestRun; ++distance) {
      for (const Square square : each(rings_[distance - 1]))
        rings_[distance] |= rules.neighbours(square) & ~within;
      within |= rings_[distance];
    }
    for (const Kind kind : each(Bits64{goal.kinds})) trace_strides(Piece(color, kind));
  }

  // The squares that are so many of a king's steps from the goal.
  SquareSet ring(int distance) const { return rings_[distance]; }

  // The fewest moves in which one of the runners arrives by `open` squares, or 0.
  int shortest_run(const Position& position, SquareSet runners, SquareSet open) const {
    for (int moves = 1; moves <= kLongestRun; ++moves) {
      for (const Square start : each(runners & rings_[moves])) {
        SquareSet reached = bit(start);
        for (int left = moves - 1; left >= 0; --left)
          reached = next_squares(position, position.at(start), reached) & open & rings_[left];
        if (reached != 0) return moves;
      }
    }
    return 0;
  }

 private:
  void trace_strides(Piece piece) {
    const Geometry board = rules_.variant().board;
    const PieceType& type = rules_.variant().type_of(piece);
    for (const Route& route : type.routes) {
      if (!route.moves || route.initial || !route.passes.empty()) continue;
      for (int from = 0; from < board.squares(); ++from) {
        const Square to = board.shifted(from, piece.color() == kWhite ? route.target : -route.target);
        if (to != kNoSquare && type.may_take(route, piece.color(), from, to))
          strides_[piece.kind()][from] |= bit(to);
      }
    }
  }

  SquareSet next_squares(const Position& position, Piece piece, SquareSet starts) const {
    SquareSet next = 0;
    for (const Square from : each(starts)) {
      next |= strides_[piece.kind()][from] & ~position.filled();
      next |= rules_.sight(piece, from) & position.occupied();
    }
    return next;
  }

  const Rules& rules_;
  std::array<SquareSet, kLongestRun + 1> rings_{};
  // By kind: the quiet moves that pass no other square.
  std::vector<BySquare<SquareSet>> strides_;
};

}  // namespace

PawnRace::PawnRace(RuleBuilder& game)
    : run_(game.feature({.name = "run",
                         .size = 2 * kLongestRun,
                         .guesses = {{900, 900},
                                     {700, 700},
                                     {600, 600},
                                     {300, 300},
                                     {200, 200},
                                     {100, 100},
                                     {80, 80},
                                     {40, 40}}})),
      runners_(game.feature(
          {.name = "runners", .size = 4, .guesses = {{400, 400}, {230, 250}, {80, 100}, {35, 45}}})),
      defence_(game.feature({.name = "defence", .size = 3, .guesses = {{35, 35}, {30, 30}, {15, 15}}})) {}

void PawnRace::watch(RuleBuilder& game, const SquareGoal& goal) const {
  const ByColor<RaceTrack> tracks{RaceTrack(game.rules(), goal, kWhite),
                                  RaceTrack(game.rules(), goal, kBlack)};
  game.scan([*this, tracks, kinds = goal.kinds](const Position& position, FeatureSink& sink) {
    for (const Color color : kColors) {
      const RaceTrack& track = tracks[color];
      const SquareSet own = position.of_color(color);
      const SquareSet guarded = sink.setting.attacked[color];
      const SquareSet calm = ~sink.setting.attacked[opponent(color)];
      const SquareSet runners = own & position.of_kinds(kinds);
      for (int distance = 0; distance < runners_.size; ++distance)
        sink.add(color, runners_[distance], count(runners & (calm | guarded) & track.ring(distance)));
      for (int distance = 0; distance < defence_.size; ++distance) {
        const SquareSet held = distance == 0 ? own : guarded;
        sink.add(color, defence_[distance], count(held & tracks[opponent(color)].ring(distance)));
      }
      const bool waits = color != position.side;
      const int moves =
          track.shortest_run(position, waits ? runners & calm : runners, ~own & (calm | track.ring(0)));
      if (moves > 0) sink.add(color, run_[2 * (moves - 1) + (waits ? 1 : 0)], 1);
    }
  });
}

}  // namespace heterodox
