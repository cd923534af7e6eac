#include <algorithm>

#include "search/searcher.hpp"

namespace heterodox {
namespace {

// This near the draw by the clock, a value found with another clock is not to be trusted.
constexpr int kClockMargin = 10;

}  // namespace

int Searcher::search(Node& node, int alpha, int beta, int depth, bool expects_cutoff) {
  // The first turn is always searched to its end, so that there is a whole turn to play.
  const bool choosing = node.turn == 0;
  if (depth <= 0 && !choosing) return quiesce(node, alpha, beta, 0);
  const bool principal = beta - alpha > 1;
  node.line.clear();
  if (!choosing) {
    if (const std::optional<int> value = ending_value(node)) return *value;
    alpha = std::max(alpha, loss_after(node.turn));
    beta = std::min(beta, win_after(node.turn + 1));
    if (alpha >= beta) return alpha;
  }

  Visit visit{alpha, beta, std::clamp(depth, 0, kMaxSearchDepth), principal, expects_cutoff, look_up(node)};
  const bool whole = node.excluded == Action::none();
  TableEntry& known = visit.known;
  if (!principal && !choosing && whole && known.depth >= depth && known.settles(beta) &&
      node.position.clock < clock_limit_ - kClockMargin) {
    return known.value;
  }
  if (choosing && node.ply < expected_.size()) known.action = expected_[node.ply];
  known.was_principal |= principal;

  node.evaluation = kNoValue;
  if (!node.in_danger) visit.raw_evaluation = evaluate(node, known);
  visit.improving = is_improving(node);
  node.child().killer = Action::none();
  if (node.ply + 2 <= kMaxPly) node.child().child().cutoffs = 0;
  if (!choosing && whole) {
    learn_from_evaluation(node);
    visit.depth += change_in_hindsight(node, visit);
    if (const std::optional<int> value = prune_node(node, visit)) return *value;
    if (const std::optional<int> value = test_singularity(node, visit)) return *value;
    const bool unexplored = known.action == Action::none() && (principal || expects_cutoff);
    if (unexplored && depth >= tuning::kUnexploredReductionDepth) --visit.depth;
  }

  rules_.legal_actions(node.position, node.list.actions);
  if (node.list.actions.empty()) return outcome_value(node, outcome_without_turn(rules_, node.position));
  // A turn that is forced costs no depth, since the tree does not branch there.
  if (node.list.actions.size() == 1 && !choosing && whole && node.turn < 2 * root_depth_) ++visit.depth;
  search_actions(node, visit);
  if (stopped_) return 0;
  if (visit.tried == 0) return choosing ? -kInfiniteValue : alpha;
  if (whole && (!choosing || root_choice_.is_free())) conclude(node, visit);
  return visit.best_value;
}

// The child's value for the side to move at `node`.
int Searcher::search_child(Node& node, int alpha, int beta, int depth, bool expects_cutoff) {
  Node& child = node.child();
  if (child.position.mid_turn()) return search(child, alpha, beta, depth, !expects_cutoff);
  const int whim = node.turn == 0 ? root_choice_.whim_for(root_turn(node, node.made)) : 0;
  const auto shifted = [](int value, int by) {
    return is_decisive(value) ? value : std::clamp(value + by, 1 - kDecisiveValue, kDecisiveValue - 1);
  };
  if (whim == 0) return -search(child, -beta, -alpha, depth, expects_cutoff);
  return shifted(-search(child, -shifted(beta, -whim), -shifted(alpha, -whim), depth, expects_cutoff), whim);
}

void Searcher::search_actions(Node& node, Visit& visit) {
  const Position& position = node.position;
  const History::Context earlier = context(node);
  if (node.turn == 0 && position.setup_turn != 0) {
    // Many setups look alike, so the seed decides among equals.
    ActionList& actions = node.list.actions;
    std::rotate(actions.begin(), &actions[Random(root_choice_.seed() + node.ply).below(actions.size())],
                actions.end());
  }
  Picker picker(position, node.list, tactics_, *history_,
                {visit.known.action, node.killer, earlier, profile_.weighs_danger ? &tuning_ : nullptr});
  TriedActions failures;
  for (Action action = picker.next(); action != Action::none(); action = picker.next()) {
    if (action == node.excluded || (node.turn == 0 && !root_choice_.permits(root_turn(node, action))))
      continue;
    table_.prefetch(rules_.likely_key_after(position, action));
    const bool is_capture = tactics_.is_capture(position, action);
    const int history =
        is_capture ? history_->capture(position, action).value() : history_->quiet(position, action, earlier);
    const Candidate candidate{action, is_capture, history};
    if (prunes_candidate(node, visit, candidate, picker)) continue;

    const std::uint64_t nodes_before = nodes_;
    const int value = search_candidate(node, visit, candidate);
    if (stopped_) return;
    if (value == -kInfiniteValue) continue;  // No turn that starts so is permitted.
    ++visit.tried;
    if (node.ply == 0 && value > visit.alpha) {
      line_value_ = value;
      nodes_on_line_ = nodes_ - nodes_before;
    }
    if (note_value(node, visit, action, value)) return learn_from_cutoff(node, visit, failures);
    if (!failures.full()) failures.push_back(action);
    if (visit.depth == 0) return;  // Only here to complete the first turn.
  }
}

// Late actions must first beat alpha in a narrow, shallow search to earn a full one.
int Searcher::search_candidate(Node& node, const Visit& visit, const Candidate& candidate) {
  const int alpha = visit.alpha;
  Node& child = play(node, candidate.action);
  node.tried = visit.tried;
  const int extension = candidate.action == visit.known.action ? visit.table_extension : 0;
  if (extension > 1) ++child.double_extensions;
  // A move and what comes before it count as one turn of depth.
  const int cost = tactics_.is_prelude(candidate.action) ? 0 : 1;
  int depth = visit.depth - cost + extension;
  if (child.in_danger && depth == 0 && cost == 1 && node.turn < 2 * root_depth_) depth = 1;
  if (visit.tried == 0)
    return search_child(node, alpha, visit.beta, depth, !visit.principal && !visit.expects_cutoff);

  const int reduced =
      std::clamp(depth - reduction(node, visit, candidate), std::min(depth, 1), std::max(depth, 0));
  node.reduction = depth - reduced;
  int value = search_child(node, alpha, alpha + 1, reduced, reduced < depth || !visit.expects_cutoff);
  node.reduction = 0;
  if (value > alpha && reduced < depth && !stopped_) {
    if (node.turn > 0 && cost == 1 && value > visit.best_value + tuning_.deeper_research + 2 * depth) ++depth;
    value = search_child(node, alpha, alpha + 1, depth, !visit.expects_cutoff);
  }
  if (visit.principal && value > alpha && !stopped_)
    value = search_child(node, alpha, visit.beta, depth, false);
  return value;
}

// True on a cutoff.
bool Searcher::note_value(Node& node, Visit& visit, Action action, int value) {
  visit.best_value = std::max(visit.best_value, value);
  if (value <= visit.alpha) return false;
  visit.alpha = value;
  visit.best_action = action;
  if (visit.principal || node.turn == 0) {
    node.line.clear();
    node.line.push_back(action);
    for (const Action next : node.child().line) node.line.push_back(next);
  }
  return value >= visit.beta;
}

void Searcher::conclude(Node& node, const Visit& visit) {
  const int value = visit.best_value;
  const bool found_action = visit.best_action != Action::none();
  const Bound bound = value >= visit.beta ? Bound::kLower : found_action ? Bound::kExact : Bound::kUpper;
  const TableEntry entry{visit.best_action, value, visit.raw_evaluation,
                         visit.depth,       bound, visit.known.was_principal};
  remember(node, entry);
  learn_from_value(node, visit, entry);
}

}  // namespace heterodox
