#pragma once

#include "rules/square_goal.hpp"

namespace heterodox {

// What the evaluation sees of a goal that only pawns can reach. The pawn that is furthest on is as likely to
// be lost as to win, so what counts is who can get through.
class PawnRace {
 public:
  explicit PawnRace(RuleBuilder& game);

  void watch(RuleBuilder& game, const SquareGoal& goal) const;

 private:
  TermGroup run_;      // By the moves that it takes, for the side to move and for the other.
  TermGroup runners_;  // Those that are guarded or not attacked, by distance.
  TermGroup defence_;  // Pieces on the enemy's goal, then the squares attacked at each distance from it.
};

}  // namespace heterodox
