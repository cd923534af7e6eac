#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

#include "search/engine.hpp"
#include "search/skill.hpp"
#include "search/time_budget.hpp"

namespace heterodox {

// What the threads of one search share: its limits, its clock, and the word to stop.
class SearchControl {
 public:
  SearchControl(const Game& game, const SearchLimits& limits, std::stop_token stop)
      : game_(game),
        limits_(limits),
        stop_(std::move(stop)),
        budget_(budget_time(limits, expected_turns(game.rules(), game.position(), limits.clock))),
        node_limit_(std::min(limits.nodes.value_or(UINT64_MAX), handicap_of(limits.skill).nodes)) {}

  const endgame::Tablebase* endgames = nullptr;  // Set before the threads start, if they may probe.

  const Game& game() const { return game_; }
  const SearchLimits& limits() const { return limits_; }
  const std::stop_token& stop_token() const { return stop_; }
  const std::optional<TimeBudget>& budget() const { return budget_; }
  bool pondering() const { return limits_.pondering != nullptr && limits_.pondering->load(); }
  Milliseconds elapsed() const { return std::chrono::duration_cast<Milliseconds>(Clock::now() - start_); }

  // The target counts from here on, so that the search has its time even after a long attempt at a proof.
  void restart_target() { target_start_ = elapsed(); }
  bool is_past_target(double factor) const { return elapsed() - target_start_ >= *budget_->target * factor; }

  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  std::uint64_t nodes_left() const { return node_limit_ - std::min(nodes(), node_limit_); }
  void add_nodes(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }

  void finish() { finished_ = true; }
  bool must_stop() const {
    return finished_ || stop_.stop_requested() || nodes_left() == 0 ||
           (budget_ && nodes() >= kNodesBeforeClock && elapsed() >= budget_->most && !pondering());
  }

 private:
  using Clock = std::chrono::steady_clock;
  // Well under a millisecond, and enough that a turn made with no time left is not a random one.
  static constexpr std::uint64_t kNodesBeforeClock = 200;

  Clock::time_point start_ = Clock::now();
  Milliseconds target_start_{0};
  const Game& game_;
  const SearchLimits& limits_;
  std::stop_token stop_;
  std::optional<TimeBudget> budget_;
  std::uint64_t node_limit_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> finished_ = false;
};

}  // namespace heterodox
