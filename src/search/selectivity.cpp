#include <algorithm>

#include "search/searcher.hpp"

namespace heterodox {

bool Searcher::is_improving(const Node& node) const {
  if (node.in_danger) return false;
  for (int ply = node.ply - profile_.plies_per_round; ply >= 0; ply -= profile_.plies_per_round) {
    if (stack_[ply].evaluation != kNoValue) return node.evaluation > stack_[ply].evaluation;
  }
  return true;
}

// The opponent's action was reduced before anyone had seen where it leads.
int Searcher::change_in_hindsight(const Node& node, const Visit& visit) const {
  const Node& parent = node.parent();
  if (parent.reduction == 0 || !profile_.prunes || node.position.mid_turn() || node.evaluation == kNoValue ||
      parent.evaluation == kNoValue) {
    return 0;
  }
  const int his_loss = node.evaluation + parent.evaluation;
  if (parent.reduction >= tuning::kHindsightReduction && his_loss <= 0) return 1;
  return visit.depth > 1 && his_loss > tuning_.hindsight_margin ? -1 : 0;
}

// A value for the node, if its evaluation is so far from the window that its actions need not be searched.
std::optional<int> Searcher::prune_node(Node& node, const Visit& visit) {
  if (!profile_.prunes || visit.principal || node.in_danger || is_decisive(visit.beta)) return std::nullopt;
  if (node.position.mid_turn() || node.position.setup_turn != 0) return std::nullopt;
  const bool table_knows_better = visit.known.settles(node.evaluation) && !is_decisive(visit.known.value);
  const int estimate = table_knows_better ? visit.known.value : node.evaluation;

  const int margin = std::max(
      tuning_.reverse_futility * visit.depth - (visit.improving ? tuning_.reverse_futility_improving : 0), 0);
  const bool settled = !tactics_.blow_is_due(node.position);
  if (visit.depth <= tuning::kReverseFutilityDepth &&
      (estimate - visit.beta) * profile_.quiet_divisor >= margin && settled) {
    return (estimate + visit.beta) / 2;
  }
  if (visit.depth <= tuning::kRazoringDepth && estimate + tuning_.razoring * visit.depth < visit.alpha) {
    const int evaluation = node.evaluation;
    const int value = quiesce(node, visit.alpha, visit.beta, 0);
    if (value <= visit.alpha) return value;
    node.evaluation = evaluation;  // Quiescence may have left a mere guess.
  }
  if (estimate >= visit.beta + tuning_.null_move_margin) {
    if (const std::optional<int> value = try_null_move(node, visit)) return value;
  }
  return visit.depth >= tuning::kProbeDepth ? probe_captures(node, visit) : std::nullopt;
}

std::optional<int> Searcher::try_null_move(Node& node, const Visit& visit) {
  if (!profile_.null_move || visit.depth < tuning::kNullMoveDepth || node.turns_since_pass == 0)
    return std::nullopt;
  // With only a king and pawns, having to move is often the whole trouble.
  const SquareSet officers = node.position.of_color(node.position.side) & ~facts_.pawns(node.position);
  if (!several(officers)) return std::nullopt;

  const int for_margin = std::clamp((node.evaluation - visit.beta) / tuning::kNullMoveMarginPerReduction, 0,
                                    tuning::kNullMoveMostForMargin);
  const int reduction =
      tuning_.null_move_reduction + visit.depth * tuning::kReductionUnit / tuning::kNullMoveDepthDivisor;
  const int depth = visit.depth - reduction / tuning::kReductionUnit - for_margin;
  play(node, Action::pass());
  const int value = search_child(node, visit.alpha, visit.beta, depth, !visit.expects_cutoff);
  if (value < visit.beta) return std::nullopt;
  return is_win(value) ? visit.beta : value;
}

// A capture that beats beta by far in a shallow search would beat it in a deep one: Buro's ProbCut.
std::optional<int> Searcher::probe_captures(Node& node, const Visit& visit) {
  const int bar = visit.beta + tuning_.probe_margin;
  if (profile_.preludes > 0 || is_decisive(bar) || (visit.known.at_most() && visit.known.value < bar))
    return std::nullopt;
  rules_.forcing_actions(node.position, node.list.actions);
  Picker picker(node.position, node.list, tactics_, *history_,
                {Action::none(), Action::none(), context(node)});
  picker.narrow(Picker::Quiets::kNone);
  for (Action action = picker.next(); action != Action::none() && picker.gave_sound_capture();
       action = picker.next()) {
    if (!tactics_.exchange_gains(node.position, action, bar - node.evaluation)) continue;
    play(node, action);
    if (quiesce_child(node, bar - 1, bar, 0) < bar) continue;
    const int depth = visit.depth - tuning::kProbeReduction;
    const int value = search_child(node, bar - 1, bar, depth, !visit.expects_cutoff);
    if (stopped_) return 0;
    if (value < bar) continue;
    remember(node,
             {action, value, visit.raw_evaluation, depth + 1, Bound::kLower, visit.known.was_principal});
    return is_win(value) ? value : value - tuning_.probe_margin;
  }
  return std::nullopt;
}

// Extends the table's action if no other comes near it. If another beats beta too, that is the node's value.
std::optional<int> Searcher::test_singularity(Node& node, Visit& visit) {
  const TableEntry& known = visit.known;
  if (visit.depth < tuning::kSingularDepth || known.action == Action::none() || !known.at_least() ||
      known.depth < visit.depth - tuning::kSingularTableDepthSlack || is_decisive(known.value) ||
      node.turn >= 2 * root_depth_ || !known.action.travels()) {
    return std::nullopt;
  }
  const int bar = known.value - 1 - visit.depth * tuning_.singular_margin / tuning::kShareUnit;
  node.excluded = known.action;
  const int value = search(node, bar - 1, bar, (visit.depth - 1) / 2, visit.expects_cutoff);
  node.excluded = Action::none();

  if (value < bar) {
    const bool by_far = !visit.principal && value < bar - tuning_.double_extension &&
                        node.double_extensions < tuning::kMostDoubleExtensions;
    visit.table_extension = by_far ? 2 : 1;
  } else if (bar >= visit.beta && !visit.principal) {
    return bar;
  } else if (known.value >= visit.beta || visit.expects_cutoff) {
    visit.table_extension = -1;
  }
  return std::nullopt;
}

}  // namespace heterodox
