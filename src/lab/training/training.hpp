#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <stop_token>
#include <vector>

#include "lab/shard.hpp"
#include "lab/statistics/elo.hpp"
#include "machine/progress.hpp"
#include "rules/rules.hpp"

namespace heterodox {

// Only the newest positions are fitted, which bounds the memory to about a gigabyte.
inline constexpr std::size_t kMaxTrainingSamples = 2'000'000;

struct TrainingSettings {
  std::filesystem::path folder;  // Keeps the games.
  std::filesystem::path
      network;    // Holds the best network so far, if the file exists; a better one replaces it.
  RulesPtr base;  // The game without its mutators, if it has any.
  std::chrono::milliseconds time{};
  std::optional<int> games;  // One round, with this many new games. Then a `time` of zero is no limit.
  int gate_games = 600;      // The most games in a round's test.
  std::uint64_t nodes = 1500;
  int hidden_units = 32;
  int threads = 1;
  std::uint64_t seed = 1;
};

struct TrainingRound {
  int games = 0;  // All that were fitted, those of earlier rounds and runs too.
  std::size_t positions = 0;
  // Before the fit and after it, on the games that were held out, if any were.
  std::optional<double> derived_loss;
  std::optional<double> loss;
  PairCounts gate;  // The new network against the best so far.
  bool kept = false;
};

// Whether a gate match shows the challenger to be the stronger.
bool wins_gate(const PairCounts& gate);

// Each round plays games, fits a new network to all the games in the folder, and keeps it if it beats the
// present evaluation. Nothing is lost by stopping. Returns the rounds that were completed. Throws
// `InputError`.
std::vector<TrainingRound> train(const RulesPtr& rules, const TrainingSettings& settings, ProgressBar& bar,
                                 const std::stop_token& stop = {});

// The same for the general evaluation, over many games. `settings.network` is its file.
std::vector<TrainingRound> train_general(const TrainingSettings& settings, ProgressBar& bar,
                                         const std::stop_token& stop = {});

// Only plays: the shard's share of `settings.games`. Game k depends on the seed and k alone, so any split
// gives the same games. Run again, it resumes. Returns how many games the shard holds.
int play_training_shard(const RulesPtr& rules, const TrainingSettings& settings, Shard shard,
                        ProgressBar& bar, const std::stop_token& stop = {});

}  // namespace heterodox
