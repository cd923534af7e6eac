#include <algorithm>
#include <cmath>

#include "search/searcher.hpp"

namespace heterodox {
namespace {

constexpr int kLogarithmUnit = 32;

auto logarithms() noexcept {
  std::array<std::uint8_t, 64> table{};
  for (std::size_t number = 1; number < table.size(); ++number)
    table[number] = static_cast<std::uint8_t>(std::lround(kLogarithmUnit * std::log(number)));
  return table;
}
const auto kLogarithms = logarithms();

int logarithm(int number) { return kLogarithms[std::min<std::size_t>(number, kLogarithms.size() - 1)]; }

}  // namespace

// In `kReductionUnit`s, for the next action. The product of logarithms is Stockfish's published formula.
int Searcher::late_reduction(const Visit& visit) const {
  return tuning_.reduction + logarithm(visit.depth) * logarithm(visit.tried + 1) * tuning_.reduction_growth /
                                 (kLogarithmUnit * kLogarithmUnit);
}

bool Searcher::prunes_capture(const Node& node, const Visit& visit, Action action,
                              const Picker& picker) const {
  const Position& position = node.position;
  if (visit.depth > tuning::kExchangePruningDepth) return false;
  if (profile_.guesses_after_captures && !node.in_danger &&
      node.evaluation + tactics_.gain(position, action) + tuning_.capture_futility * visit.depth <=
          visit.alpha &&
      !tactics_.gives_check(position, action)) {
    return true;
  }
  return !picker.gave_sound_capture() &&
         !tactics_.exchange_gains(position, action, -tuning_.capture_exchange * visit.depth);
}

bool Searcher::prunes_candidate(const Node& node, const Visit& visit, const Candidate& candidate,
                                Picker& picker) const {
  if (!profile_.prunes || node.ply == 0 || is_loss(visit.best_value) || node.position.setup_turn != 0)
    return false;
  if (node.turn == 0 && !root_choice_.is_free()) return false;
  const int depth = visit.depth;
  const Action action = candidate.action;
  if (candidate.is_capture) return prunes_capture(node, visit, action, picker);
  if (tactics_.is_prelude(action)) {
    if (visit.tried + 1 >= tuning::kLatePreludeBase + depth) picker.narrow(Picker::Quiets::kNone);
    return false;
  }

  const int enough = tuning_.late_actions + tuning_.late_actions_per_depth * depth * depth;
  if (visit.tried + 1 >= enough / (visit.improving ? tuning::kShareUnit : 2 * tuning::kShareUnit))
    picker.narrow(Picker::Quiets::kPressing);
  const auto loses_over = [&](int affordable) {
    return depth <= tuning::kExchangePruningDepth && !picker.is_out_of_reach(action) &&
           !tactics_.exchange_gains(node.position, action, -affordable);
  };
  // It may do far more than the evaluation can tell, so only its cost counts against it.
  if (tactics_.presses(node.position, action)) return loses_over(tuning_.check_exchange * depth);
  const int likely_depth = std::max(depth - late_reduction(visit) / tuning::kReductionUnit, 0);
  const int most_gain = tuning_.futility + tuning_.futility_per_depth * likely_depth;
  if (!node.in_danger && likely_depth <= tuning::kFutilityDepth &&
      (visit.alpha - node.evaluation) * profile_.quiet_divisor >= most_gain) {
    picker.narrow(Picker::Quiets::kPressing);
    return true;
  }
  if (depth <= tuning::kHistoryPruningDepth && candidate.history < -tuning_.history_pruning * depth)
    return true;
  return loses_over(tuning_.quiet_exchange * likely_depth * likely_depth);
}

// In turns. The candidate has been played.
int Searcher::reduction(Node& node, const Visit& visit, const Candidate& candidate) const {
  if (visit.depth < 2 || (visit.principal && visit.tried < 2)) return 0;
  const Action expected = visit.known.action;
  int amount =
      late_reduction(visit) - candidate.history * tuning_.reduction_by_history / tuning::kReductionUnit;
  if (candidate.is_capture) {
    amount -= tuning_.reduction_of_capture;
  } else if (expected != Action::none() && tactics_.is_capture(node.position, expected)) {
    amount += tuning_.reduction_beside_capture;
  }
  if (node.child().in_danger) amount -= tuning_.reduction_of_check;
  if (candidate.action == node.killer) amount -= tuning_.reduction_of_killer;
  if (visit.known.was_principal) amount -= tuning_.reduction_when_principal;
  if (visit.expects_cutoff) amount += tuning_.reduction_when_cutting;
  if (!visit.improving) amount += tuning_.reduction_when_sinking;
  if (node.child().cutoffs > tuning::kManyRefutations) amount += tuning_.reduction_when_refuted;
  return (profile_.prunes ? amount : amount / 2) / tuning::kReductionUnit;
}

}  // namespace heterodox
