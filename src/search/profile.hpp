#pragma once

#include <algorithm>

#include "rules/rules.hpp"
#include "search/parameters.hpp"

namespace heterodox {

// Which of the search's shortcuts suit a game, by its traits.
struct SearchProfile {
  // The parts of a turn that come before the move.
  int preludes;
  // The evaluation is a fair guess at the value, so hopeless and overwhelming positions can be cut short.
  bool prunes;
  // Passing is worse than the best turn.
  bool null_move;
  // Positions are judged only once the captures have been played out.
  bool quiescence;
  // A player may not be free to decline a capture.
  bool compels;
  // A capture changes the evaluation by about its victim's value, times this.
  int capture_factor;
  bool guesses_after_captures;
  // A piece is better off where the enemy cannot take it.
  bool weighs_danger;
  bool captures_are_final;
  int plies_per_round;
  // Where the number of pieces decides, a quiet turn changes the evaluation less, by this.
  int quiet_divisor;

  // A search for a mate must not pass over quiet sacrifices.
  SearchProfile(const Rules& rules, bool seeks_mate)
      : preludes(std::ranges::count(rules.hooks().phases, PhaseTime::kBeforeMove, &Phase::time)),
        prunes(rules.holds(kPiecesFight | kMaterialIsGood) && !seeks_mate),
        null_move(prunes && rules.holds(kPassingIsHarmless)),
        quiescence(rules.holds(kPiecesFight)),
        compels(!rules.holds(kChoiceIsFree)),
        capture_factor(rules.hooks().hands ? 2 : 1),
        guesses_after_captures(prunes && capture_factor == 1 && preludes == 0 &&
                               rules.holds(kMovesAreInstant | kExchangesCount | kChoiceIsFree)),
        weighs_danger(rules.holds(kPiecesFight | kMaterialIsGood | kMovesAreInstant)),
        captures_are_final(rules.holds(kCapturesAreFinal)),
        plies_per_round(2 * (1 + preludes)),
        quiet_divisor(rules.holds(kPiecesLast) ? 1 : tuning::kQuietDivisorWhereNumbersCount) {}
};

}  // namespace heterodox
