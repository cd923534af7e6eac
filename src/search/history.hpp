#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "core/action.hpp"
#include "core/random.hpp"
#include "rules/position.hpp"
#include "search/parameters.hpp"

namespace heterodox {

// A running verdict that stays within `kHistoryLimit`, and follows recent evidence.
class Merit {
 public:
  int value() const { return value_; }
  void add(int bonus) { value_ += bonus - value_ * std::abs(bonus) / tuning::kHistoryLimit; }

 private:
  std::int16_t value_ = 0;
};

// On the largest boards, the far squares of one piece share their deeds with the near ones of the next.
inline constexpr int kDeedsPerPiece = 128;

// Which piece did what where: all that the histories know of an action.
inline int deed_of(const Position& position, Action action) {
  const Piece piece =
      action.does(Deed::kPlace) ? Piece(position.side, action.kind()) : position.at(action.from());
  return (action.travels() ? piece.index() : Piece::kIndexCount + piece.index()) * kDeedsPerPiece +
         action.to();
}
inline constexpr int kDeedCount = 2 * Piece::kIndexCount * kDeedsPerPiece + kMaxSquares;

// What one thread has learnt about which actions succeed, and about where the evaluation errs.
class History {
 public:
  // The tallies of the deeds that follow each of a few earlier ones.
  using Context = std::array<Merit*, 3>;

  // The rows overlap at scattered offsets, so that the table is the same small size for every game.
  Merit* sequels_of(int deed) { return &sequels_[scramble(deed) % kSequelOffsets]; }

  int quiet(const Position& position, Action action, const Context& context) const {
    const int deed = deed_of(position, action);
    return by_squares_[position.side][action.from()][action.to()].value() + context[0][deed].value() +
           context[1][deed].value() + context[2][deed].value() / 2;
  }
  void reward_quiet(const Position& position, Action action, const Context& context, int bonus) {
    reward_squares(position.side, action, bonus);
    for (Merit* sequels : context) sequels[deed_of(position, action)].add(bonus);
  }
  void reward_squares(Color side, Action action, int bonus) {
    by_squares_[side][action.from()][action.to()].add(bonus);
  }
  Merit& capture(const Position& position, Action action) {
    const int victim = position.at(action.to()).index() / 2;
    return captures_[position.at(action.from()).index()][victim][action.to()];
  }

  // Names what a position has in common with others that the evaluation may misjudge alike.
  using Likeness = std::array<std::uint64_t, 3>;

  int correction(Color side, const Likeness& likeness, int weight) const {
    int total = 0;
    for (std::size_t way = 0; way < likeness.size(); ++way) {
      total += errors_[side][way][likeness[way] % kErrorSlots].value();
    }
    return total * weight / kErrorScale;
  }
  void note_error(Color side, const Likeness& likeness, int error, int depth) {
    const int bonus = std::clamp(error * depth * kErrorGain, -kMostErrorBonus, kMostErrorBonus);
    for (std::size_t way = 0; way < likeness.size(); ++way)
      errors_[side][way][likeness[way] % kErrorSlots].add(bonus);
  }

 private:
  static constexpr int kSequelOffsets = 1 << 19;
  static constexpr int kErrorSlots = 8192;
  static constexpr int kErrorScale = 1 << 16;
  static constexpr int kErrorGain = 2;
  static constexpr int kMostErrorBonus = tuning::kHistoryLimit / 4;

  template <class T, int Size>
  using Row = std::array<T, Size>;

  // Rows a power of two apart would compete for the same few lines of the cache.
  using ByTarget = Row<Merit, kMaxSquares + 96>;

  Row<Row<ByTarget, kMaxSquares>, 2> by_squares_{};
  Row<Merit, kSequelOffsets + kDeedCount> sequels_{};
  Row<Row<ByTarget, kMaxKinds + 1>, Piece::kIndexCount> captures_{};
  Row<Row<Row<Merit, kErrorSlots>, 3>, 2> errors_{};
};

}  // namespace heterodox
