#include "search/time_budget.hpp"

#include <algorithm>
#include <bit>

#include "solve/solver.hpp"

namespace heterodox {
namespace {

constexpr int kUsualTurnsLeft = 22;
constexpr int kSpareTurns = 3;
// Each piece about doubles the work of a proof.
constexpr int kPiecesProvedInAMillisecond = 16;
// Whoever finds a proof first mostly wins, so time is saved for that: a turn before it counts as several.
constexpr int kTurnsPerPieceBeyondProof = 2;
// Where pieces run out, the ending decides. With more than these a turn gets less time, and with fewer more.
constexpr int kPiecesPerUsualTurn = 12;
constexpr double kShareOfIncrement = 0.75;
constexpr double kTargetOfShare = 0.7;  // A depth that starts just before the target runs well past it.
constexpr double kMostOfShare = 3.5;
constexpr double kMostOfClock = 0.5;
constexpr double kMostOfClockOnLastTurn = 0.8;
constexpr int kMovetimePerMargin = 5;

constexpr double kFactorAtNoEffort = 2.1;
constexpr double kFactorPerEffort = 1.45;
constexpr double kFactorWhenUnsteady = 1.25;
constexpr double kFactorPerSteadyDepth = 0.05;
constexpr int kMostSteadyDepths = 8;
constexpr double kFactorPerCentipawnLost = 0.008;
constexpr int kMostCentipawnsLost = 50;

// The increment comes only after the turn, so it never raises the most that may be spent.
TimeBudget budget_clock(const TimeLeft& clock, Milliseconds overhead, int expected_turns) {
  const int turns = clock.turns_to_go > 0 ? std::min(clock.turns_to_go, expected_turns) : expected_turns;
  const auto usable = static_cast<double>(std::max(clock.remaining - overhead, Milliseconds{0}).count());
  const auto income = static_cast<double>((clock.increment - overhead).count());
  const double share = std::max(usable / turns + kShareOfIncrement * income, usable / turns / 2);
  const double most =
      std::min(kMostOfShare * share, usable * (turns == 1 ? kMostOfClockOnLastTurn : kMostOfClock));
  const auto whole = [](double time) { return Milliseconds(static_cast<std::int64_t>(time)); };
  return {whole(std::min(kTargetOfShare * share, most)), whole(most)};
}

}  // namespace

int pieces_beyond_proof(const Position& position, Milliseconds time) {
  const auto doublings = std::bit_width(static_cast<std::uint64_t>(std::max(time, Milliseconds{0}).count()));
  return std::max(count(position.occupied()) - kPiecesProvedInAMillisecond - static_cast<int>(doublings), 0);
}

int expected_turns(const Rules& rules, const Position& position, const std::optional<TimeLeft>& clock) {
  const bool pieces_run_out = !rules.holds(kPiecesLast) && position.setup_turn == 0;
  if (!pieces_run_out) return kUsualTurnsLeft;
  if (clock && solver_sees_to_the_end(rules, position))
    return kSpareTurns + kTurnsPerPieceBeyondProof * pieces_beyond_proof(position, clock->remaining);
  const int pieces = count(position.of_color(position.side));
  return kSpareTurns + pieces * pieces / kPiecesPerUsualTurn;
}

std::optional<TimeBudget> budget_time(const SearchLimits& limits, int expected_turns) {
  std::optional<TimeBudget> budget;
  if (limits.clock) budget = budget_clock(*limits.clock, limits.overhead, expected_turns);
  if (limits.movetime) {
    const Milliseconds most =
        *limits.movetime - std::min(limits.overhead, *limits.movetime / kMovetimePerMargin);
    if (!budget) return TimeBudget{std::nullopt, most};
    budget->most = std::min(budget->most, most);
  }
  return budget;
}

double target_factor(double effort, int steady_depths, int drop) {
  return (kFactorAtNoEffort - kFactorPerEffort * effort) *
         (kFactorWhenUnsteady - kFactorPerSteadyDepth * std::min(steady_depths, kMostSteadyDepths)) *
         (1 + kFactorPerCentipawnLost * std::clamp(drop, 0, kMostCentipawnsLost));
}

}  // namespace heterodox
