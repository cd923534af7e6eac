#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "eval/attack_sketch.hpp"

namespace heterodox {

// The phase runs from this, with all the pieces of the start, down to 0.
inline constexpr int kOpeningPhase = 256;
inline constexpr int kFarFromKing = 5;

// Those of a side's pieces on these squares whose loss would lose it the game, by some rule's word.
inline SquareSet vitals(const Rules& rules, const Position& position, Color color, SquareSet among) {
  SquareSet found = 0;
  for (const auto& named : rules.hooks().vitals) found |= named(position, color, among);
  return found;
}

// Tables that evaluation and search derive once from a game's rules.
class GameFacts {
 public:
  explicit GameFacts(const Rules& rules);

  int value(Piece piece) const { return values[piece.kind()]; }
  // Where the piece could capture on an empty board.
  SquareSet reach(Piece piece, Square from) const { return reach_[piece.index()][from]; }
  // From where it could capture on `to` on an empty board.
  SquareSet origins(Piece piece, Square to) const { return origins_[piece.index()][to]; }
  // The squares that a straight ride from one to the other lands on.
  SquareSet between(Square from, Square to) const { return between_[from][to]; }
  int distance(Square from, Square to) const { return distances_[from][to]; }
  // By square: from `kFarFromKing` where the king stands down to 0, as it is everywhere for `kNoSquare`.
  const std::uint8_t* nearness_to(Square king) const {
    return nearness_[std::min<int>(king, squares)].data();
  }
  int phase(int material) const {
    return std::min(kOpeningPhase, material * kOpeningPhase / opening_material_);
  }
  // Calls `use(Bits{})` with the narrowest type that fits the board.
  template <class Use>
  [[gnu::always_inline]] decltype(auto) with_bits(Use use) const {
    return with_narrowest_bits(squares, use);
  }
  template <class Bits = SquareSet>
  Bits pawns(const Position& position) const {
    Bits all = 0;
    for (const Kind kind : pawn_kinds) all |= position.of_kind<Bits>(kind);
    return all;
  }

  Geometry board;
  int squares;
  bool fights;      // Pieces capture each other.
  bool by_number;   // Pieces are used up turn by turn, so their number counts for more than their kinds.
  bool delayed;     // Moves take time.
  bool relentless;  // And they go on in the opponent's turns.
  bool must_mate;   // A lead is worth nothing without the pieces to hunt a king down.
  AttackSketch sketch;

  // The royal kinds. In a game with none, each side's weakest short-range piece that is vital from the start.
  KindSet king_kinds = 0;
  FixedList<Kind, kMaxKinds> pawn_kinds;
  FixedList<Kind, kMaxKinds> officer_kinds;   // Neither kings nor pawn-like. Cheapest first.
  FixedList<Kind, kMaxKinds> kinds_by_value;  // Cheapest first, kings last.
  std::array<int, kMaxKinds> values;
  std::array<int, kMaxKinds> phase_material{};
  // How many groups are clearly cheaper than that kind: the pawns, and then each of `officer_kinds`.
  std::array<std::uint8_t, kMaxKinds> lesser_kinds{};
  std::array<int, kMaxKinds> usual_mobility{};  // In `mobility_steps`.
  KindSet hoppers = 0;                          // They capture only over a screen.

  SquareSet light_squares = 0;
  ByColor<SquareSet> far_half{};
  BySquare<std::uint8_t> from_centre{};  // In files and ranks.

  ByColor<BySquare<Square>> seen_by{};  // The square as White would see it in that side's place.
  // Ranks between a pawn and its promotion, from 1.
  ByColor<BySquare<std::uint8_t>> ranks_to_go{};
  BySquare<SquareSet> file{};
  BySquare<SquareSet> neighbour_files{};
  BySquare<SquareSet> beside{};
  BySquare<SquareSet> near{};  // Within two squares.
  // Where moves take time, a capture from farther off than this gives its victim time to leave.
  BySquare<SquareSet> in_time{};
  // Of those, the ones that land in the victim's turn. The captor then moves first, and is not taken back.
  BySquare<SquareSet> beyond_reply{};
  ByColor<BySquare<SquareSet>> ahead{};  // All ranks in front.
  ByColor<BySquare<SquareSet>> king_zone{};
  ByColor<BySquare<SquareSet>> king_shelter{};

 private:
  void find_kings(const Rules& rules);
  void sort_kinds(const Variant& variant);
  void study_kind(const Variant& variant, Kind kind);
  void locate(Square square);
  void measure_opening(const Variant& variant);
  void trace_routes(const Variant& variant, Piece piece);
  void relate(Square from, Square to);
  void measure_promotion(const Variant& variant, Color color, Square from);

  int opening_material_ = 1;
  std::vector<BySquare<SquareSet>> reach_;
  std::vector<BySquare<SquareSet>> origins_;
  std::vector<BySquare<SquareSet>> between_;
  std::vector<BySquare<std::uint8_t>> distances_;
  std::vector<BySquare<std::uint8_t>> nearness_;
};

}  // namespace heterodox
