#include "rules/square_goal.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "rules/pawn_race.hpp"

namespace heterodox {
namespace {

constexpr MarkStyle kGoalMark{.name = "goal",
                              .hue = Hue::kYellow,
                              .title = "Goal",
                              .meaning = "Reach one of these squares to win.",
                              .on_empty = '#'};
constexpr int kFarthest = 8;
constexpr int kLongestOpenPath = 3;
constexpr int kBountyForThreshold = 150;

// In a king's steps.
using Distances = ByColor<BySquare<std::uint8_t>>;

Distances distances_to(const SquareGoal& goal, Geometry board) {
  Distances distances;
  for (const Color color : kColors) {
    distances[color].fill(kFarthest);
    for (int from = 0; from < board.squares(); ++from) {
      for (const Square to : each(goal.squares[color]))
        distances[color][from] = std::min<int>(distances[color][from], board.distance(from, to));
    }
  }
  return distances;
}

bool is_for_pawns(const SquareGoal& goal, const Variant& variant) {
  for (const Kind kind : each(Bits64{goal.kinds})) {
    if (!variant.pieces[kind].pawn_like) return false;
  }
  return true;
}

// Counts how many moves a king needs to reach the goal by squares that are not attacked.
void watch_open_paths(RuleBuilder& game, const Distances& distances, TermGroup terms) {
  ByColor<std::array<SquareSet, kLongestOpenPath>> within{};
  for (const Color color : kColors) {
    for (const Square square : each(game.rules().all_squares())) {
      for (int steps = distances[color][square]; steps < kLongestOpenPath; ++steps)
        within[color][steps] |= bit(square);
    }
  }
  game.scan([&rules = game.rules(), within, distances, terms](const Position& position, FeatureSink& sink) {
    for (const Color color : kColors) {
      const Square king = position.kings[color];
      if (king == kNoSquare || distances[color][king] > kLongestOpenPath) continue;
      const SquareSet open = ~(position.of_color(color) | sink.setting.attacked[opponent(color)]);
      SquareSet reached = bit(king);
      for (int moves = 0; moves < kLongestOpenPath; ++moves) {
        SquareSet next = 0;
        for (const Square from : each(reached)) next |= rules.sight(position.at(king), from);
        reached = next & open & within[color][kLongestOpenPath - 1 - moves];
        if ((reached & within[color][0]) == 0) continue;
        sink.add(color, terms[2 * moves + (color == position.side ? 0 : 1)], 1);
        break;
      }
    }
  });
}

}  // namespace

void SquareGoal::add_marks(Marks& marks) const {
  const SquareSet shared = squares[kWhite] & squares[kBlack];
  if (shared != 0)
    marks.push_back({.style = &kGoalMark, .squares = square_vector(shared), .note = "either side's"});
  for (const Color color : kColors) {
    if (squares[color] == shared) continue;
    marks.push_back({.style = &kGoalMark,
                     .squares = square_vector(squares[color] ^ shared),
                     .side = color,
                     .note = fmt::format("{}'s", color_name(color))});
  }
}

void steer_toward(RuleBuilder& game, const std::vector<SquareGoal>& goals) {
  const TermGroup by_distance = game.feature(
      {.name = "distance",
       .size = kFarthest + 1,
       .guesses = {{}, {520, 800}, {330, 560}, {240, 400}, {170, 280}, {110, 180}, {60, 100}, {25, 40}}});
  std::optional<TermGroup> open_paths;
  std::optional<PawnRace> race;
  for (const SquareGoal& goal : goals) {
    const Distances distances = distances_to(goal, game.variant().board);
    if ((goal.kinds & game.rules().royal_kinds()) != 0) {
      // By the number of moves, for the side to move and for the other.
      if (!open_paths)
        open_paths =
            game.feature({.name = "open path",
                          .size = 2 * kLongestOpenPath,
                          .guesses = {{600, 600}, {200, 250}, {150, 200}, {70, 100}, {40, 70}, {20, 40}}});
      watch_open_paths(game, distances, *open_paths);
    }
    game.offer_bounty(
        [kinds = goal.kinds, distances](const Position& position, Action action, bool /*checks*/) {
          const auto& distance = distances[position.side];
          if (distance[action.to()] > 1 || !action.travels() ||
              !has_kind(kinds, position.at(action.from()).kind()))
            return 0;
          return distance[action.to()] == 0    ? kBountyForWin
                 : distance[action.from()] > 1 ? kBountyForThreshold
                                               : 0;
        });
    if (is_for_pawns(goal, game.variant())) {
      if (!race) race.emplace(game);
      race->watch(game, goal);
      continue;
    }
    game.scan([by_distance, kinds = goal.kinds, distances](const Position& position, FeatureSink& sink) {
      for (const Color color : kColors) {
        int nearest = kFarthest;
        for (const Square square : each(position.of_kinds(kinds) & position.of_color(color)))
          nearest = std::min<int>(nearest, distances[color][square]);
        sink.add(color, by_distance[nearest], 1);
      }
    });
  }
}

}  // namespace heterodox
