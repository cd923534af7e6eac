#pragma once

// The search's numbers. Margins are in centipawns and depths in turns.
namespace heterodox {

// A number that `benchmark_tuning` may change. A step of this size should make a small but real difference.
struct Knob {
  const char* name;
  int value;
  int step;

  constexpr operator int() const { return value; }
};

// Nothing but knobs. Reductions are in `kReductionUnit`s, and other shares in `kShareUnit`s.
struct Tuning {
  Knob aspiration_window{"aspiration_window", 22, 7};

  Knob reverse_futility{"reverse_futility", 73, 22};
  Knob reverse_futility_improving{"reverse_futility_improving", 67, 35};
  Knob razoring{"razoring", 307, 80};
  Knob null_move_reduction{"null_move_reduction", 3883, 700};
  Knob null_move_margin{"null_move_margin", 54, 45};
  Knob probe_margin{"probe_margin", 151, 60};
  Knob hindsight_margin{"hindsight_margin", 142, 70};

  Knob late_actions{"late_actions", 275, 80};
  Knob late_actions_per_depth{"late_actions_per_depth", 76, 22};
  Knob futility{"futility", 105, 40};
  Knob futility_per_depth{"futility_per_depth", 65, 28};
  Knob capture_futility{"capture_futility", 278, 70};
  Knob history_pruning{"history_pruning", 4160, 1300};
  Knob quiet_exchange{"quiet_exchange", 17, 10};
  Knob capture_exchange{"capture_exchange", 117, 32};
  Knob check_exchange{"check_exchange", 108, 40};

  Knob singular_margin{"singular_margin", 71, 28};
  Knob double_extension{"double_extension", 12, 9};

  Knob reduction{"reduction", 1400, 400};
  Knob reduction_growth{"reduction_growth", 408, 100};
  Knob reduction_by_history{"reduction_by_history", 130, 50};
  Knob reduction_of_capture{"reduction_of_capture", 1172, 500};
  Knob reduction_of_check{"reduction_of_check", 1335, 500};
  Knob reduction_of_killer{"reduction_of_killer", 1277, 600};
  Knob reduction_when_principal{"reduction_when_principal", 1026, 500};
  Knob reduction_when_cutting{"reduction_when_cutting", 1195, 500};
  Knob reduction_when_sinking{"reduction_when_sinking", 445, 450};
  Knob reduction_beside_capture{"reduction_beside_capture", 733, 500};
  Knob reduction_when_refuted{"reduction_when_refuted", 1002, 500};
  Knob deeper_research{"deeper_research", 65, 22};

  Knob delta{"delta", 169, 55};
  // How far a position may turn out better than the last one less the piece that was taken.
  Knob capture_guess{"capture_guess", 112, 40};
  // Quiescence begins with checks too, unless the mover is further behind than this.
  Knob quiet_checks{"quiet_checks", 53, 60};

  Knob history_bonus{"history_bonus", 298, 80};
  Knob history_penalty{"history_penalty", 257, 80};
  Knob history_for_holding{"history_for_holding", 130, 70};
  Knob history_for_refuted{"history_for_refuted", 147, 70};
  Knob history_for_gain{"history_for_gain", 4, 4};
  Knob correction{"correction", 235, 65};

  Knob order_of_check{"order_of_check", 3573, 4000};
  // For each centipawn of a piece that leaves, or enters, the reach of a lesser enemy or of any.
  Knob order_of_peril{"order_of_peril", 17, 9};
  Knob order_of_contact{"order_of_contact", 4, 4};
};

inline constexpr Tuning kUsualTuning;

namespace tuning {

inline constexpr int kReductionUnit = 1024;
inline constexpr int kShareUnit = 64;

inline constexpr int kAspirationDepth = 4;
inline constexpr int kMostAspirationReduction = 2;

inline constexpr int kReverseFutilityDepth = 8;
inline constexpr int kRazoringDepth = 3;
inline constexpr int kQuietDivisorWhereNumbersCount = 3;

inline constexpr int kNullMoveDepth = 3;
inline constexpr int kNullMoveDepthDivisor = 4;
inline constexpr int kNullMoveMarginPerReduction = 180;
inline constexpr int kNullMoveMostForMargin = 3;

inline constexpr int kProbeDepth = 5;
inline constexpr int kProbeReduction = 4;
// After a reduction this large, an action that looks good gets a turn of it back.
inline constexpr int kHindsightReduction = 3;
// A node with no action from the table is searched one turn less deep.
inline constexpr int kUnexploredReductionDepth = 4;

inline constexpr int kLatePreludeBase = 2;
inline constexpr int kFutilityDepth = 7;
inline constexpr int kHistoryPruningDepth = 4;
inline constexpr int kExchangePruningDepth = 8;

inline constexpr int kSingularDepth = 6;
inline constexpr int kSingularTableDepthSlack = 3;
inline constexpr int kMostDoubleExtensions = 6;
// With more of a node's actions refuted than this, the rest are likely to be.
inline constexpr int kManyRefutations = 2;

// After this many turns of captures only recaptures are tried.
inline constexpr int kFreeCaptureTurns = 6;
inline constexpr int kFreeCaptureTurnsWhenCostly = 3;  // Where a turn has a prelude, or moves take time.
inline constexpr int kFreeCaptures = 2;  // And so it is after this many captures in one position.
inline constexpr int kBountyTurns = 2;
inline constexpr int kMostQuiescenceTurns = 16;
inline constexpr int kMostCompelledTurns = 8;
// With more captures than this to choose from, only the best few are tried, and after those only recaptures.
inline constexpr int kCrowdOfCaptures = 24;
inline constexpr int kCapturesTriedInCrowd = 1;
inline constexpr int kQuiescencePreludes = 2;
inline constexpr int kLeastGainWhereNumbersCount = 100;

inline constexpr int kHistoryLimit = 16384;
inline constexpr int kMostHistoryBonus = 2000;
inline constexpr int kVictimOrderWeight = 16;

// The evaluation fades to nothing as the fifty-move clock runs up to this.
inline constexpr int kClockFade = 220;

}  // namespace tuning
}  // namespace heterodox
