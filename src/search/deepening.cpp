#include "search/deepening.hpp"

#include <algorithm>

#include "rules/turns.hpp"

namespace heterodox {
namespace {

// Pruning can hide a faster win, so a forced result is searched this much deeper than it is long.
constexpr int kDepthBeyondForcedResult = 6;
// Reductions mean that a mate in N may show only well beyond depth 2N.
constexpr int kDepthPerMateTurn = 4;

bool has_one_turn(const Game& game) {
  int turns = 0;
  for_each_turn(game.rules(), game.position(), [&](const Turn&) { return ++turns < 2; });
  return turns == 1;
}

}  // namespace

Deepening::Deepening(Searcher& searcher, SearchControl& control)
    : searcher_(searcher), control_(control), game_(control.game()) {
  searcher_.begin(control);
}

SearchResult Deepening::lead(const Table& table, const SearchProgress& progress) {
  const int line_count = std::clamp(control_.limits().multipv, 1, kMaxMultiPv);
  lines_.push_back(any_line());
  for (int depth = 1; depth <= depth_limit(); ++depth) {
    const RankedLine before = lines_.front();
    search_depth(depth, line_count);
    if (searcher_.stopped()) break;
    depth_ = depth;
    if (progress) progress(result(table));
    if (is_enough(before)) break;
  }
  return result(table);
}

void Deepening::assist() {
  for (int depth = 1; depth <= kMaxSearchDepth && !searcher_.stopped(); ++depth) search_depth(depth, 1);
  searcher_.report_nodes();
}

void Deepening::search_depth(int depth, int line_count) {
  std::vector<RankedLine> found;
  const auto is_new = [&](const RankedLine& line) {
    return std::ranges::none_of(found,
                                [&](const RankedLine& other) { return other.turns[0] == line.turns[0]; });
  };
  searcher_.root_choice().exclude_none();
  while (std::ssize(found) < line_count && !searcher_.stopped()) {
    const auto earlier = std::ranges::find_if(lines_, is_new);
    std::optional<RankedLine> line = search_line(depth, earlier == lines_.end() ? nullptr : &*earlier);
    if (!line) break;
    if (found.empty()) effort_ = searcher_.effort();
    searcher_.root_choice().exclude(line->turns[0]);
    const auto place = std::ranges::upper_bound(found, line->value, std::greater{}, &RankedLine::value);
    found.insert(place, std::move(*line));
  }
  // Lines of two depths cannot be ranked together, so a depth that was cut short counts only if it has as
  // many.
  if (found.size() >= lines_.size()) lines_ = std::move(found);
}

// Starts with a narrow window round the earlier value, and widens it until the value lies inside.
std::optional<Deepening::RankedLine> Deepening::search_line(int depth, const RankedLine* earlier) {
  const bool aspires =
      earlier != nullptr && depth >= tuning::kAspirationDepth && !is_decisive(earlier->value);
  int window =
      aspires ? searcher_.tuning().aspiration_window + std::abs(earlier->value) / 16 : 2 * kInfiniteValue;
  int alpha = std::max((aspires ? earlier->value : 0) - window, -kInfiniteValue);
  int beta = std::min((aspires ? earlier->value : 0) + window, kInfiniteValue);
  Turn expected = earlier != nullptr ? earlier->turns[0] : Turn{};
  std::optional<RankedLine> best;
  // A turn that has beaten the window is good enough, so less time goes to finding out by how much.
  for (int reduction = 0;;) {
    const int value = searcher_.search_root(alpha, beta, depth - reduction, expected);
    if (!searcher_.line().empty()) {
      best = found_line();
      expected = best->turns[0];
    }
    if (searcher_.stopped() || value == -kInfiniteValue || (value > alpha && value < beta)) return best;
    window += window / 2;
    reduction =
        value <= alpha || is_decisive(value) ? 0 : std::min(reduction + 1, tuning::kMostAspirationReduction);
    if (value <= alpha) {
      alpha = std::max(value - window, -kInfiniteValue);
    } else {
      beta = std::min(value + window, kInfiniteValue);
    }
  }
}

Deepening::RankedLine Deepening::found_line() const {
  RankedLine line{{}, searcher_.line_value()};
  Position position = game_.position();
  Turn turn;
  for (const Action action : searcher_.line()) {
    position = after_action(game_.rules(), position, action);
    turn.push_back(action);
    if (position.mid_turn()) continue;
    line.turns.push_back(turn);
    turn.clear();
  }
  return line;
}

// Something legal to play, should the search be stopped before it has judged a single turn.
Deepening::RankedLine Deepening::any_line() {
  const std::vector<Turn>& allowed = control_.limits().searchmoves;
  Random random(searcher_.root_choice().seed());
  const Turn turn = allowed.empty() ? random_turn(game_.rules(), game_.position(), random) : allowed.front();
  return {{turn}, searcher_.root_evaluation()};
}

int Deepening::depth_limit() const {
  const SearchLimits& limits = control_.limits();
  int limit = std::min(limits.depth.value_or(kMaxSearchDepth), handicap_of(limits.skill).depth);
  if (limits.mate) {
    limit = std::min(limit,
                     kDepthPerMateTurn * std::min(*limits.mate, kMaxSearchDepth) + kDepthBeyondForcedResult);
  }
  return std::max(limit, 1);
}

bool Deepening::is_enough(const RankedLine& before) {
  const SearchLimits& limits = control_.limits();
  const RankedLine& best = lines_.front();
  steady_depths_ = best.turns[0] == before.turns[0] ? steady_depths_ + 1 : 0;
  if (limits.mate && is_win(best.value) && to_score(best.value).mate <= *limits.mate) return true;
  const std::optional<TimeBudget>& budget = control_.budget();
  if (control_.pondering() || (!budget && !limits.nodes)) return false;

  const auto is_settled = [&](const RankedLine& line) {
    return is_decisive(line.value) && depth_ >= kWinValue - std::abs(line.value) + kDepthBeyondForcedResult;
  };
  if (!limits.mate && std::ranges::all_of(lines_, is_settled)) return true;
  if (!budget || !budget->target) return false;
  if (depth_ == tuning::kAspirationDepth && has_one_turn(game_)) return true;
  return control_.is_past_target(target_factor(effort_, steady_depths_, before.value - best.value));
}

SearchResult Deepening::result(const Table& table) {
  searcher_.report_nodes();
  SearchResult result{.depth = std::max(depth_, 1),
                      .selective_depth = searcher_.selective_depth(),
                      .nodes = control_.nodes(),
                      .elapsed = control_.elapsed(),
                      .hash_permille = table.permille_used()};
  for (const RankedLine& line : lines_) {
    const int whim = is_decisive(line.value) ? 0 : searcher_.root_choice().whim_for(line.turns[0]);
    result.lines.push_back({line.turns, to_score(line.value - whim)});
  }
  return result;
}

}  // namespace heterodox
