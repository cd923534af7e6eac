#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "search/history.hpp"
#include "search/tactics.hpp"

namespace heterodox {

// A node's actions with room to rate them.
struct RatedActions {
  ActionList actions;
  std::array<int, kMaxActions> ratings;
};

// Hands out a node's actions, the most promising first. Most nodes need only the first few, so each group is
// rated only when its time comes.
class Picker {
 public:
  struct Hints {
    Action from_table;
    Action killer;
    History::Context context;
    const Tuning* danger = nullptr;  // With this, the order of quiet actions heeds what the enemy attacks.
  };
  // Which of the quiet actions are wanted.
  enum class Quiets : std::uint8_t { kNone, kPressing, kAll };

  Picker(const Position& position, RatedActions& list, const Tactics& tactics, History& history,
         const Hints& hints)
      : position_(position), list_(list), tactics_(tactics), history_(history), hints_(hints) {}

  // `Action::none()` when there are no more.
  Action next();
  void narrow(Quiets wanted) { wanted_ = std::min(wanted_, wanted); }
  // Whether the quiet action is known to lose nothing at once.
  bool is_out_of_reach(Action action) const {
    return !has(attacked_, action.to()) && !has(attacked_, action.from());
  }
  // How many there are, once the table's action has been given.
  int captures() const { return captures_end_; }
  // Whether the last action was a capture already known not to lose material.
  bool gave_sound_capture() const { return stage_ == Stage::kSoundCaptures; }

 private:
  enum class Stage : std::uint8_t {
    kTable,
    kRateCaptures,
    kSoundCaptures,
    kRateQuiets,
    kQuiets,
    kLosingCaptures
  };

  void rate_captures();
  void rate_quiets();
  void drop_unwanted();
  Action take_best(int end);

  const Position& position_;
  RatedActions& list_;
  const Tactics& tactics_;
  History& history_;
  Hints hints_;
  Stage stage_ = Stage::kTable;
  Quiets wanted_ = Quiets::kAll;
  Quiets listed_ = Quiets::kAll;
  SquareSet attacked_ = ~SquareSet{0};
  // The list becomes: losing captures, used slots, the captures still to come, the quiet actions.
  int losing_end_ = 0;
  int next_losing_ = 0;
  int next_ = 0;
  int captures_end_ = 0;
};

}  // namespace heterodox
