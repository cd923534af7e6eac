#include "search/tactics.hpp"

#include <algorithm>

namespace heterodox {
namespace {

constexpr int kKingInExchange = 5000;
constexpr int kBountyForThreat = 40;

}  // namespace

Tactics::Tactics(const Rules& rules, const GameFacts& facts)
    : rules_(rules),
      facts_(facts),
      has_check_(rules.variant().has_check),
      has_bounties_(!rules.hooks().bounties.empty() || !rules.hooks().vitals.empty()),
      guards_vitals_(!rules.hooks().vitals.empty() && !facts.delayed),
      exchanges_count_(rules.holds(kExchangesCount)) {
  captures_[static_cast<int>(ActionType::kEnPassant)] = true;
  for (const Verb& verb : rules.variant().verbs) captures_[static_cast<int>(verb.type)] = verb.captures;
  for (const Phase& phase : rules.hooks().phases)
    preludes_[static_cast<int>(phase.verb)] = phase.time == PhaseTime::kBeforeMove;
}

int Tactics::worth_on(const Position& position, Square square) const {
  const Piece piece = position.at(square);
  if (!piece) return 0;
  return square == position.kings[piece.color()] ? kKingInExchange : facts_.value(piece);
}

// What is lost with that piece in an exchange, where no bounty is counted.
int Tactics::stake_on(const Position& position, Square square) const {
  const bool is_vital =
      guards_vitals_ && vitals(rules_, position, position.at(square).color(), bit(square)) != 0;
  return is_vital ? kKingInExchange : worth_on(position, square);
}

// Where moves take time: the square of the enemy whom this one takes before he can get away.
Square Tactics::quarry(const Position& position, Action action) const {
  const Square target = action.to();
  if (!has(facts_.in_time[action.from()], target)) return kNoSquare;
  if (may_intercept(position))
    return rules_.hooks().quarry(position, target, has(facts_.beyond_reply[action.from()], target) ? 2 : 1);
  const Piece piece = position.at(target);
  return piece && piece.color() != position.side ? target : kNoSquare;
}

bool Tactics::has_line_to(const Position& position, Piece piece, Action action, Square king) const {
  const SquareSet screens = facts_.between(king, action.to()) & position.filled() & ~bit(action.from());
  return has_kind(facts_.hoppers, piece.kind()) ? count(screens) == 1 : screens == 0;
}

int Tactics::gain_when_made(const Position& position, Action action) const {
  Events events;
  rules_.apply(position, action, scratch_, events);
  const auto worth = [&](Piece piece) {
    if (!piece) return 0;
    const int value = has_kind(rules_.royal_kinds(), piece.kind()) ? kKingInExchange : facts_.value(piece);
    return piece.color() == position.side ? value : -value;
  };
  int gain = 0;
  for (const Event& event : events) gain += worth(event.after) - worth(event.before);
  return gain;
}

int Tactics::material_gain(const Position& position, Action action) const {
  if ((!exchanges_count_ || !action.travels()) && is_capture(position, action))
    return gain_when_made(position, action);
  if (action.type() == ActionType::kEnPassant) return worth_on(position, position.en_passant_victim);
  if (!action.travels() || action.type() == ActionType::kCastle) return 0;
  const int promotion =
      action.promotes() ? facts_.values[action.kind()] - facts_.value(position.at(action.from())) : 0;
  const Square victim = facts_.delayed ? quarry(position, action) : action.to();
  return (victim == kNoSquare ? 0 : worth_on(position, victim)) + promotion;
}

int Tactics::bounty_for_vitals(const Position& position, Action action) const {
  if (!action.travels()) return 0;
  const Piece piece = position.at(action.from());
  const SquareSet aims = facts_.reach(piece, action.to()) | bit(action.to());
  int bounty = 0;
  for (const Square target : each(vitals(rules_, position, opponent(position.side), aims))) {
    if (target == action.to()) return kBountyForWin;
    if (has_line_to(position, piece, action, target)) bounty += kBountyForThreat;
  }
  return bounty;
}

int Tactics::sum_bounties(const Position& position, Action action) const {
  const bool checks = gives_check(position, action);
  int total = rules_.hooks().vitals.empty() ? 0 : bounty_for_vitals(position, action);
  for (const auto& bounty : rules_.hooks().bounties) total += bounty(position, action, checks);
  return total;
}

// `balance` is what the side that has just captured holds beyond its need.
template <class Bits>
bool Tactics::survives_exchange(const Position& position, Action action, int balance) const {
  const Square target = action.to();
  int at_stake = action.kind() != kNoKind ? facts_.values[action.kind()] : stake_on(position, action.from());

  const Bits able = facts_.delayed ? static_cast<Bits>(facts_.in_time[target]) &
                                         (position.ready<Bits>(kWhite) | position.ready<Bits>(kBlack))
                                   : ~Bits{0};
  Bits occupied = (position.filled<Bits>() ^ bit<Bits>(action.from())) | bit<Bits>(target);
  Color last_captor = position.side;
  while (balance < at_stake) {
    const Color captor = opponent(last_captor);
    const Bits attackers = static_cast<Bits>(rules_.attackers(position, target, captor, occupied)) &
                           occupied & able & ~bit<Bits>(target);
    if (!attackers) break;
    if (facts_.relentless && (attackers & static_cast<Bits>(facts_.beyond_reply[target])))
      return captor == position.side;
    const Kind cheapest = *std::ranges::find_if(
        facts_.kinds_by_value, [&](Kind kind) { return (attackers & position.of_kind<Bits>(kind)) != 0; });
    const Square from = first(attackers & position.of_kind<Bits>(cheapest));
    occupied ^= bit<Bits>(from);
    balance = at_stake - balance - 1;
    at_stake = stake_on(position, from);
    last_captor = captor;
  }
  return last_captor == position.side;
}

bool Tactics::exchange_gains(const Position& position, Action action, int threshold) const {
  const int balance = gain(position, action) - threshold;
  const bool takes_king = action.to() == position.kings[opponent(position.side)];
  const bool lands = action.travels() || (action.does(Deed::kPlace) && action.kind() != kNoKind);
  if (balance < 0 || !lands || action.type() == ActionType::kCastle || takes_king || !exchanges_count_)
    return balance >= 0;
  if (facts_.relentless && action.travels() && has(facts_.beyond_reply[action.from()], action.to()) &&
      quarry(position, action) != kNoSquare) {
    return true;
  }
  return facts_.with_bits(
      [&]<class Bits>(Bits) { return survives_exchange<Bits>(position, action, balance); });
}

bool Tactics::king_within_reach(const Position& position) const {
  const Square king = position.kings[position.side];
  if (king == kNoSquare) return false;
  const Color enemy = opponent(position.side);
  const SquareSet able = facts_.in_time[king] & position.ready(enemy);
  return able && (rules_.attackers(position, king, enemy, position.filled()) & able);
}

bool Tactics::vital_is_attacked(const Position& position) const {
  for (const Square square : each(vitals(rules_, position, position.side, position.filled()))) {
    if (rules_.attackers(position, square, opponent(position.side), position.filled()) != 0) return true;
  }
  return false;
}

}  // namespace heterodox
