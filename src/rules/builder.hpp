#pragma once

#include <cstdint>
#include <map>
#include <string_view>

#include "rules/board.hpp"
#include "rules/hooks.hpp"
#include "rules/rules.hpp"

namespace heterodox {

// What a rule may install. Each hook takes away the traits that it could break, so the kernel, the search and
// the solver stay sound with no more ado. `promise` buys speed and strength back.
class RuleBuilder {
 public:
  RuleBuilder(const Rules& rules, Variant& variant, Hooks& hooks)
      : rules_(rules), variant_(variant), hooks_(hooks) {}

  // Throws `InputError` if the rule does not fit with those before it.
  void install(Rule& rule);

  // Its queries about pieces and squares work already.
  const Rules& rules() const { return rules_; }
  const Variant& variant() const { return variant_; }
  // For a hot hook that is a template: calls `use(Bits{})` with the narrowest type that fits the board.
  template <class Use>
  void with_bits(Use use) const {
    with_narrowest_bits(variant_.board.squares(), use);
  }

  // ---- State. Copying and the key follow from the declaration, and for layers and counters so do the FEN
  // field and a network's inputs.

  LayerSlot layer(LayerInfo info);
  Slot<Counters> counters(CounterInfo info);
  // Counters by kind, of pieces that a side has beside the board.
  Slot<Counters> hands(CounterInfo info);
  // Any plain value. It needs `derive` for its key, and `fen_field`.
  template <class T>
  Slot<T> blob() {
    static_assert(std::is_trivially_copyable_v<T>);
    return {reserve(sizeof(T), alignof(T))};
  }
  // A `FixedList` too long for a blob, of which only the used part is copied. A game has room for one.
  template <class List>
  Slot<List> long_list() {
    static_assert(alignof(List) == sizeof(int) && sizeof(List) <= sizeof(int) + kLongListBytes);
    return {reserve_long_list(sizeof(typename List::value_type))};
  }
  // Says what the rule's state means for the moves, and returns the key of its blobs. It runs whenever some
  // state has changed, or a watched piece has moved or gone.
  void derive(Hook<std::uint64_t(const Position&, Standing&)> read);
  // The same for a rule that holds or disarms pieces by who stands where. It runs after every action.
  void restrain(Hook<void(const Position&, Standing&)> read);
  void fen_field(FenField field);
  // Sees a FEN's position once it is whole, and may complete it. It refuses with `refuse_fen`.
  void fen_check(Hook<void(Position&, Strictness)> check);
  // Makes a start from the usual one. The same seed must give the same start.
  void start(Hook<Position(const Position&, std::uint64_t seed)> draw);

  // ---- More actions.

  // A new kind of action. For a verb that travels, `perform` comes first and the travel follows.
  ActionType verb(Verb verb, Perform perform);
  // A part of the turn. Of the actions before a move, only those after which the turn can be completed stay.
  void phase(Phase phase);
  // Pieces have these verbs while they are among the `holders`.
  void empower(std::vector<Power> powers, Hook<SquareSet(const Position&)> holders);
  // Actions that belong to no piece that is ready. The kernel sees to the king's safety, as for all others.
  // The verb may be `ActionType::kPass`.
  void offer(Offer offer);
  void pass_when_stuck();
  // Says whether the turn goes on after a move that is no pass, and if so gives some squares for `Interval`.
  // What follows is the rule's `PhaseTime::kAfterMove` phase, or else a second move. If that has no legal
  // action, the turn ends with the first.
  Slot<Interval> sequel(Sequel sequel);

  // ---- Fewer actions.

  // Takes actions out of the list of legal moves, or changes them.
  void filter(Generate filter);
  // Takes actions out of a list, judging each alone. That is cheaper, since the list need not be whole.
  // Either may try an action with `Rules::glimpse`.
  void sift(Generate sieve);
  // Narrows a doubtful piece's targets for one type of action.
  void narrow(Hook<SquareSet(const Position&, Square from, ActionType, SquareSet targets)> narrow);
  // What must hold once a move is made, beside the safety of the mover's king.
  void demand(Scope scope, Hook<bool(const Position& before, Action, const Position& after)> holds);
  // Optional: says whether an action keeps the kings safe and meets this rule's demand, where it can tell
  // without making it. It is asked only if no other rule has a say.
  void foresee(Hook<std::optional<bool>(const Position&, Action)> foresight);
  // Whether a king of that colour would be out of check on that square, whatever attacks it.
  void shelter(Hook<bool(const Position&, Color, Square)> shelter);
  // The pieces of that colour that attack a square by other means than their routes, as in
  // `Rules::attackers`.
  void menace(Hook<SquareSet(const Position&, Square target, Color, SquareSet occupied)> attackers);

  // ---- Effects. The board raises them, so a capture fires them however it comes about.

  void on_capture(Order order, Hook<void(Board&, const Capture&)> effect);
  // When a piece has made a move of its own, and after the effects of its capture. It may be gone by then.
  void on_move(Order order, Hook<void(Board&, const Event&)> effect);
  void on_promotion(Order order, Hook<void(Board&, const Event&)> effect);
  void on_turn_end(Order order, Hook<void(Board&)> effect);
  // Keeps the rule's state in step when a watched piece moves or goes, or a rule does something to any piece.
  // It must not change the board.
  void track(Hook<void(Board&, const Event&)> tracker);
  // Names an action that another piece makes along with a doubtful piece's, or `Action::none()`.
  void accompany(Hook<Action(const Position&, Action)> companion);
  // Takes the place of `Board::travel`. `journeys` lists the pieces that have not arrived yet.
  void redirect_travel(Hook<void(Board&, Action, Cause)> travel,
                       Hook<void(const Position&, Journeys&)> journeys);
  // Takes the place of a move that captures.
  void redirect_capture(Hook<void(Board&, Square from, Square victim, Square spot)> capture);

  // ---- Endings.

  // `words` must last as long as the program.
  void goal(GoalTime time, const EndingWords& words, Hook<Winners(const Position&)> winners);
  // For a rule that promises `kBareKingsAreDead`: except in these positions.
  void lives_while(Predicate condition);
  // Gives the result of a repetition, which is otherwise a draw.
  void judge_repetition(Hook<Outcome(const Repetition&)> judge);
  // A key of state that only counts turns, and so does not keep a position from being a repetition.
  void tally(Hook<std::uint64_t(const Position&)> key);

  // ---- Traits.

  // Keeps traits that this rule's hooks would take away. The conformance suite checks that they hold.
  void promise(TraitSet traits) { promised_ |= traits; }
  // For traits that no hook takes away, such as `kMaterialIsGood`.
  void withdraw(TraitSet traits) { withdrawn_ |= traits; }
  // For a rule that hangs on these squares: takes away the symmetries that they lack, whatever it promises.
  void depend_on(const Area& area);

  // ---- Optional: for playtests and puzzles, and to make the engine stronger.

  void motif(Motif motif) { hooks_.motifs.push_back(std::move(motif)); }
  TermGroup feature(FeatureInfo info);
  void scan(Hook<void(const Position&, FeatureSink&)> scan) { hooks_.scans.push_back(std::move(scan)); }
  // Changes the value of each kind, in centipawns.
  void revalue(Hook<int(int)> revaluer) { hooks_.revaluers.push_back(std::move(revaluer)); }
  // A guess at what an action wins besides material, in centipawns: `kBountyForWin` if it wins the game. The
  // search treats an action with a bounty much as it does a capture.
  void offer_bounty(Hook<int(const Position&, Action, bool gives_check)> bounty) {
    hooks_.bounties.push_back(std::move(bounty));
  }
  // Which of some squares hold a piece whose capture would lose that side the game. The search guards and
  // hunts those as it does kings.
  void name_vitals(Hook<SquareSet(const Position&, Color, SquareSet among)> vitals) {
    hooks_.vitals.push_back(std::move(vitals));
  }
  // Whether a piece is about to be lost even if the mover passes.
  void warn_of_blows(Predicate is_due) { hooks_.blow_is_due = std::move(is_due); }
  // Says that pieces on their way move on in both players' turns, the oldest first. `quarry` tells where the
  // enemy now stands whom the mover would meet on `target` after so many steps, or gives `kNoSquare`.
  void foresee_meetings(Hook<Square(const Position&, Square target, int steps)> quarry) {
    hooks_.quarry = std::move(quarry);
  }
  // The only squares that a king may go to, given those that are open to the other king.
  void limit_king_leeway(Hook<SquareSet(const Position&, SquareSet open_to_other)> leeway) {
    hooks_.king_leeway = std::move(leeway);
  }

 private:
  std::uint16_t reserve(std::size_t size, std::size_t alignment);
  std::uint16_t reserve_long_list(std::size_t item_bytes);
  // Throws if another rule has it.
  void claim(std::string_view resource);
  // Any hook may favour one wing, or let a bare king win.
  void disturb(TraitSet traits) { withdraw(traits | kLeftEqualsRight | kBareKingsAreDead); }

  const Rules& rules_;
  Variant& variant_;
  Hooks& hooks_;
  const Rule* rule_ = nullptr;
  TraitSet withdrawn_ = 0;
  TraitSet promised_ = 0;
  int next_named_term_ = kFirstNamedTerm;
  std::map<std::string_view, std::string_view> claims_;
};

}  // namespace heterodox
