#pragma once

#include <bit>
#include <cstdint>
#include <type_traits>

#include "core/bits256.hpp"
#include "core/geometry.hpp"

// For functions that spend their time counting bits: the oldest x86-64 processors have no instruction for it.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define HETERODOX_COUNTS_BITS [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define HETERODOX_COUNTS_BITS
#endif

namespace heterodox {

// Sets of squares, one bit each. The kernels use the narrowest that fits; all other code uses `SquareSet`.
using Bits64 = std::uint64_t;
using Bits128 = __uint128_t;
using SquareSet = Bits256;

template <class Bits>
inline constexpr int kWordsIn = sizeof(Bits) / 8;

// Calls `use(Bits{})` with the narrowest type that has a bit for each of so many squares.
template <class Use>
[[gnu::always_inline]] inline decltype(auto) with_narrowest_bits(int squares, Use use) {
  if (squares <= 64) return use(Bits64{});
  if (squares <= 128) return use(Bits128{});
  return use(Bits256{});
}

constexpr Bits64 low_word(Bits128 bits) { return static_cast<Bits64>(bits); }
constexpr Bits64 high_word(Bits128 bits) { return static_cast<Bits64>(bits >> 64U); }
constexpr Bits128 join_words(Bits64 low, Bits64 high) { return Bits128{high} << 64U | low; }

// The set whose words are `word(0)`, `word(1)` and so on.
template <class Bits, class Word>
[[gnu::always_inline]] constexpr Bits from_words(Word word) {
  if constexpr (kWordsIn<Bits> == 4) {
    return {word(0), word(1), word(2), word(3)};
  } else if constexpr (kWordsIn<Bits> == 2) {
    return join_words(word(0), word(1));
  } else {
    return word(0);
  }
}

template <class Bits = SquareSet>
constexpr Bits bit(Square square) {
  if constexpr (std::is_same_v<Bits, Bits256>) {
    return from_words<Bits>([square](int word) { return Bits64{square / 64 == word} << square % 64; });
  } else {
    return Bits{1} << square;
  }
}

template <class Bits>
constexpr bool has(Bits bits, Square square) {
  return ((bits >> square) & 1U) != 0;
}
constexpr bool has(const Bits256& bits, Square square) {
  return has(bits.words[square / 64 % 4], square % 64);
}

template <class Bits>
constexpr bool several(Bits bits) {
  return (bits & (bits - 1)) != 0;
}

constexpr int count(Bits64 bits) { return std::popcount(bits); }
constexpr int count(Bits128 bits) { return count(low_word(bits)) + count(high_word(bits)); }
constexpr int count(const Bits256& bits) {
  int total = 0;
  for (const Bits64 word : bits.words) total += word != 0 ? count(word) : 0;
  return total;
}

// The lowest and the highest square of a set that is not empty.
constexpr Square first(Bits64 bits) { return static_cast<Square>(__builtin_ctzll(bits)); }
constexpr Square last(Bits64 bits) { return static_cast<Square>(63 ^ __builtin_clzll(bits)); }
// By masks, since no processor can foresee which word it will be.
constexpr Square first(Bits128 bits) {
  const Bits64 is_high = -Bits64{low_word(bits) == 0};
  return (is_high & 64U) + first(low_word(bits) | (high_word(bits) & is_high));
}
constexpr Square last(Bits128 bits) {
  const Bits64 is_low = -Bits64{high_word(bits) == 0};
  return (~is_low & 64U) + last(high_word(bits) | (low_word(bits) & is_low));
}

constexpr Square first(const Bits256& bits) {
  if (bits.words[0] != 0) return first(bits.words[0]);
  if (bits.words[1] != 0) return 64 + first(bits.words[1]);
  return 128 + first(join_words(bits.words[2], bits.words[3]));
}
constexpr Square last(const Bits256& bits) {
  const Bits128 upper = join_words(bits.words[2], bits.words[3]);
  return upper != 0 ? 128 + last(upper) : last(static_cast<Bits128>(bits));
}

// `for (Square square : each(bits))`, lowest first.
template <class Bits>
struct SquareRange {
  Bits bits;

  constexpr SquareRange begin() const { return *this; }
  constexpr SquareRange end() const { return {0}; }
  constexpr Square operator*() const { return first(bits); }
  constexpr void operator++() { bits &= bits - 1; }
  constexpr bool operator==(const SquareRange&) const = default;
};

// It takes one word at a time, so that a small board's squares cost what they do in a `Bits64`.
template <>
struct SquareRange<Bits256> {
  struct End {};

  Bits256 bits;
  Square base = 0;

  constexpr SquareRange begin() const { return *this; }
  static constexpr End end() { return {}; }
  constexpr Square operator*() const { return base + first(bits.words[0]); }
  constexpr void operator++() { bits.words[0] &= bits.words[0] - 1; }
  // Moves on to the next word that has a square.
  constexpr bool operator!=(End /*end*/) {
    while (bits.words[0] == 0) {
      if (!bits) return false;
      bits = {bits.words[1], bits.words[2], bits.words[3], 0};
      base += 64;
    }
    return true;
  }
};

template <class Bits>
constexpr SquareRange<Bits> each(Bits bits) {
  return {bits};
}

}  // namespace heterodox
