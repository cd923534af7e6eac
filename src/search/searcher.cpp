#include "search/searcher.hpp"

#include <algorithm>

#include "search/proof.hpp"

namespace heterodox {
namespace {

// Of the game so far, for repetitions.
constexpr int kRememberedTurns = kUsualClockLimit + 1;

}  // namespace

Searcher::Searcher(const Evaluation& evaluation, Table& table, const Tuning& tuning)
    : rules_(evaluation.rules()),
      facts_(evaluation.facts()),
      table_(table),
      tuning_(tuning),
      evaluator_(evaluation, kMaxPly),
      tactics_(rules_, facts_),
      profile_(rules_, false),
      clock_limit_(rules_.variant().clock_limit),
      clock_scale_(kUsualClockLimit / static_cast<float>(clock_limit_)),
      history_(std::make_unique<History>()),
      // Left unwritten, the long lists take no memory until a game needs them.
      stack_(std::make_unique_for_overwrite<Node[]>(kMaxPly + 1)) {}

void Searcher::forget() { std::construct_at(history_.get()); }

void Searcher::begin(SearchControl& control) {
  const Game& game = control.game();
  control_ = &control;
  profile_ = SearchProfile(rules_, control.limits().mate.has_value());
  root_choice_ = RootChoice(control.limits(), game.position().key);
  const int remembered = std::min<int>(std::ssize(game.keys()), kRememberedTurns);
  keys_.assign(game.keys().end() - remembered, game.keys().end());
  keys_.resize(remembered + kMaxPly);
  root_index_ = remembered - 1;
  nodes_ = nodes_reported_ = next_poll_ = 0;
  selective_depth_ = 0;
  stopped_ = false;

  for (int ply = 0; ply <= kMaxPly; ++ply) {
    stack_[ply].ply = ply;
    stack_[ply].cutoffs = 0;
    stack_[ply].killer = stack_[ply].excluded = Action::none();
  }
  Node& root = stack_[0];
  root.position = game.position();
  root.turn = root.double_extensions = 0;
  root.turns_since_pass = root_index_;
  root.in_danger = tactics_.in_danger(root.position);
  evaluator_.start(root.position);
}

int Searcher::search_root(int alpha, int beta, int depth, const Turn& expected) {
  expected_ = expected;
  root_depth_ = depth;
  const std::uint64_t nodes_before = nodes_;
  const int value = search(stack_[0], alpha, beta, depth, false);
  effort_ = static_cast<double>(nodes_on_line_) / static_cast<double>(nodes_ - nodes_before + 1);
  return value;
}

void Searcher::report_nodes() {
  control_->add_nodes(nodes_ - nodes_reported_);
  nodes_reported_ = nodes_;
}

void Searcher::poll() {
  report_nodes();
  stopped_ = stopped_ || control_->must_stop();
  next_poll_ = nodes_ + std::min<std::uint64_t>(kNodesPerPoll, control_->nodes_left());
}

Searcher::Node& Searcher::play(Node& node, Action action) {
  Node& child = node.child();
  rules_.apply(node.position, action, child.position, evaluator_.events_into(child.ply));
  table_.prefetch(child.position.key);
  node.made = action;
  node.tried = node.reduction = 0;
  node.sequels = history_->sequels_of(deed_of(node.position, action));
  const int turns_made = child.position.mid_turn() ? 0 : 1;
  child.turn = node.turn + turns_made;
  child.turns_since_pass = action == Action::pass() ? 0 : node.turns_since_pass + turns_made;
  child.double_extensions = node.double_extensions;
  child.in_danger = tactics_.in_danger(child.position);
  if (turns_made != 0) keys_[root_index_ + child.turn] = child.position.key;
  selective_depth_ = std::max(selective_depth_, child.turn);
  if (!stopped_ && ++nodes_ >= next_poll_) poll();
  return child;
}

int Searcher::outcome_value(const Node& node, Outcome outcome) const {
  if (!outcome.winner) return 0;
  return outcome.winner == node.position.side ? win_after(node.turn) : loss_after(node.turn);
}

// Every ending but the lack of a turn, which shows when the actions are listed.
std::optional<int> Searcher::ending_value(const Node& node) {
  const Position& position = node.position;
  if (node.ply >= kMaxPly - 1) return evaluator_.evaluate(position, node.ply);
  if (position.mid_turn()) return std::nullopt;
  if (const Outcome outcome = rules_.decided(position); outcome.over()) return outcome_value(node, outcome);
  if (position.clock >= clock_limit_) return outcome_value(node, outcome_of(rules_, position));
  // Only a removal or a promotion can make a live position dead.
  const bool may_be_dead = position.clock == 0 || node.turn == 1;
  if (repeats(node)) return rules_.hooks().repetition ? repetition_value(node) : 0;
  if (!may_be_dead || !may_be_ending(position)) return std::nullopt;
  if (is_dead(rules_, position)) return 0;
  return table_value(control_->endgames, position, node.turn);
}

// A quick sign that it might be dead, or in a table.
bool Searcher::may_be_ending(const Position& position) const {
  return facts_.with_bits([&]<class Bits>(Bits) {
    Bits others = position.occupied<Bits>() & ~position.of_kinds<Bits>(rules_.variant().dead.colour_bound);
    for (int piece = 0; piece < endgame::kMostPieces; ++piece) others &= others - 1;
    return others == 0;
  });
}

// A position seen once since the root can be forced again. One from the game must have been seen
// all but often enough.
bool Searcher::repeats(const Node& node) const {
  const int span = profile_.captures_are_final ? std::min(node.position.clock, node.turns_since_pass)
                                               : node.turns_since_pass;
  int times = 1;
  for (int back = 4; back <= span; back += 2) {
    if (keys_[root_index_ + node.turn - back] != node.position.key) continue;
    if (++times >= rules_.variant().repetitions || back <= node.turn) return true;
  }
  return false;
}

// It hangs on the way here, so it is not given as a proved win or loss.
int Searcher::repetition_value(const Node& node) const {
  const Game& game = control_->game();
  Repetition stretch{node.position.side, {true, true}};
  int ply = node.ply;
  for (int turn = node.turn;; --turn) {
    while (turn >= 0 && (stack_[ply].turn > turn || stack_[ply].position.mid_turn())) --ply;
    const Color side = (node.turn - turn) % 2 == 0 ? stretch.side : opponent(stretch.side);
    stretch.always_in_check[side] &= turn >= 0 ? rules_.in_check(stack_[ply].position, side)
                                               : game.was_in_check(std::ssize(game.keys()) - 1 + turn);
    if (turn < node.turn && keys_[root_index_ + turn] == node.position.key) break;
  }
  const std::optional<Color> winner = rules_.hooks().repetition(stretch).winner;
  return !winner ? 0 : winner == stretch.side ? kMaxEvaluation : -kMaxEvaluation;
}

TableEntry Searcher::look_up(const Node& node) const {
  TableEntry entry = table_.find(node.position.key);
  if (entry.bound != Bound::kNone) entry.value = seen_after(entry.value, -node.turn);
  return entry;
}

void Searcher::remember(const Node& node, TableEntry entry) {
  entry.value = seen_after(entry.value, node.turn);
  table_.store(node.position.key, entry);
}

// Sets the node's evaluation, and returns it as it was before the corrections that the table must not keep.
int Searcher::evaluate(Node& node, const TableEntry& known) {
  const Position& position = node.position;
  // The evaluation takes the whole turn into account, so what comes before the move changes little.
  if (profile_.preludes > 0 && position.mid_turn() && stack_[node.ply - 1].evaluation != kNoValue) {
    node.evaluation = stack_[node.ply - 1].evaluation;
    return kNoValue;
  }
  const int raw = known.evaluation != kNoValue ? known.evaluation : evaluator_.evaluate(position, node.ply);
  const int spent =
      static_cast<int>(static_cast<float>(std::min(position.clock, clock_limit_)) * clock_scale_);
  const int faded = raw * (tuning::kClockFade - spent) / tuning::kClockFade;
  node.evaluation = faded + history_->correction(position.side, likeness(position), tuning_.correction);
  return raw;
}

History::Likeness Searcher::likeness(const Position& position) const {
  const auto digest = [](const SquareSet& set) {
    return scramble(set.words[0] + 3 * set.words[1] + 5 * set.words[2] + 7 * set.words[3]);
  };
  return facts_.with_bits([&]<class Bits>(Bits) -> History::Likeness {
    const Bits pawns = facts_.pawns<Bits>(position);
    return {digest(pawns), digest(position.of_color<Bits>(kWhite) & ~pawns),
            digest(position.of_color<Bits>(kBlack) & ~pawns)};
  });
}

History::Context Searcher::context(const Node& node) {
  const auto sequels = [&](int back) {
    return node.ply >= back ? stack_[node.ply - back].sequels : history_->sequels_of(-back);
  };
  return {sequels(1), sequels(2), sequels(4)};
}

Turn Searcher::root_turn(const Node& node, Action action) const {
  Turn turn;
  for (int ply = 0; ply < node.ply; ++ply) turn.push_back(stack_[ply].made);
  turn.push_back(action);
  return turn;
}

}  // namespace heterodox
