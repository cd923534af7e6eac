#include <algorithm>

#include "search/searcher.hpp"

namespace heterodox {

// Plays out the captures, so that no position is judged in the middle of an exchange.
int Searcher::quiesce(Node& node, int alpha, int beta, int turns) {
  node.line.clear();
  if (const std::optional<int> value = ending_value(node)) return *value;
  if (node.position.mid_turn() && node.ply < kMaxPly - 1 && rules_.due_postlude(node.position) != nullptr)
    return quiesce_postlude(node, alpha, beta, turns);
  Visit visit{alpha, beta, 0, beta - alpha > 1, false, look_up(node)};
  if (!visit.principal && visit.known.settles(beta)) return visit.known.value;

  const bool goes_on =
      profile_.quiescence && turns < tuning::kMostQuiescenceTurns && node.position.setup_turn == 0;
  node.evaluation = kNoValue;
  const bool compelled = profile_.compels && goes_on && must_capture(node, turns);
  if (const std::optional<int> guess = goes_on ? guess_if_far_behind(node, visit) : std::nullopt) {
    node.evaluation = *guess;
    visit.best_value = *guess + tuning_.capture_guess;
  } else if (!(node.in_danger || compelled) || !goes_on) {
    visit.raw_evaluation = evaluate(node, visit.known);
    visit.best_value = goes_on ? stand_pat(node, visit, turns) : node.evaluation;
    if (visit.best_value >= beta || !goes_on) {
      if (visit.known.evaluation == kNoValue)
        remember(node, {.value = 0, .evaluation = visit.raw_evaluation});
      return visit.best_value;
    }
    visit.alpha = std::max(alpha, visit.best_value);
  }

  const bool prelude_is_due = profile_.preludes > 0 && rules_.due_prelude(node.position) != nullptr;
  if (prelude_is_due && !node.in_danger && !tactics_.has_prey(node.position)) return visit.best_value;
  const Picker::Quiets quiets = node.in_danger || compelled || prelude_is_due
                                    ? Picker::Quiets::kAll
                                    : quiets_to_quiesce(node, visit, turns);
  if (quiets != Picker::Quiets::kNone || tactics_.may_intercept(node.position)) {
    rules_.legal_actions(node.position, node.list.actions);
    if (node.list.actions.empty()) return outcome_value(node, outcome_without_turn(rules_, node.position));
  } else {
    rules_.forcing_actions(node.position, node.list.actions);
  }
  quiesce_actions(node, visit, turns, quiets);
  if (stopped_) return 0;
  const Bound bound = visit.best_value >= beta ? Bound::kLower : Bound::kUpper;
  remember(node,
           {visit.best_action, visit.best_value, visit.raw_evaluation, 0, bound, visit.known.was_principal});
  return visit.best_value;
}

int Searcher::quiesce_child(Node& node, int alpha, int beta, int turns) {
  Node& child = node.child();
  return child.position.mid_turn() ? quiesce(child, alpha, beta, turns)
                                   : -quiesce(child, -beta, -alpha, turns + 1);
}

// The opponent must get his reply to the move, so the turn is ended in the likeliest way.
int Searcher::quiesce_postlude(Node& node, int alpha, int beta, int turns) {
  node.evaluation = kNoValue;
  rules_.legal_actions(node.position, node.list.actions);
  play(node, Picker(node.position, node.list, tactics_, *history_,
                    {look_up(node).action, Action::none(), context(node)})
                 .next());
  // Another way might have saved the game, so a loss proves nothing.
  return std::max(quiesce_child(node, alpha, beta, turns), -kMaxEvaluation);
}

// Who has just lost a piece must take one back, and then it hardly matters how the position stands.
std::optional<int> Searcher::guess_if_far_behind(const Node& node, const Visit& visit) const {
  if (!profile_.guesses_after_captures || node.in_danger || visit.known.evaluation != kNoValue)
    return std::nullopt;
  const Node& parent = stack_[node.ply - 1];
  if (parent.evaluation == kNoValue || !parent.position.at(parent.made.to())) return std::nullopt;
  const int guess = -parent.evaluation - tactics_.gain(parent.position, parent.made);
  if (guess + tuning_.capture_guess > visit.alpha || guess < -kMaxEvaluation) return std::nullopt;
  return guess;
}

// What the side to move can have without capturing. A blow that is due cannot be stopped, so that is what it
// gets by passing.
int Searcher::stand_pat(Node& node, const Visit& visit, int turns) {
  if (profile_.preludes == 0 && tactics_.blow_is_due(node.position)) {
    play(node, Action::pass());
    // A real move might have saved the game, so this proves nothing.
    return std::clamp(quiesce_child(node, visit.alpha, visit.beta, turns), -kMaxEvaluation, kMaxEvaluation);
  }
  const bool table_knows_better = visit.known.settles(node.evaluation) && !is_decisive(visit.known.value);
  return table_knows_better ? visit.known.value : node.evaluation;
}

// Then there is no standing pat. So it is, too, with no action at all.
bool Searcher::must_capture(Node& node, int turns) {
  if (turns >= tuning::kMostCompelledTurns) return false;
  rules_.legal_actions(node.position, node.list.actions);
  return std::ranges::all_of(node.list.actions,
                             [&](Action action) { return rules_.aims_at_enemy(node.position, action); });
}

Picker::Quiets Searcher::quiets_to_quiesce(const Node& node, const Visit& visit, int turns) const {
  const bool presses = tactics_.has_bounties()
                           ? turns < tuning::kBountyTurns
                           : turns == 0 && node.evaluation + tuning_.quiet_checks > visit.alpha;
  return presses && profile_.weighs_danger && profile_.preludes == 0 ? Picker::Quiets::kPressing
                                                                     : Picker::Quiets::kNone;
}

void Searcher::quiesce_actions(Node& node, Visit& visit, int turns, Picker::Quiets quiets) {
  const Position& position = node.position;
  if (node.list.actions.empty()) return;
  const bool preludes = tactics_.is_prelude(node.list.actions[0]);
  // Where captures are compulsory, every one counts.
  const bool compelled = quiets == Picker::Quiets::kAll && !node.in_danger;
  Picker picker(position, node.list, tactics_, *history_,
                {visit.known.action, Action::none(), context(node)});
  picker.narrow(quiets);
  for (Action action = picker.next(); action != Action::none() && !stopped_; action = picker.next()) {
    table_.prefetch(rules_.likely_key_after(position, action));
    if (is_loss(visit.best_value)) {
      // Anything may be better than that.
    } else if (preludes) {
      if (visit.tried >= (turns == 0 ? tuning::kQuiescencePreludes : 1)) return;
    } else if (!node.in_danger && visit.tried >= tuning::kCapturesTriedInCrowd &&
               picker.captures() > tuning::kCrowdOfCaptures) {
      return;
    } else if (quiets == Picker::Quiets::kPressing && !tactics_.is_capture(position, action)) {
      if (!tactics_.exchange_gains(position, action, 0)) continue;
    } else if (!compelled) {
      if (action != visit.known.action && !picker.gave_sound_capture()) return;
      if (!node.in_danger && !is_worth_quiescing(node, visit, action, turns)) continue;
    }
    play(node, action);
    const int value = quiesce_child(node, visit.alpha, visit.beta, turns);
    ++visit.tried;
    if (note_value(node, visit, action, value)) return;
  }
}

bool Searcher::is_worth_quiescing(const Node& node, const Visit& visit, Action action, int turns) const {
  const bool costly = profile_.preludes > 0 || facts_.delayed;
  if (turns >= (costly ? tuning::kFreeCaptureTurnsWhenCostly : tuning::kFreeCaptureTurns) ||
      (visit.tried >= tuning::kFreeCaptures && !action.promotes())) {
    const Action last_move = stack_[node.ply - 1 - node.position.actions_made].made;
    if (action.to() != last_move.to()) return false;
  }
  // Where numbers decide, an even trade gains nothing, and one capture can be worth far more than its victim.
  if (facts_.by_number)
    return tactics_.exchange_gains(node.position, action, tuning::kLeastGainWhereNumbersCount);
  return node.evaluation + profile_.capture_factor * tactics_.gain(node.position, action) + tuning_.delta >
         visit.alpha;
}

}  // namespace heterodox
