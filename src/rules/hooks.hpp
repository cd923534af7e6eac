#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rules/events.hpp"
#include "rules/features.hpp"
#include "rules/outcome.hpp"
#include "rules/traits.hpp"
#include "variant/variant.hpp"

// All that the rules of one game have installed. builder.hpp says what each hook is for.
namespace heterodox {

class Board;
class Rule;

template <class Signature>
using Hook = std::function<Signature>;
using Predicate = Hook<bool(const Position&)>;
using Generate = Hook<void(const Position&, ActionList&)>;
using Perform = Hook<void(Board&, Action)>;

// State

enum class Sticks : std::uint8_t {
  kToSquare,
  kToPiece,     // It moves with its piece, and ends when that promotes or goes.
  kUntilMoved,  // It ends when its piece moves or goes.
};

struct LayerInfo {
  std::string_view name;   // The key of its FEN field, which lists its squares.
  std::string_view label;  // For an editor.
  Sticks sticks = Sticks::kToSquare;
  bool as_suffix = false;  // A FEN writes it as ~ after the piece instead.
  bool learnt = true;      // A network sees which pieces have it.
  // Why a FEN cannot have the layer on this square, or nothing.
  Hook<std::string(const Position&, Square)> obstacle;
  // For a layer that is only ever on a side's first rank: a FEN lists its files among the castling rights
  // instead, for each side of which this holds.
  Hook<bool(const Position&, Color)> among_rights;
};

struct LayerSlot : Slot<SquareSet> {
  std::uint8_t index = 0;
};

// As many for each side.
struct CounterInfo {
  std::string_view name;   // The key of its FEN field, which lists White's and then Black's.
  std::string_view label;  // For an editor.
  int size = 1;
  int most = 255;
  bool own_field = false;  // The rule reads and writes it in a FEN.
};

using Counters = std::array<std::uint8_t, 2 * kMaxKinds>;
// Only the counters that were declared exist.
constexpr int counter_of(Color color, int index = 0) { return 2 * index + color; }

enum class FieldPlace : std::uint8_t {
  kNamed,     // key=value, after the usual six. Left out when empty.
  kBrackets,  // Straight after the board.
  kBare,      // Before the clock. It holds a plus sign, by which it is known wherever it stands.
  kNumber,    // A number in place of the en-passant square, or named if there is such a square.
};

enum class Strictness : std::uint8_t {
  kNew,     // The position must be one that the rules could have led to.
  kStored,  // An earlier release may have written it, and it must mean what it meant then.
};

// What a field lists, with commas between, so that an editor can make the items from clicks.
enum class FieldItems : std::uint8_t {
  kText,   // Nothing that an editor knows.
  kPairs,  // The squares of a white piece and a black one: "g1b8".
  kPaths,  // A piece's square, and those that it is going to. The last is enough: "a1a5".
};

struct FenField {
  std::string_view key;
  FieldPlace place = FieldPlace::kNamed;
  // Throws `InputError` with the fault. The text is empty if the FEN lacks the field.
  Hook<void(std::string_view, Position&)> read;
  Hook<std::string(const Position&)> write;
  // For an editor, unless the field is that of a layer or of counters. With no label it is not offered.
  std::string_view label;
  FieldItems items = FieldItems::kText;
  std::vector<std::pair<std::string, std::string>> endings;  // What may follow an item, and what that means.
};

// Actions

enum class PhaseTime : std::uint8_t {
  kSetup,          // All of each turn, while `Position::setup_turn` is not 0.
  kBeforeMove,     // One action, after which the turn goes on.
  kInsteadOfMove,  // One action, which is the turn. It is due whenever it has one.
  kAfterMove,      // One action, which ends the turn. `RuleBuilder::sequel` says when it is due.
};

struct Phase {
  std::string_view name;  // In JSON: "forfeit".
  PhaseTime time = PhaseTime::kBeforeMove;
  ActionType verb{};
  std::string_view prompt;  // "Forfeit a piece, then move."
  std::string_view duty;    // "you must forfeit one of your pieces before you move"
  Generate generate;
  // Whether the turn goes on after the next action. For `kBeforeMove` that also says whether it is due.
  Predicate goes_on;
  // Optional: adds to each rating how promising that action looks, on a scale of thousands.
  Hook<void(const Position&, std::span<const Action>, int* ratings)> rate;
};

// What a turn remembers between its move and the sequel. All zeros at other times.
struct Interval {
  SquareSet squares;  // As the rule gave them.
  Action move;
  // The piece that may be taken en passant once the turn is over, if there is one.
  Piece skipper;
  Square skipper_square;
  Square skipped;

  bool has_begun() const { return move != Action::none(); }
};

using Sequel = Hook<std::optional<SquareSet>(const Position& before, Action move, const Position& after)>;

// A verb that pieces have beside their moves.
struct Power {
  ActionType verb{};
  KindSet kinds = 0;
  // Where the piece on that square may aim it now.
  Hook<SquareSet(const Position&, Square)> aim;
  // Whether it could aim that far on some board.
  Hook<bool(Piece, Offset)> spans;
};

struct Offer {
  ActionType verb{};
  int most_per_square = 1;  // For each empty square if the verb places a piece, or else for each piece.
  // An action that ends outside `open` is surely illegal, and must be left out.
  Hook<void(const Position&, SquareSet open, ActionList&)> generate;
};

enum class Scope : std::uint8_t { kEveryAction, kDoubtfulPieces };

// Effects

struct Capture {
  Piece victim;
  Piece captor;
  Square square;         // Where the victim stood.
  Square captor_square;  // Where the captor stands, unless an earlier effect has taken it away.
  Square spot;           // Where the captor aimed. In en passant that is not `square`.
  unsigned layers;       // By index, those that stuck to the victim.

  bool victim_had(LayerSlot layer) const { return has(layers, layer.index); }
};

// Effects with one trigger run in this order, and then in that of their rules.
enum class Order : std::uint8_t { kRecord, kChange, kDestroy, kRestore, kCount };

template <class Signature>
struct Effect {
  Order order;
  Hook<Signature> run;
};

// Endings

enum class GoalTime : std::uint8_t {
  kAtOnce,     // After every move, even one that is only a part of a turn's effects.
  kTurnStart,  // After those.
  kStalemate,  // When a player has no turn and is not in check.
};

struct GoalTest {
  Ending ending;
  Hook<Winners(const Position&)> winners;
};

// The stretch of a game from one standing of a position to a later one.
struct Repetition {
  Color side;                     // To move in that position.
  ByColor<bool> always_in_check;  // Whenever that side was to move.
};

// For people

// Something that may happen in a game, for a playtest to count and for puzzles to be sorted by.
struct Motif {
  std::string_view label;  // "Self-capture". Empty if it is only a theme.
  std::string_view theme;  // "friendly-fire". Empty if it makes no puzzle.
  bool expected = true;    // The inventor would be surprised if it never happened.
  bool by_loser = false;   // As a theme, it is the loser's doing.
  Hook<std::optional<Color>(const Moment&)> doer;
};

// A piece on `from` that is on its way to `to`.
struct Journey {
  Square from;
  Square to;
};
using Journeys = FixedList<Journey, kMaxSquares>;

struct Hooks {
  struct Layer : LayerInfo {
    LayerSlot slot;
  };
  struct Counter : CounterInfo {
    Slot<Counters> slot;
  };
  struct Demand {
    Scope scope;
    Hook<bool(const Position& before, Action, const Position& after)> holds;
  };

  TraitSet traits = kEveryTrait;

  std::size_t slot_bytes = 0;
  std::size_t long_item_bytes = 0;  // 0 if there is no long list.
  std::vector<Layer> layers;
  std::vector<Counter> counters;
  std::optional<Slot<Counters>> hands;
  std::vector<Hook<std::uint64_t(const Position&, Standing&)>> readers;
  bool reads_whole_board = false;
  std::vector<FenField> fen_fields;
  std::vector<Hook<void(Position&, Strictness)>> fen_checks;
  Hook<Position(const Position&, std::uint64_t seed)> start;

  std::array<Perform, kActionTypeCount> performs;
  std::array<const Rule*, kActionTypeCount> owners{};
  std::vector<Phase> setup_phases;
  std::vector<Phase> phases;
  std::vector<Power> powers;
  std::vector<Hook<SquareSet(const Position&)>> holders;
  std::vector<Offer> offers;
  std::vector<Hook<SquareSet(const Position&, Square, ActionType, SquareSet)>> narrowers;
  std::vector<Generate> filters;
  std::vector<Generate> sieves;
  std::vector<Demand> demands;
  Hook<std::optional<bool>(const Position&, Action)> foresight;
  Hook<bool(const Position&, Color, Square)> shelter;
  Hook<SquareSet(const Position&, Square target, Color, SquareSet occupied)> menace;
  bool passes_when_stuck = false;
  Sequel sequel;
  Slot<Interval> interval;

  Hook<Action(const Position&, Action)> companion;
  Hook<void(Board&, Action, Cause)> travel;
  Hook<void(Board&, Square from, Square victim, Square spot)> capture;
  std::vector<Effect<void(Board&, const Capture&)>> on_capture;
  std::vector<Effect<void(Board&, const Event&)>> on_move;
  std::vector<Effect<void(Board&, const Event&)>> on_promotion;
  std::vector<Effect<void(Board&)>> on_turn_end;
  std::vector<Hook<void(Board&, const Event&)>> trackers;
  Hook<void(const Position&, Journeys&)> journeys;

  std::array<std::vector<GoalTest>, 3> goals;  // By `GoalTime`.
  std::vector<Predicate> signs_of_life;
  Hook<Outcome(const Repetition&)> repetition;
  Hook<std::uint64_t(const Position&)> tally;

  std::vector<Motif> motifs;
  std::vector<FeatureInfo> features;
  std::vector<Hook<void(const Position&, FeatureSink&)>> scans;
  std::vector<Hook<int(int)>> revaluers;
  std::vector<Hook<int(const Position&, Action, bool gives_check)>> bounties;
  std::vector<Hook<SquareSet(const Position&, Color, SquareSet among)>> vitals;
  Predicate blow_is_due;
  Hook<Square(const Position&, Square target, int steps)> quarry;
  Hook<SquareSet(const Position&, SquareSet open_to_other)> king_leeway;
};

}  // namespace heterodox
