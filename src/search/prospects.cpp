// The judgements of `Tactics` that look at all that a side attacks.
#include <algorithm>

#include "search/tactics.hpp"

namespace heterodox {
namespace {

// On the scale of the history tallies.
constexpr int kSacrificePerCentipawn = -120;
constexpr int kSacrificeOfHangingPiece = 14000;
constexpr int kSacrificeOfAttackedPiece = 2500;
constexpr int kSacrificeOfWinningAttacker = -30000;
constexpr int kSacrificeOfAttacker = -5000;
constexpr int kSacrificeOfDefender = -5000;
constexpr int kSacrificeUncoveringWin = 24000;
constexpr int kSacrificeUncoveringAttack = 2000;

}  // namespace

template <class Bits>
Bits Tactics::attacks_of(const Position& position, Square from) const {
  return facts_.sketch.attacks(rules_, position, position.at(from), from, position.filled<Bits>());
}

template <class Bits>
Tactics::Cover<Bits> Tactics::cover_of(const Position& position, Color color) const {
  Cover<Bits> cover;
  for (const Square from : each(position.of_color<Bits>(color))) cover.add(attacks_of<Bits>(position, from));
  return cover;
}

template <class Bits, class Visit>
void Tactics::for_each_screen(const Position& position, Square from, Bits attacks, Visit visit) const {
  const Bits theirs = position.of_color<Bits>(opponent(position.side));
  for (const Square target :
       each(static_cast<Bits>(facts_.reach(position.at(from), from)) & theirs & ~attacks)) {
    const Bits screens = static_cast<Bits>(facts_.between(from, target)) & position.filled<Bits>();
    if (!several(screens) && (screens & ~theirs)) visit(screens, target);
  }
}

template <class Bits>
bool Tactics::finds_prey(const Position& position) const {
  const Color enemy = opponent(position.side);
  Cover<Bits> ours;
  for (const Square from : each(position.of_color<Bits>(position.side))) {
    const Bits attacks = attacks_of<Bits>(position, from);
    ours.add(attacks);
    for_each_screen(position, from, attacks, [&](Bits, Square target) { ours.add(bit<Bits>(target)); });
  }
  const Bits targets = ours.once & position.of_color<Bits>(enemy);
  if (!targets) return false;
  const Cover<Bits> theirs = cover_of<Bits>(position, enemy);
  return (targets & (~theirs.once | (ours.twice & ~theirs.twice))) != 0;
}

bool Tactics::has_prey(const Position& position) const {
  return facts_.with_bits([&]<class Bits>(Bits) { return finds_prey<Bits>(position); });
}

// The piece to give up is one that would be lost anyway, or that masks a capture; never one that can capture.
template <class Bits>
void Tactics::rate_sacrifices(const Position& position, std::span<const Action> actions, int* ratings) const {
  const Bits ours = position.of_color<Bits>(position.side);
  const Bits theirs = position.of_color<Bits>(opponent(position.side));
  BySquare<Bits> attacks;
  const Bits attacked = cover_of<Bits>(position, opponent(position.side)).once;
  const Bits loose = theirs & ~attacked;
  Bits defended = 0;
  Bits masks_win = 0;
  Bits masks_attack = 0;
  for (const Square from : each(ours)) {
    defended |= attacks[from] = attacks_of<Bits>(position, from);
    for_each_screen(position, from, attacks[from], [&](Bits screen, Square target) {
      (has(loose, target) ? masks_win : masks_attack) |= screen;
    });
  }
  for (const Action action : actions) {
    const Square square = action.from();
    int rating = kSacrificePerCentipawn * facts_.value(position.at(square));
    if (has(attacked, square))
      rating += has(defended, square) ? kSacrificeOfAttackedPiece : kSacrificeOfHangingPiece;
    if (attacks[square] & theirs)
      rating += (attacks[square] & loose) ? kSacrificeOfWinningAttacker : kSacrificeOfAttacker;
    if (attacks[square] & ours & attacked) rating += kSacrificeOfDefender;
    if (has(masks_win, square)) rating += kSacrificeUncoveringWin;
    if (has(masks_attack, square)) rating += kSacrificeUncoveringAttack;
    *ratings++ += rating;
  }
}

bool Tactics::rate_phase(const Position& position, std::span<const Action> actions, int* ratings) const {
  const std::vector<Phase>& phases = rules_.hooks().phases;
  const auto phase = std::ranges::find(phases, actions.front().type(), &Phase::verb);
  if (phase == phases.end()) return false;
  if (phase->rate) {
    phase->rate(position, actions, ratings);
  } else if (actions.front().does(Deed::kGiveUp)) {
    facts_.with_bits([&]<class Bits>(Bits) { rate_sacrifices<Bits>(position, actions, ratings); });
  }
  return true;
}

template <class Bits>
Bits Tactics::rate_by_attacks(const Position& position, std::span<const Action> actions, int* ratings,
                              const Tuning& tuning) const {
  const Bits theirs = position.of_color<Bits>(opponent(position.side));
  Bits attacked = 0;
  const auto add_attacks = [&](Bits pieces) {
    for (const Square from : each(pieces & theirs)) attacked |= attacks_of<Bits>(position, from);
    return attacked;
  };
  std::array<Bits, kMaxKinds + 2> by_cheapest;  // As `GameFacts::lesser_kinds` counts them.
  Bits* next = by_cheapest.data();
  *next++ = 0;
  *next++ = add_attacks(facts_.pawns<Bits>(position));
  for (const Kind kind : facts_.officer_kinds) *next++ = add_attacks(position.of_kind<Bits>(kind));
  add_attacks(position.of_kinds<Bits>(facts_.king_kinds));

  for (const Action action : actions) {
    const bool travels = action.travels();
    const Kind kind = travels ? position.at(action.from()).kind() : action.kind();
    if (kind != kNoKind) {
      const auto escapes = [&](Bits reach) {
        return (travels & has(reach, action.from())) - has(reach, action.to());
      };
      *ratings +=
          facts_.values[kind] * (tuning.order_of_peril * escapes(by_cheapest[facts_.lesser_kinds[kind]]) +
                                 tuning.order_of_contact * escapes(attacked));
      if (presses(position, action) && !has(attacked, action.to())) *ratings += tuning.order_of_check;
    }
    ++ratings;
  }
  return attacked;
}

SquareSet Tactics::rate_dangers(const Position& position, std::span<const Action> actions, int* ratings,
                                const Tuning& tuning) const {
  return facts_.with_bits([&]<class Bits>(Bits) -> SquareSet {
    return rate_by_attacks<Bits>(position, actions, ratings, tuning);
  });
}

}  // namespace heterodox
