#include "solve/erasure/cores/core_search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace heterodox::solve {
namespace {

// Growth gets this many times the nodes that have gone into designs, before the next design. Later designs
// seldom find a better base, so it rises by one for every few that have been made.
constexpr std::uint64_t kGrowthPerDesign = 2;
constexpr int kDesignsPerRise = 3;
constexpr int kMostDoublings = 3;
// A first design has one pool for each defender beyond this many.
constexpr int kDefendersInOnePool = 18;
// Beyond this many attempts, only those with short lists are kept.
constexpr std::size_t kMostGrowing = 6;
constexpr std::size_t kShortList = 20'000;

// A small army has few good cores: it gets one design for each piece beyond this many.
constexpr int kPiecesWithOneDesign = 14;

int most_designs(const Contest& contest) { return std::max(count(contest.own) - kPiecesWithOneDesign, 1); }

}  // namespace

CoreSearch::CoreSearch(const Reach& reach, const Position& position) {
  for (const Color side : kColors) {
    for (const Goal goal : {Goal::kWin, Goal::kHold})
      contests_.emplace_back(reach, position, Claim{side, goal});
  }
}

bool CoreSearch::has_proved(Claim claim) const {
  return std::ranges::any_of(work.attempts, [&](const Attempt& attempt) {
    return attempt.claim == claim && attempt.state == Attempt::State::kProved;
  });
}

bool CoreSearch::is_settled() const {
  return has_proved({kWhite, Goal::kWin}) || has_proved({kBlack, Goal::kWin}) ||
         (has_proved({kWhite, Goal::kHold}) && has_proved({kBlack, Goal::kHold}));
}

bool CoreSearch::is_open(Claim claim, const Effort& effort) const {
  if (claim.goal == Goal::kHold) return !has_proved(claim);
  return effort.request().winner != opponent(claim.side) && !has_proved({opponent(claim.side), Goal::kHold});
}

Attempt* CoreSearch::most_promising(const Effort& effort) {
  std::vector<Attempt*> growing;
  for (Attempt& attempt : work.attempts) {
    if (attempt.state == Attempt::State::kGrowing && is_open(attempt.claim, effort))
      growing.push_back(&attempt);
  }
  std::ranges::stable_sort(growing, {},
                           [&](const Attempt* attempt) { return attempt->burden(contest(attempt->claim)); });
  for (std::size_t index = kMostGrowing; index < growing.size(); ++index) {
    const std::vector<Defences>& lists = growing[index]->exceptions;
    if (lists.empty() || lists.front().size() > kShortList) growing[index]->abandon();
  }
  return growing.empty() ? nullptr : growing.front();
}

std::optional<Color> CoreSearch::side_to_design(const Effort& effort) const {
  const auto cost = [&](Color side) {
    return work.sides[side].designs == 0
               ? 0
               : std::ldexp(work.sides[side].latest.share, work.sides[side].designs);
  };
  std::optional<Color> best;
  for (const Color side : kColors) {
    const Claim claim{side, Goal::kWin};
    if (!is_open(claim, effort) || work.sides[side].designs >= most_designs(contest(claim))) continue;
    if (!best || cost(side) < cost(*best)) best = side;
  }
  return best;
}

void CoreSearch::start(Claim claim, BaseCore base) {
  const auto is_same = [&](const Attempt& old) {
    return old.claim == claim && old.base.pieces == base.pieces;
  };
  if (std::ranges::none_of(work.attempts, is_same)) work.attempts.push_back({claim, base});
}

// Cores often grow into one another.
bool CoreSearch::is_duplicate(const Attempt& attempt) const {
  const Alternatives latest{attempt.core()};
  return attempt.is_sifting() && std::ranges::any_of(work.attempts, [&](const Attempt& other) {
           std::vector<Alternatives> finished = other.levels();
           finished.resize(other.counts.size());
           return other.claim == attempt.claim && std::ranges::count(finished, latest) > 0;
         });
}

void CoreSearch::design(Color side, Sieve& sieve, Effort& effort) {
  const Contest& winning = contest({side, Goal::kWin});
  CoreWork::Side& state = work.sides[side];
  const std::optional<Bits64> from = first_base(winning, sieve.largest_core(winning));
  if (!from) {
    state.designs = most_designs(winning);
    return;
  }
  effort.set_stage(fmt::format("choosing a core for {}", color_name(side)));
  Random random(2 * state.designs + side);
  const int pools = std::max(winning.defenders() - kDefendersInOnePool, 1)
                    << std::min(state.designs, kMostDoublings);
  // Every other design starts afresh, in case the last ended on a lesser peak.
  state.latest = improve_base(winning, state.designs % 2 == 0 ? *from : state.latest.pieces, pools, random,
                              sieve, effort);
  ++state.designs;
  start(winning.claim, state.latest);
}

// Draws are rare, and a core that holds nearly always wins, so this comes last.
bool CoreSearch::try_holding(const Effort& effort) {
  const std::size_t before = work.attempts.size();
  for (const Color side : kColors) {
    const BaseCore base = work.sides[side].latest;
    if (base.pieces != 0 && !effort.request().winner) start({side, Goal::kHold}, base);
  }
  return work.attempts.size() > before;
}

void CoreSearch::run(std::uint64_t nodes, Sieve& sieve, Effort& effort,
                     const std::function<void()>& between_steps) {
  while (!is_settled() && work.design_nodes + work.growth_nodes < nodes) {
    Attempt* const attempt = most_promising(effort);
    const std::optional<Color> side = side_to_design(effort);
    const std::uint64_t growth_per_design =
        kGrowthPerDesign + (work.sides[kWhite].designs + work.sides[kBlack].designs) / kDesignsPerRise;
    const bool design_is_due =
        side && (work.sides[*side].designs == 0 || work.growth_nodes > growth_per_design * work.design_nodes);
    std::uint64_t before = effort.nodes();
    if (attempt != nullptr && !design_is_due) {
      Grower grower(contest(attempt->claim), *attempt, sieve, effort);
      do {
        grower.advance();
        work.growth_nodes += effort.nodes() - before;
        before = effort.nodes();
        if (is_duplicate(*attempt)) attempt->abandon();
        between_steps();
      } while (attempt->state == Attempt::State::kGrowing && attempt->is_sifting());
    } else if (side) {
      design(*side, sieve, effort);
      work.design_nodes += effort.nodes() - before;
      between_steps();
    } else if (!try_holding(effort)) {
      return;
    }
  }
}

}  // namespace heterodox::solve
