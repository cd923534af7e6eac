#include "search/picker.hpp"

#include <limits>
#include <utility>

namespace heterodox {
namespace {

constexpr int kKillerRating = 1 << 20;

}  // namespace

Action Picker::next() {
  ActionList& actions = list_.actions;
  switch (stage_) {
    case Stage::kTable:
      stage_ = Stage::kRateCaptures;
      // Looking it up also proves that it is legal here.
      if (hints_.from_table != Action::none()) {
        if (Action* found = std::ranges::find(actions, hints_.from_table); found != actions.end()) {
          *found = actions.back();
          actions.pop_back();
          return hints_.from_table;
        }
      }
      [[fallthrough]];
    case Stage::kRateCaptures:
      rate_captures();
      stage_ = Stage::kSoundCaptures;
      [[fallthrough]];
    case Stage::kSoundCaptures:
      while (next_ < captures_end_) {
        const Action action = take_best(captures_end_);
        if (tactics_.exchange_gains(position_, action, 0)) return action;
        actions[losing_end_++] = action;
      }
      [[fallthrough]];
    case Stage::kRateQuiets:
      if (wanted_ != listed_) drop_unwanted();
      rate_quiets();
      stage_ = Stage::kQuiets;
      [[fallthrough]];
    case Stage::kQuiets:
      if (wanted_ != listed_) drop_unwanted();
      if (next_ < actions.size()) return take_best(actions.size());
      stage_ = Stage::kLosingCaptures;
      [[fallthrough]];
    case Stage::kLosingCaptures: break;
  }
  return next_losing_ < losing_end_ ? actions[next_losing_++] : Action::none();
}

void Picker::drop_unwanted() {
  listed_ = wanted_;
  int kept = next_;
  for (int index = next_; index < list_.actions.size() && wanted_ != Quiets::kNone; ++index) {
    if (!tactics_.presses(position_, list_.actions[index])) continue;
    list_.actions[kept] = list_.actions[index];
    list_.ratings[kept++] = list_.ratings[index];
  }
  list_.actions.set_end(list_.actions.begin() + kept);
}

void Picker::rate_captures() {
  for (Action& action : list_.actions) {
    if (!tactics_.is_capture(position_, action)) continue;
    list_.ratings[captures_end_] = tuning::kVictimOrderWeight * tactics_.gain(position_, action) +
                                   history_.capture(position_, action).value() / 4;
    std::swap(action, list_.actions[captures_end_++]);
  }
}

void Picker::rate_quiets() {
  const std::span<const Action> quiets(list_.actions.begin() + next_, list_.actions.end());
  if (quiets.empty()) return;
  int* const ratings = &list_.ratings[next_];
  for (std::size_t index = 0; index < quiets.size(); ++index) {
    const Action action = quiets[index];
    ratings[index] =
        action == hints_.killer ? kKillerRating : history_.quiet(position_, action, hints_.context);
  }
  if (quiets[0].has_verb() && tactics_.rate_phase(position_, quiets, ratings)) return;
  if (hints_.danger != nullptr && wanted_ == Quiets::kAll)
    attacked_ = tactics_.rate_dangers(position_, quiets, ratings, *hints_.danger);
}

Action Picker::take_best(int end) {
  // With the place in the low bits, one maximum finds it, and there is no branch to mispredict.
  std::int64_t top = std::numeric_limits<std::int64_t>::min();
  for (int index = next_; index < end; ++index)
    top = std::max(top, std::int64_t{list_.ratings[index]} * kMaxActions - index);
  const int best = static_cast<int>(static_cast<std::uint64_t>(-top) % kMaxActions);
  const Action action = list_.actions[best];
  list_.actions[best] = list_.actions[next_];
  list_.ratings[best] = list_.ratings[next_];
  ++next_;
  return action;
}

}  // namespace heterodox
