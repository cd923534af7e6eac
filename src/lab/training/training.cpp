#include "lab/training/training.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "lab/training/pupil.hpp"
#include "lab/training/sparring.hpp"
#include "machine/files.hpp"
#include "machine/time_limit.hpp"

namespace heterodox {
namespace {

constexpr std::chrono::minutes kShortestRound{3};
constexpr int kMostRounds = 6;
// The rest of a round is for fitting and for the gate, whose games are stored too.
constexpr double kShareOfRoundForPractice = 0.6;
// Practice games that are still going this far into the last round are given up.
constexpr double kShareOfRoundForLongGames = 0.7;
constexpr double kShareOfRoundBeforeGate = 0.85;
constexpr int kMostEpochs = 6;
constexpr Sprt kGateTest{.elo0 = 0, .elo1 = 30, .alpha = 0.05, .beta = 0.1};
constexpr int kFewestGatePairs = 10;
constexpr std::uint64_t kRoundProgressSteps = 1000;

bool gate_is_decided(const PairCounts& gate) {
  return gate.total() >= kFewestGatePairs && kGateTest.decide(gate) != Sprt::Decision::kContinue;
}

std::optional<std::chrono::milliseconds> time_allowed(const TrainingSettings& settings) {
  return settings.games && settings.time.count() == 0 ? std::nullopt : std::optional(settings.time);
}

class TrainingRun {
 public:
  TrainingRun(std::unique_ptr<Pupil> pupil, const TrainingSettings& settings, ProgressBar& bar,
              std::stop_token stop)
      : pupil_(std::move(pupil)),
        settings_(settings),
        bar_(bar),
        interrupted_(std::move(stop)),
        limit_(time_allowed(settings), interrupted_),
        stop_(limit_.token()),
        rounds_(settings.games ? 1 : std::clamp<int>(settings.time / kShortestRound, 1, kMostRounds)) {}

  std::vector<TrainingRound> run() {
    std::vector<TrainingRound> completed;
    for (round_ = 0; round_ < rounds_ && !stop_.stop_requested(); ++round_) {
      TrainingRound round;
      practise();
      const bool is_fitted = fit(round);
      if (is_fitted) judge(round);
      if (!is_fitted && !interrupted_.stop_requested() && !settings_.games)
        say(round.games == 0 && !stop_.stop_requested()
                ? "no game ended in time: give more --time or fewer --nodes"
                : "the time ran out before a network was fitted");
      if (interrupted_.stop_requested() && !round.kept) break;
      completed.push_back(round);
    }
    return completed;
  }

 private:
  using Clock = std::chrono::steady_clock;

  // How much of this round's time has gone; always 0 when the run counts games instead.
  double round_spent() const {
    if (settings_.games) return 0;
    return std::chrono::duration<double>(Clock::now() - start_) * rounds_ / settings_.time - round_;
  }

  // `counted` is how far the round has got, should there be no clock to tell.
  void show(double counted, std::string_view note) {
    const double done = round_ + std::clamp(settings_.games ? counted : round_spent(), 0.0, 1.0);
    bar_.show(static_cast<std::uint64_t>(done * kRoundProgressSteps), rounds_ * kRoundProgressSteps, note);
  }

  void say(std::string_view text) { bar_.say(fmt::format("Round {} of {}: {}", round_ + 1, rounds_, text)); }

  std::optional<std::chrono::milliseconds> time_left_for_practice() const {
    if (settings_.games) return std::nullopt;
    const double share_of_run = (rounds_ - 1 + kShareOfRoundForLongGames) / rounds_;
    return std::chrono::ceil<std::chrono::milliseconds>(start_ + share_of_run * settings_.time -
                                                        Clock::now());
  }

  void practise() {
    const TimeLimit limit(time_left_for_practice(), stop_);
    const int wanted = settings_.games.value_or(std::numeric_limits<int>::max() - settings_.threads);
    const int played = pupil_->practise(wanted, limit.token(), [&](int done) {
      show(kShareOfRoundForPractice * done / wanted, fmt::format("playing: {} games", done));
      return round_spent() < kShareOfRoundForPractice;
    });
    if (played > 0) say(fmt::format("played {} games", played));
  }

  // False if stopped, or if there is nothing to learn from.
  bool fit(TrainingRound& round) {
    Syllabus syllabus = pupil_->study(stop_);
    if (syllabus.damaged_lines > 0)
      say(fmt::format("passed over {} damaged lines in {}", syllabus.damaged_lines,
                      settings_.folder.string()));
    std::size_t held_out = 0;
    for (const Course& course : syllabus.courses) {
      round.games += course.samples.games;
      round.positions += course.samples.size();
      held_out += course.samples.held_out.size();
    }
    if (round.positions == held_out || stop_.stop_requested()) return false;

    Learner learner(syllabus.courses, syllabus.parameters, settings_.seed);
    const double loss_before = learner.held_out_loss();
    for (int epoch = 0, epochs = kMostEpochs; epoch < epochs; ++epoch) {
      if (stop_.stop_requested()) return false;
      const double before = round_spent();
      const double loss = learner.train_epoch(epoch, epochs, stop_);
      show(std::lerp(kShareOfRoundForPractice, kShareOfRoundBeforeGate, (epoch + 1.0) / epochs),
           fmt::format("fitting: pass {} of {}, loss {:.5f}", epoch + 1, epochs, loss));
      // When time is short, one more pass lets the pace die down.
      if (2 * round_spent() - before > kShareOfRoundBeforeGate) epochs = std::min(epochs, epoch + 2);
    }
    if (stop_.stop_requested()) return false;
    std::string losses;
    if (held_out > 0) {
      round.loss = learner.held_out_loss();
      round.derived_loss = loss_before;
      losses = fmt::format("; loss on unseen games {:.5f}, before the fit {:.5f}", *round.loss,
                           *round.derived_loss);
    }
    say(fmt::format("fitted {} positions of {} games, starting from {}{}", round.positions, round.games,
                    syllabus.source, losses));
    pupil_->graduate(syllabus);
    return true;
  }

  void judge(TrainingRound& round) {
    const int pairs = settings_.gate_games / 2;
    round.gate = pupil_->challenge(pairs, stop_, [&](const PairCounts& gate) {
      show(std::lerp(kShareOfRoundBeforeGate, 1.0, static_cast<double>(gate.total()) / pairs),
           fmt::format("testing: {} games, {:+.0f} Elo", 2 * gate.total(), gate.elo().value));
      return !gate_is_decided(gate) && round_spent() < 1;
    });
    round.kept = wins_gate(round.gate);
    const std::string_view holder = pupil_->name_of_best();
    if (round.kept) write_file(settings_.network, pupil_->promote());
    const Estimate elo = round.gate.elo();
    say(fmt::format("{:+.0f} Elo ({:+.0f} to {:+.0f}) in {} games against {}: {}", elo.value, elo.low,
                    elo.high, 2 * round.gate.total(), holder, round.kept ? "kept" : "not kept"));
  }

  Clock::time_point start_ = Clock::now();
  std::unique_ptr<Pupil> pupil_;
  const TrainingSettings& settings_;
  ProgressBar& bar_;
  std::stop_token interrupted_;
  TimeLimit limit_;
  std::stop_token stop_;  // When interrupted, or out of time.
  int rounds_;
  int round_ = 0;
};

}  // namespace

bool wins_gate(const PairCounts& gate) {
  return gate.total() >= kFewestGatePairs &&
         (kGateTest.decide(gate) == Sprt::Decision::kAcceptElo1 || gate.elo().low > 0);
}

std::vector<TrainingRound> train(const RulesPtr& rules, const TrainingSettings& settings, ProgressBar& bar,
                                 const std::stop_token& stop) {
  if (settings.network.has_parent_path()) make_folder(settings.network.parent_path());
  return TrainingRun(game_pupil(rules, settings), settings, bar, stop).run();
}

std::vector<TrainingRound> train_general(const TrainingSettings& settings, ProgressBar& bar,
                                         const std::stop_token& stop) {
  if (settings.network.has_parent_path()) make_folder(settings.network.parent_path());
  return TrainingRun(general_pupil(settings), settings, bar, stop).run();
}

int play_training_shard(const RulesPtr& rules, const TrainingSettings& settings, Shard shard,
                        ProgressBar& bar, const std::stop_token& stop) {
  const NetworkPtr network = present_network(*rules, settings);
  const int games = settings.games.value_or(0);
  const TimeLimit limit(time_allowed(settings), stop);
  GameShards store(settings.folder, rules);
  const int stored = store.resume_shard(
      fmt::format("{}-{}-{}-of-{}", settings.seed, settings.nodes, shard.index, shard.count));
  return Sparring(rules, store, {settings.seed, settings.nodes, settings.threads})
      .practise_shard(network, shard, games, stored, limit.token(),
                      [&](int done) { bar.show(done, shard.share_of(games), "playing"); });
}

}  // namespace heterodox
