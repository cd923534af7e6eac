#include "lab/training/sparring.hpp"

#include <algorithm>
#include <ctime>
#include <map>
#include <mutex>

#include "machine/workers.hpp"
#include "notation/fen.hpp"
#include "rules/turns.hpp"

namespace heterodox {
namespace {

constexpr int kRandomOpeningTurns = 6;
constexpr int kLongestTrainingGame = 240;
constexpr Adjudication kTrainingAdjudication{
    .win_score = 1200, .win_turns = 4, .draw_score = 12, .draw_turns = 12, .draw_after = 70};
constexpr int kSpeedTrialTurns = 30;
constexpr std::uint64_t kSpeedTrialNodes = 2000;
// A trial that the machine disturbed must not decide the match.
constexpr double kLeastSpeedRatio = 0.6;

Engine sparring_engine(const NetworkPtr& network, const Tuning* tuning = nullptr) {
  return Engine(
      {.hash_megabytes = 2, .networks = [network](const Rules&) { return network; }, .tuning = tuning});
}

double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + 1e-9 * static_cast<double>(now.tv_nsec);
}

int half_points_for(Color color, const SelfPlayGame& played) {
  return !played.winner ? 1 : played.winner == color ? 2 : 0;
}

}  // namespace

Sparring::Sparring(const RulesPtr& rules, GameShards& store, Settings settings)
    : start_(rules, start_position(*rules)), store_(store), settings_(settings) {}

SelfPlaySettings Sparring::game_settings() const {
  return {.seed = settings_.seed,
          .nodes = {settings_.nodes, settings_.nodes},
          .varied_turns = kRandomOpeningTurns,
          .margin = std::nullopt,
          .max_turns = kLongestTrainingGame,
          .adjudication = kTrainingAdjudication};
}

int Sparring::practise(const NetworkPtr& network, int games, const std::stop_token& stop,
                       const std::function<bool(int)>& go_on) {
  std::mutex mutex;
  std::atomic<int> begun = 0;
  int done = 0;
  run_workers(settings_.threads, stop, [&](const std::stop_token& halt) {
    Engine engine = sparring_engine(network);
    while (begun++ < games) {
      const auto played = play_self_play_game(engine, engine, start_, game_settings(), next_game_++, halt);
      if (!played) return;
      store_.add(*played);
      const std::scoped_lock lock(mutex);
      if (!go_on(++done)) return;
    }
  });
  return done;
}

int Sparring::practise_shard(const NetworkPtr& network, Shard shard, int games, int stored,
                             const std::stop_token& stop, const std::function<void(int)>& progress) {
  std::mutex mutex;
  std::atomic<int> begun = stored;
  std::map<int, SelfPlayGame> waiting;
  run_workers(settings_.threads, stop, [&](const std::stop_token& halt) {
    Engine engine = sparring_engine(network);
    for (int place = begun++; place < shard.share_of(games); place = begun++) {
      const std::uint64_t number = static_cast<std::uint64_t>(place) * shard.count + shard.index - 1;
      auto played = play_self_play_game(engine, engine, start_, game_settings(), number, halt);
      if (!played) return;
      const std::scoped_lock lock(mutex);
      waiting.emplace(place, std::move(*played));
      for (; waiting.contains(stored); ++stored) store_.add(waiting.extract(stored).mapped());
      progress(stored);
    }
  });
  return stored;
}

double Sparring::speed_ratio(const NetworkPtr& challenger, const NetworkPtr& holder,
                             const std::stop_token& stop) const {
  std::array engines{sparring_engine(challenger), sparring_engine(holder)};
  std::array<double, 2> seconds{};
  std::array<double, 2> nodes{};
  for (Engine& engine : engines) engine.prepare(start_.shared_rules());
  Game game = start_;
  for (int turn = 0; turn < kSpeedTrialTurns && !game.outcome().over() && !stop.stop_requested(); ++turn) {
    SearchResult result;
    for (const int player : {turn % 2, 1 - turn % 2}) {
      const double before = thread_seconds();
      result = engines[player].search(game, {.nodes = kSpeedTrialNodes});
      seconds[player] += thread_seconds() - before;
      nodes[player] += static_cast<double>(result.nodes);
    }
    game.play(result.best_turn());
  }
  const double ratio = nodes[0] * seconds[1] / (nodes[1] * seconds[0]);
  return ratio > 0 ? std::clamp(ratio, kLeastSpeedRatio, 1.0) : 1.0;
}

PairCounts Sparring::challenge(const Player& challenger, const Player& holder, double speed, int pairs,
                               const std::stop_token& stop,
                               const std::function<bool(const PairCounts&)>& go_on) {
  const auto challenger_nodes = static_cast<std::uint64_t>(static_cast<double>(settings_.nodes) * speed);
  std::mutex mutex;
  std::atomic<int> begun = 0;
  PairCounts counts;
  run_workers(settings_.threads, stop, [&](const std::stop_token& halt) {
    std::array engines{sparring_engine(challenger.network, challenger.tuning),
                       sparring_engine(holder.network, holder.tuning)};
    while (begun++ < pairs) {
      const std::uint64_t opening = next_game_++;
      int half_points = 0;
      for (const Color color : kColors) {
        SelfPlaySettings settings = game_settings();
        settings.nodes[color] = challenger_nodes;
        const auto played =
            play_self_play_game(engines[color], engines[opponent(color)], start_, settings, opening, halt);
        if (!played) return;
        store_.add(*played);
        half_points += half_points_for(color, *played);
      }
      const std::scoped_lock lock(mutex);
      counts.add(half_points);
      if (!go_on(counts)) return;
    }
  });
  return counts;
}

}  // namespace heterodox
