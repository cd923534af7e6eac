#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <stop_token>

#include "lab/shard.hpp"
#include "lab/statistics/elo.hpp"
#include "lab/training/game_shards.hpp"
#include "search/engine.hpp"

namespace heterodox {

// Plays a training run's games and stores them all. A null network is the general evaluation.
class Sparring {
 public:
  struct Settings {
    std::uint64_t seed;
    std::uint64_t nodes;  // For each turn.
    int threads;
  };
  struct Player {
    NetworkPtr network;
    const Tuning* tuning = nullptr;
  };

  Sparring(const RulesPtr& rules, GameShards& store, Settings settings);

  // Plays up to `games`, while `go_on`, which is told how many are done, says so. Returns how many it played.
  int practise(const NetworkPtr& network, int games, const std::stop_token& stop,
               const std::function<bool(int)>& go_on);
  // Plays the shard's share of `games`, but for the first `stored`, and stores them in order so that counting
  // the stored games is enough to resume. Returns how many the shard then has.
  int practise_shard(const NetworkPtr& network, Shard shard, int games, int stored,
                     const std::stop_token& stop, const std::function<void(int)>& progress);
  // The challenger's nodes per second of processor time, as a share of the holder's.
  double speed_ratio(const NetworkPtr& challenger, const NetworkPtr& holder,
                     const std::stop_token& stop) const;
  // As `practise`, for pairs of games. The challenger's nodes are scaled by `speed`.
  PairCounts challenge(const Player& challenger, const Player& holder, double speed, int pairs,
                       const std::stop_token& stop, const std::function<bool(const PairCounts&)>& go_on);

 private:
  SelfPlaySettings game_settings() const;

  Game start_;
  GameShards& store_;
  Settings settings_;
  std::atomic<std::uint64_t> next_game_ = 0;
};

}  // namespace heterodox
