#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "endgame/tablebase.hpp"
#include "eval/network_source.hpp"
#include "rules/game.hpp"

namespace heterodox {

using Milliseconds = std::chrono::milliseconds;

inline constexpr int kMinSkill = 1;
inline constexpr int kMaxSkill = 8;  // Full strength.
inline constexpr int kMaxSearchDepth = 100;
inline constexpr int kMaxMultiPv = 256;
inline constexpr int kMaxThreads = 256;
inline constexpr int kMaxHashMegabytes = 65536;

// How good a position is for one side.
struct Score {
  // Beyond any evaluation, so that `centipawns` alone orders all scores.
  static constexpr int kForcedWin = 30000;

  int centipawns = 0;  // Plus or minus `kForcedWin` when the result is forced.
  int mate = 0;        // A forced win (or, below 0, loss) after this many of the winner's turns; else 0.

  Score operator-() const { return {-centipawns, -mate}; }
  bool operator==(const Score&) const = default;
};

// "+0.35", "-1.20", "#3" or "#-2".
std::string to_text(Score score);
// The share of the points that the side may expect, from 0 to 1.
double expected_points(Score score);

// The clock of the side to move.
struct TimeLeft {
  Milliseconds remaining{0};
  Milliseconds increment{0};
  int turns_to_go = 0;  // Until more time is added; 0 if it never is.
};

// The search ends at the first limit that it reaches. With none it runs until stopped or out of depth.
struct SearchLimits {
  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<Milliseconds> movetime;
  std::optional<TimeLeft> clock;
  Milliseconds overhead{10};  // Kept back from `clock` on every turn, for the way to the referee.
  std::optional<int> mate;    // Ends at a forced win in this many turns or fewer.
  int multipv = 1;
  int skill = kMaxSkill;
  std::uint64_t seed = 0;         // Varies the choices of the lower skill levels.
  std::vector<Turn> searchmoves;  // Legal turns to choose among; empty for all.
  // While this is true the time limits wait. Set it to false when the expected turn has been played.
  const std::atomic<bool>* pondering = nullptr;
};

struct SearchLine {
  std::vector<Turn> turns;  // Whole and legal, and never empty.
  Score score;              // For the side to move.
};

struct SearchResult {
  // The engine's choice first. Empty only if there is no legal turn; draws that end the game are ignored.
  std::vector<SearchLine> lines;
  int depth = 0;
  int selective_depth = 0;
  std::uint64_t nodes = 0;
  Milliseconds elapsed{0};
  int hash_permille = 0;

  const Turn& best_turn() const { return lines.front().turns.front(); }
  Score score() const { return lines.front().score; }
};

// Called on the searching thread after each depth.
using SearchProgress = std::function<void(const SearchResult&)>;

struct Tuning;

struct EngineSettings {
  int hash_megabytes = 16;
  int threads = 1;
  NetworkSource networks = built_in_network;  // Asked when the game changes.
  endgame::TablebaseSource endgames;          // The same. Optional.
  const Tuning* tuning = nullptr;             // In place of the usual one. It must outlive the engine.
};

// Plays any game, one search at a time. It is cheap to make, and takes its memory at the first search.
// With one thread and no time limit, the same calls give the same results.
class Engine {
 public:
  explicit Engine(EngineSettings settings = {});
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  const EngineSettings& settings() const;
  void configure(EngineSettings settings);
  // Forgets what earlier searches learnt. A search of another `Rules` object does so by itself.
  void clear();
  // Does now the setting up that the first search of this game would do on its own time.
  void prepare(const RulesPtr& rules);

  // Blocks until a limit is reached or a stop is requested. Even then it gives a whole legal turn.
  // The game must be at the start of a turn.
  SearchResult search(const Game& game, const SearchLimits& limits, const std::stop_token& stop = {},
                      const SearchProgress& progress = {});

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace heterodox
