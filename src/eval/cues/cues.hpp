#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "eval/weights.hpp"

// What the evaluation counts for each side. Every cue has a weight, and most also feed the hidden layer,
// which learns how they work together. Files store them by name, so a name must never change its meaning.
namespace heterodox {

// Cues feed this many hidden units of each view, in these parts of what the other inputs count in.
inline constexpr int kCueUnits = 16;
inline constexpr int kCueFineness = 8;

struct Cue {
  enum Flag : std::uint8_t { kByKind = 1, kFed = 2 };

  std::string_view name;
  int first = 0;
  int cases = 1;
  unsigned flags = 0;
  int usual = 1;  // About how large its count is, and so how small its weights are.

  constexpr bool is(Flag flag) const { return (flags & flag) != 0; }
  constexpr int stride() const { return is(kByKind) ? kMaxKinds : 1; }
  constexpr int end() const { return first + cases * stride(); }
  // The last case stands for all beyond it.
  constexpr int operator[](int which) const { return first + std::min(which, cases - 1); }
  constexpr int of(Kind kind, int which = 0) const { return first + which * kMaxKinds + kind; }
  constexpr Cue then(std::string_view next, int next_cases, unsigned next_flags, int next_usual = 1) const {
    return {next, end(), next_cases, next_flags, next_usual};
  }
};

namespace cue {

inline constexpr unsigned kPlain = 0;
inline constexpr unsigned kFed = Cue::kFed;
inline constexpr unsigned kByKind = Cue::kByKind;
// The side to move, and the other.
inline constexpr int kRoles = 2;
inline constexpr int kRanksToGo = term::kPassed.size;

// How a piece that is attacked stands.
enum Plight : std::uint8_t { kUnderLesser, kUnguarded, kOutnumbered, kGuarded, kPlights };

inline constexpr int kFirst = term::kCount;
inline constexpr Cue kTempo{"tempo", kFirst, 1, kFed};

inline constexpr Cue kMobility = kTempo.then("mobility", 1, kByKind | kFed, 4);
inline constexpr Cue kCramped = kMobility.then("cramped", 1, kByKind);
inline constexpr Cue kZoneAttackers = kCramped.then("attacks king's zone", 1, kByKind | kFed);
inline constexpr Cue kNearEnemyKing = kZoneAttackers.then("near enemy king", 1, kByKind | kFed, 2);
inline constexpr Cue kNearOwnKing = kNearEnemyKing.then("near own king", 1, kByKind, 4);
inline constexpr Cue kOpenFile = kNearOwnKing.then("open file", 1, kByKind);
inline constexpr Cue kHalfOpenFile = kOpenFile.then("half-open file", 1, kByKind);
inline constexpr Cue kOutpost = kHalfOpenFile.then("outpost", 1, kByKind);
inline constexpr Cue kPair = kOutpost.then("pair", 1, kByKind);
inline constexpr Cue kPawnsOnColour = kPair.then("pawns on its colour", 1, kByKind, 4);

// By plight and role, and by the victim's kind.
inline constexpr Cue kThreat = kPawnsOnColour.then("threat", kPlights* kRoles, kByKind | kFed);
inline constexpr Cue kDoubleThreat = kThreat.then("double threat", kRoles, kFed);
inline constexpr Cue kLooseOfficers = kDoubleThreat.then("loose officers", 1, kFed, 2);
inline constexpr Cue kControl = kLooseOfficers.then("control", 1, kFed, 12);
inline constexpr Cue kInroads = kControl.then("inroads", 1, kFed, 6);
inline constexpr Cue kContested = kInroads.then("contested", 1, kFed, 6);

inline constexpr Cue kBlockedPawns = kContested.then("blocked pawns", 1, kFed, 3);
inline constexpr Cue kRunner = kBlockedPawns.then("runner", kRanksToGo, kFed);
inline constexpr Cue kRunnerBlocked = kRunner.then("runner blocked", kRanksToGo, kPlain);
inline constexpr Cue kRunnerFree = kRunnerBlocked.then("runner free", kRanksToGo, kPlain);
inline constexpr Cue kRunnerOwnKing = kRunnerFree.then("runner from own king", kRanksToGo, kPlain, 2);
inline constexpr Cue kRunnerEnemyKing = kRunnerOwnKing.then("runner from enemy king", kRanksToGo, kPlain, 2);
inline constexpr Cue kUnstoppable = kRunnerEnemyKing.then("unstoppable", 1, kFed);

// These are counted for the side that attacks the king. Checks go by role.
inline constexpr Cue kFlightsCovered = kUnstoppable.then("flights covered", 1, kFed, 2);
inline constexpr Cue kZoneDoubled = kFlightsCovered.then("zone attacked twice", 1, kFed, 2);
inline constexpr Cue kZoneWeak = kZoneDoubled.then("zone weak", 1, kFed, 2);
inline constexpr Cue kGuardsAttacked = kZoneWeak.then("guards attacked", kRoles, kFed);
inline constexpr Cue kStorm = kGuardsAttacked.then("storm", 1, kFed);
inline constexpr Cue kSafeCheck = kStorm.then("safe check", kRoles, kByKind | kFed);
inline constexpr Cue kContactCheck = kSafeCheck.then("contact check", kRoles, kFed);
inline constexpr Cue kDropCheck = kContactCheck.then("check by a drop", kRoles, kByKind | kFed);
inline constexpr Cue kRiskyChecks = kDropCheck.then("risky checks", kRoles, kFed);
// An enemy in the way, or a friend, or something else.
inline constexpr Cue kAimsAtKing = kRiskyChecks.then("aims at king", 3, kFed);
inline constexpr Cue kChase = kAimsAtKing.then("chase", 1, kPlain, 4);

// And these for its owner.
inline constexpr Cue kFreedom = kChase.then("freedom", 5, kFed);
inline constexpr Cue kShelter = kFreedom.then("shelter", 4, kFed);
inline constexpr Cue kBareFiles = kShelter.then("bare files", 1, kFed, 2);
inline constexpr Cue kGuards = kBareFiles.then("guards", 1, kFed, 3);

inline constexpr int kEnd = kGuards.end();

inline constexpr std::array kAll{
    kTempo,          kMobility,      kCramped,     kZoneAttackers,  kNearEnemyKing,   kNearOwnKing,
    kOpenFile,       kHalfOpenFile,  kOutpost,     kPair,           kPawnsOnColour,   kThreat,
    kDoubleThreat,   kLooseOfficers, kControl,     kInroads,        kContested,       kBlockedPawns,
    kRunner,         kRunnerBlocked, kRunnerFree,  kRunnerOwnKing,  kRunnerEnemyKing, kUnstoppable,
    kFlightsCovered, kZoneDoubled,   kZoneWeak,    kGuardsAttacked, kStorm,           kSafeCheck,
    kContactCheck,   kDropCheck,     kRiskyChecks, kAimsAtKing,     kChase,           kFreedom,
    kShelter,        kBareFiles,     kGuards};
static_assert(std::ranges::adjacent_find(kAll, [](Cue one, Cue next) { return one.end() != next.first; }) ==
              kAll.end());

// The terms of `scan_pawns`, which keep the places that the first networks gave them.
inline constexpr std::array kOfPawnShape{Cue{"passed", term::kPassed.first, kRanksToGo},
                                         Cue{"phalanx", term::kPhalanx.first, kRanksToGo},
                                         Cue{"supported", term::kSupported.first, kRanksToGo},
                                         Cue{"doubled", term::kDoubled.first},
                                         Cue{"isolated", term::kIsolated.first},
                                         Cue{"backward", term::kBackward.first}};

}  // namespace cue
}  // namespace heterodox
