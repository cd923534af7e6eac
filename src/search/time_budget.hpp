#pragma once

#include <optional>

#include "search/engine.hpp"

namespace heterodox {

struct TimeBudget {
  // No new depth is started after this long, give or take how settled the choice is. Nothing for a fixed
  // time, which is all to be used.
  std::optional<Milliseconds> target;
  Milliseconds most;  // The search is cut off here.
};

// How many more turns the side to move should plan for.
int expected_turns(const Rules& rules, const Position& position, const std::optional<TimeLeft>& clock);
// How many pieces too many there are for a proof to be likely in that time, if the solver sees to the end.
int pieces_beyond_proof(const Position& position, Milliseconds time);
// Nothing if the limits do not mention time.
std::optional<TimeBudget> budget_time(const SearchLimits& limits, int expected_turns);

// How much of the target to use. `effort` is the share of the nodes that went into the best turn,
// `steady_depths` how long that turn has been the best, and `drop` how many centipawns the last depth lost.
double target_factor(double effort, int steady_depths, int drop);

}  // namespace heterodox
