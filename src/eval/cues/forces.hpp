#pragma once

#include <array>

#include "eval/game_facts.hpp"

namespace heterodox {

// What one side attacks.
template <class Bits>
struct Forces {
  Bits pieces = 0;
  Bits attacks = 0;  // By all but the kings.
  Bits king_attacks = 0;
  Bits twice = 0;
  Square king = kNoSquare;  // Of several, the first.
  Bits zone = 0;            // Round that king.
  const std::uint8_t* nearness = nullptr;
  std::array<Bits, kMaxKinds> by_kind;
  Bits beyond_reply = 0;  // Where a capture could not be answered.
  // By nothing, by the pawns, and then by each further kind of `GameFacts::officer_kinds` as well.
  std::array<Bits, kMaxKinds + 2> by_cheapest;

  Bits all_attacks() const { return attacks | king_attacks; }
  Bits escapes(const Forces& enemy) const { return king_attacks & ~pieces & ~enemy.all_attacks(); }
};

// 0 for the side to move, and 1 for the other.
inline int role_of(const Position& position, Color color) { return color == position.side ? 0 : 1; }

}  // namespace heterodox
