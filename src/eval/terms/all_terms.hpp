#pragma once

#include "eval/terms/activity.hpp"
#include "eval/terms/pawns.hpp"

namespace heterodox {

// Whose turn the evaluation takes it to be. A setup is judged by the game that White will start from it.
inline Color acting_side(const Position& position) {
  return position.setup_turn != 0 ? kWhite : position.side;
}

// Every term but those of `scan_pawns` and the rules' own. In an orthodox game the contacts would not repay
// their time.
template <class Bits, class Sink>
void scan_terms(const Rules& rules, const GameFacts& facts, const Position& position,
                const PawnShape<Bits>& shape, bool with_contacts, Sink& sink) {
  sink.add(acting_side(position), term::kTempo[0], 1);
  if (!facts.fights) return;
  if (with_contacts) {
    Contacts<Bits> contacts(rules, facts, position);
    ActivityScan<Bits, Sink>(rules, facts, position, shape, &contacts, sink).run();
    contacts.scan(sink);
  } else {
    ActivityScan<Bits, Sink>(rules, facts, position, shape, nullptr, sink).run();
  }
}

// `target` is the weights to sum, or the counts to add to.
template <class Target>
std::int64_t scan_rule_features(const Rules& rules, const GameFacts& facts, const Position& position,
                                bool with_contacts, const ByColor<SquareSet>& attacked, Target* target) {
  const FeatureSink::Setting setting{facts.values, facts.kinds_by_value, acting_side(position), with_contacts,
                                     attacked};
  FeatureSink sink(setting, target);
  for (const auto& scan : rules.hooks().scans) scan(position, sink);
  return sink.total();
}

inline constexpr int kFullScale = 16;

// How much of its advantage `leader` can expect to turn into a win, out of `kFullScale`. A king is hard to
// mate without pawns and with less than a rook's worth in hand.
template <class Bits>
int winning_scale(const GameFacts& facts, const Position& position, Color leader) {
  constexpr int kWinningMargin = 400;
  constexpr int kScaleWithOnePiece = 1;
  constexpr int kScaleWithSeveral = 5;
  const Bits ours = position.of_color<Bits>(leader);
  if (!facts.must_mate || (facts.pawns<Bits>(position) & ours)) return kFullScale;
  int margin = 0;
  for (const Square square : each(position.occupied<Bits>() & ~facts.pawns<Bits>(position))) {
    margin += facts.value(position.at(square)) * (has(ours, square) ? 1 : -1);
  }
  if (margin >= kWinningMargin) return kFullScale;
  return count(ours) <= 2 ? kScaleWithOnePiece : kScaleWithSeveral;
}

}  // namespace heterodox
