#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/bitboard.hpp"
#include "core/piece.hpp"

// What a rule counts for the evaluation, which learns a weight for each term.
namespace heterodox {

// A run of related terms.
struct TermGroup {
  int first = 0;
  int size = 0;

  // The last term stands for all beyond it.
  constexpr int operator[](int index) const { return first + std::min(index, size - 1); }
  constexpr TermGroup then(int next_size) const { return {first + size, next_size}; }
};

// Terms by two numbers. The last row and column stand for all beyond them.
struct TermTable : TermGroup {
  int columns = 1;

  constexpr TermTable() = default;
  constexpr TermTable(TermGroup before, int rows, int column_count)
      : TermGroup(before.then(rows * column_count)), columns(column_count) {}
  constexpr int cell(int row, int column) const {
    return first + std::min(row * columns, size - columns) + std::min(column, columns - 1);
  }
};

// Networks of version 1 store this many terms, each in its fixed place. Those after them are stored by name.
inline constexpr int kFirstNamedTerm = 1060;
inline constexpr int kMaxNamedTerms = 256;

inline constexpr int kBountyForWin = 5000;

// In centipawns, with all the pieces on the board and with none.
struct Guess {
  double opening = 0;
  double ending = 0;

  constexpr Guess operator*(double times) const { return {opening * times, ending * times}; }
  constexpr Guess operator+(Guess other) const { return {opening + other.opening, ending + other.ending}; }
};

struct FeatureInfo {
  std::string name;
  int size = 1;
  std::vector<Guess> guesses;  // The weights until there is a network. Missing ones are 0.
  bool by_value = false;       // There is a term for each kind, and the one guess is times the kind's value.
  int first = -1;              // Its fixed place, if version 1 gave it one.
};

// Play sums the weights of the terms as they come. Training keeps their counts.
class FeatureSink {
 public:
  struct Setting {
    std::span<const int> values;           // By kind, in centipawns.
    std::span<const Kind> kinds_by_value;  // Cheapest first, kings last.
    Color mover;                           // During a setup, the side that will start the game proper.
    bool in_detail;                        // Terms that have no guess are wanted too.
    ByColor<SquareSet> attacked;           // By each side. Empty under the first networks.
  };

  FeatureSink(const Setting& given, const std::int64_t* weights) : setting(given), weights_(weights) {}
  FeatureSink(const Setting& given, int* counts) : setting(given), counts_(counts) {}

  void add(Color color, int term, int times) {
    const int for_white = color == kWhite ? times : -times;
    if (weights_ != nullptr) {
      total_ += weights_[term] * for_white;
    } else {
      counts_[term] += for_white;
    }
  }
  std::int64_t total() const { return total_; }

  const Setting& setting;

 private:
  const std::int64_t* weights_ = nullptr;
  int* counts_ = nullptr;
  std::int64_t total_ = 0;
};

}  // namespace heterodox
