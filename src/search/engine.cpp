#include "search/engine.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <system_error>
#include <thread>

#include "search/deepening.hpp"
#include "search/proof.hpp"

namespace heterodox {

std::string to_text(Score score) {
  if (score.mate != 0) return fmt::format("#{}", score.mate);
  if (std::abs(score.centipawns) == Score::kForcedWin) return "#";
  return fmt::format("{:+.2f}", score.centipawns / 100.0);
}

double expected_points(Score score) {
  constexpr double kCentipawnsPerLogit = 270;
  return 1 / (1 + std::exp(-score.centipawns / kCentipawnsPerLogit));
}

class Engine::State {
 public:
  explicit State(EngineSettings initial) { configure(std::move(initial)); }

  const EngineSettings& settings() const { return settings_; }

  void configure(EngineSettings settings) {
    settings.hash_megabytes = std::clamp(settings.hash_megabytes, 1, kMaxHashMegabytes);
    settings.threads = std::clamp(settings.threads, 1, kMaxThreads);
    searchers_.clear();
    evaluation_.reset();
    if (settings.hash_megabytes != settings_.hash_megabytes) table_.reset();
    solver_.reset();
    settings_ = std::move(settings);
  }

  void clear() {
    if (!has_searched_) return;
    if (table_) table_->clear();
    for (const auto& searcher : searchers_) searcher->forget();
    solver_.reset();
    has_searched_ = false;
  }

  void prepare(const RulesPtr& rules) {
    if (!evaluation_ || &evaluation_->rules() != rules.get()) {
      searchers_.clear();
      clear();
      const NetworkPtr network = settings_.networks ? settings_.networks(*rules) : nullptr;
      evaluation_ = std::make_unique<Evaluation>(rules, network);
      endgames_ = settings_.endgames ? settings_.endgames(rules) : nullptr;
    }
    if (!table_) table_ = std::make_unique<Table>(settings_.hash_megabytes);
    while (std::ssize(searchers_) < settings_.threads) {
      searchers_.push_back(std::make_unique<Searcher>(
          *evaluation_, *table_, settings_.tuning != nullptr ? *settings_.tuning : kUsualTuning));
    }
  }

  SearchResult search(SearchControl& control, const SearchProgress& progress) {
    const Game& game = control.game();
    ActionList actions;
    game.rules().legal_actions(game.position(), actions);
    if (actions.empty()) return {};
    prepare(game.shared_rules());
    has_searched_ = true;
    table_->age();
    if (!solver_) solver_.emplace(static_cast<std::size_t>(settings_.hash_megabytes) << 20U);
    if (std::optional<SearchResult> proved = try_to_prove(*solver_, endgames_, control, settings_.threads)) {
      if (progress) progress(*proved);
      return std::move(*proved);
    }

    if (control.limits().skill >= kMaxSkill) control.endgames = endgames_.get();
    // Each helper stops the search when it is told to go, so that none outlives an exception here.
    std::vector<std::jthread> helpers;
    const std::size_t threads = control.limits().skill < kMaxSkill ? 1 : searchers_.size();
    for (std::size_t index = 1; index < threads; ++index) {
      try {
        helpers.emplace_back([&control, &searcher = *searchers_[index]](const std::stop_token& dismissed) {
          const std::stop_callback on_dismissal(dismissed, [&] { control.finish(); });
          Deepening(searcher, control).assist();
        });
      } catch (const std::system_error&) {
        break;  // The system has no more threads to give.
      }
    }
    return Deepening(*searchers_[0], control).lead(*table_, progress);
  }

 private:
  EngineSettings settings_;
  std::unique_ptr<Table> table_;
  std::unique_ptr<Evaluation> evaluation_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
  std::optional<Solver> solver_;
  endgame::TablebasePtr endgames_;
  bool has_searched_ = false;
};

Engine::Engine(EngineSettings settings) : state_(std::make_unique<State>(std::move(settings))) {}
Engine::Engine(Engine&&) noexcept = default;
Engine& Engine::operator=(Engine&&) noexcept = default;
Engine::~Engine() = default;

const EngineSettings& Engine::settings() const { return state_->settings(); }
void Engine::configure(EngineSettings settings) { state_->configure(std::move(settings)); }
void Engine::clear() { state_->clear(); }
void Engine::prepare(const RulesPtr& rules) { state_->prepare(rules); }

SearchResult Engine::search(const Game& game, const SearchLimits& limits, const std::stop_token& stop,
                            const SearchProgress& progress) {
  SearchControl control(game, limits, stop);
  return state_->search(control, progress);
}

}  // namespace heterodox
