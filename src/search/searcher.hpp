#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "eval/evaluator.hpp"
#include "search/control.hpp"
#include "search/history.hpp"
#include "search/picker.hpp"
#include "search/profile.hpp"
#include "search/root_choice.hpp"
#include "search/table.hpp"

namespace heterodox {

using ActionLine = FixedList<Action, kMaxPly>;

// One thread's principal-variation search. It walks actions, not turns: the value changes sign only when the
// mover changes.
class Searcher {
 public:
  // All must outlive this.
  Searcher(const Evaluation& evaluation, Table& table, const Tuning& tuning);

  const Tuning& tuning() const { return tuning_; }
  void forget();
  void begin(SearchControl& control);
  RootChoice& root_choice() { return root_choice_; }
  // Tries `expected` first. Returns -`kInfiniteValue` if no turn is permitted.
  int search_root(int alpha, int beta, int depth, const Turn& expected);
  // Adds the nodes not yet counted to the control's total.
  void report_nodes();

  bool stopped() const { return stopped_; }
  // The best line of the last `search_root` and its value. Empty unless some turn, searched in full, beat
  // alpha.
  const ActionLine& line() const { return stack_[0].line; }
  int line_value() const { return line_value_; }
  // The share of the last `search_root` that went into the first action of `line`.
  double effort() const { return effort_; }
  int selective_depth() const { return selective_depth_; }
  int root_evaluation() { return evaluator_.evaluate(stack_[0].position, 0); }

 private:
  static constexpr int kNodesPerPoll = 256;

  // One ply of the line being searched.
  struct Node {
    int ply;
    int turn;              // Turns completed since the root.
    int turns_since_pass;  // A repetition cannot span a null move.
    int double_extensions;
    bool in_danger;
    int evaluation;
    int cutoffs;    // At this ply, since the node two plies up began.
    Action made;    // The action being searched.
    int tried;      // Before it.
    int reduction;  // Of its search.
    Action killer;
    Action excluded;  // While testing whether it is the only good one.
    Merit* sequels;   // Of `made`.
    ActionLine line;
    Position position;
    RatedActions list;

    Node& child() { return this[1]; }
    const Node& parent() const { return this[-1]; }
  };

  // The state of one call of `search`.
  struct Visit {
    int alpha;
    int beta;
    int depth;
    bool principal;
    bool expects_cutoff;
    TableEntry known;
    int raw_evaluation = kNoValue;
    bool improving = false;
    int table_extension = 0;
    int tried = 0;
    int best_value = -kInfiniteValue;
    Action best_action = Action::none();
  };

  // An action about to be searched.
  struct Candidate {
    Action action;
    bool is_capture;
    int history;
  };

  using TriedActions = FixedList<Action, 32>;

  // searcher.cpp: moving about the tree.
  Node& play(Node& node, Action action);
  void poll();
  std::optional<int> ending_value(const Node& node);
  bool may_be_ending(const Position& position) const;
  int outcome_value(const Node& node, Outcome outcome) const;
  bool repeats(const Node& node) const;
  int repetition_value(const Node& node) const;
  TableEntry look_up(const Node& node) const;
  void remember(const Node& node, TableEntry entry);
  int evaluate(Node& node, const TableEntry& known);
  History::Likeness likeness(const Position& position) const;
  History::Context context(const Node& node);
  Turn root_turn(const Node& node, Action action) const;

  // alpha_beta.cpp
  int search(Node& node, int alpha, int beta, int depth, bool expects_cutoff);
  int search_child(Node& node, int alpha, int beta, int depth, bool expects_cutoff);
  void search_actions(Node& node, Visit& visit);
  int search_candidate(Node& node, const Visit& visit, const Candidate& candidate);
  bool note_value(Node& node, Visit& visit, Action action, int value);
  void conclude(Node& node, const Visit& visit);

  // lessons.cpp: what the histories learn.
  bool follows_quiet_turn(const Node& node) const;
  void reward_last_turn(const Node& node, int bonus);
  void learn_from_evaluation(const Node& node);
  void learn_from_cutoff(Node& node, const Visit& visit, const TriedActions& failures);
  void learn_from_value(const Node& node, const Visit& visit, const TableEntry& entry);

  // selectivity.cpp: where to look less, and where more.
  bool is_improving(const Node& node) const;
  int change_in_hindsight(const Node& node, const Visit& visit) const;
  std::optional<int> prune_node(Node& node, const Visit& visit);
  std::optional<int> try_null_move(Node& node, const Visit& visit);
  std::optional<int> probe_captures(Node& node, const Visit& visit);
  std::optional<int> test_singularity(Node& node, Visit& visit);

  // late_actions.cpp: the same, for one action.
  bool prunes_candidate(const Node& node, const Visit& visit, const Candidate& candidate,
                        Picker& picker) const;
  bool prunes_capture(const Node& node, const Visit& visit, Action action, const Picker& picker) const;
  int late_reduction(const Visit& visit) const;
  int reduction(Node& node, const Visit& visit, const Candidate& candidate) const;

  // quiescence.cpp. `turns` counts those made since the full search ended.
  int quiesce(Node& node, int alpha, int beta, int turns);
  int quiesce_child(Node& node, int alpha, int beta, int turns);
  int quiesce_postlude(Node& node, int alpha, int beta, int turns);
  std::optional<int> guess_if_far_behind(const Node& node, const Visit& visit) const;
  int stand_pat(Node& node, const Visit& visit, int turns);
  bool must_capture(Node& node, int turns);
  Picker::Quiets quiets_to_quiesce(const Node& node, const Visit& visit, int turns) const;
  void quiesce_actions(Node& node, Visit& visit, int turns, Picker::Quiets quiets);
  bool is_worth_quiescing(const Node& node, const Visit& visit, Action action, int turns) const;

  const Rules& rules_;
  const GameFacts& facts_;
  Table& table_;
  const Tuning& tuning_;
  Evaluator evaluator_;
  Tactics tactics_;
  SearchProfile profile_;
  int clock_limit_;
  float clock_scale_;  // Of a half-move, to one of the usual clock.
  std::unique_ptr<History> history_;
  std::unique_ptr<Node[]> stack_;

  SearchControl* control_ = nullptr;
  RootChoice root_choice_;
  Turn expected_;
  // The key at the start of each turn: the game's up to `root_index_`, then this line's.
  std::vector<std::uint64_t> keys_;
  int root_index_ = 0;
  int root_depth_ = 0;
  int selective_depth_ = 0;
  int line_value_ = 0;
  double effort_ = 0;
  std::uint64_t nodes_ = 0;
  std::uint64_t nodes_on_line_ = 0;
  std::uint64_t nodes_reported_ = 0;
  std::uint64_t next_poll_ = 0;
  bool stopped_ = false;
};

}  // namespace heterodox
