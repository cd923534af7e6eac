#include <algorithm>

#include "search/searcher.hpp"

namespace heterodox {
namespace {

int for_depth(int per_depth, int depth) {
  return std::clamp(per_depth * depth - per_depth / 2, 0, tuning::kMostHistoryBonus);
}

}  // namespace

// Whether the opponent has just ended his turn with an action that the histories of quiet ones know.
bool Searcher::follows_quiet_turn(const Node& node) const {
  if (node.turn == 0 || node.position.mid_turn()) return false;
  const Node& parent = node.parent();
  return parent.made != Action::pass() && !tactics_.is_capture(parent.position, parent.made);
}

void Searcher::reward_last_turn(const Node& node, int bonus) {
  const Node& parent = node.parent();
  if (follows_quiet_turn(node)) history_->reward_quiet(parent.position, parent.made, context(parent), bonus);
}

// An action that raised the evaluation is worth trying early elsewhere.
void Searcher::learn_from_evaluation(const Node& node) {
  constexpr int kMostGain = 150;
  constexpr int kUsualGain = 30;  // Each side's evaluation counts its own right to move.
  const Node& parent = node.parent();
  if (node.evaluation == kNoValue || parent.evaluation == kNoValue || !follows_quiet_turn(node)) return;
  const int gain = std::clamp(kUsualGain - node.evaluation - parent.evaluation, -kMostGain, kMostGain);
  history_->reward_squares(parent.position.side, parent.made, gain * tuning_.history_for_gain);
}

void Searcher::learn_from_cutoff(Node& node, const Visit& visit, const TriedActions& failures) {
  const Position& position = node.position;
  const History::Context earlier = context(node);
  const int bonus = for_depth(tuning_.history_bonus, visit.depth);
  const int penalty = for_depth(tuning_.history_penalty, visit.depth);
  const bool by_capture = tactics_.is_capture(position, visit.best_action);
  ++node.cutoffs;
  if (by_capture) {
    history_->capture(position, visit.best_action).add(bonus);
  } else {
    node.killer = visit.best_action;
    history_->reward_quiet(position, visit.best_action, earlier, bonus);
  }
  for (const Action action : failures) {
    if (tactics_.is_capture(position, action)) {
      history_->capture(position, action).add(-penalty);
    } else if (!by_capture) {
      history_->reward_quiet(position, action, earlier, -penalty);
    }
  }
  if (node.turn > 0 && node.parent().tried == 0)
    reward_last_turn(node, -for_depth(tuning_.history_for_refuted, visit.depth));
}

void Searcher::learn_from_value(const Node& node, const Visit& visit, const TableEntry& entry) {
  const bool found_action = entry.action != Action::none();
  // The action that led here has done better than was expected of it.
  if (!found_action && (visit.expects_cutoff || visit.principal))
    reward_last_turn(node, for_depth(tuning_.history_for_holding, visit.depth));
  const bool by_capture = found_action && tactics_.is_capture(node.position, entry.action);
  if (visit.raw_evaluation != kNoValue && !by_capture && !is_decisive(entry.value) &&
      entry.settles(node.evaluation)) {
    history_->note_error(node.position.side, likeness(node.position), entry.value - node.evaluation,
                         visit.depth);
  }
}

}  // namespace heterodox
