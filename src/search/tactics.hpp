#pragma once

#include <span>

#include "eval/game_facts.hpp"
#include "rules/rules.hpp"
#include "search/parameters.hpp"

namespace heterodox {

// Quick judgements of single actions, made without searching. For one thread.
class Tactics {
 public:
  Tactics(const Rules& rules, const GameFacts& facts);

  // Whether it wins material at once. Where moves take time, one from afar is only a threat.
  bool is_capture(const Position& position, Action action) const {
    if (captures_[static_cast<int>(action.type())]) return true;
    if (!action.travels()) return false;
    if (facts_.delayed) {
      return has(facts_.in_time[action.from()], action.to()) &&
             (action.promotes() || quarry(position, action) != kNoSquare);
    }
    const Piece victim = position.at(action.to());
    return (victim && victim.color() != position.side) || action.promotes();
  }
  // Whether a move to an empty square might meet an enemy there.
  bool may_intercept(const Position& position) const {
    return facts_.relentless && position.layer(held_layer(opponent(position.side))) != 0;
  }
  // Whether the piece that is moved or dropped will attack the king. It overlooks the checks that are
  // uncovered.
  bool gives_check(const Position& position, Action action) const {
    const Square king = position.kings[opponent(position.side)];
    if (king == kNoSquare || facts_.delayed || !(action.travels() || action.does(Deed::kPlace))) return false;
    const Piece piece =
        action.kind() != kNoKind ? Piece(position.side, action.kind()) : position.at(action.from());
    return piece && has(facts_.origins(piece, king), action.to()) &&
           has_line_to(position, piece, action, king);
  }
  // What it wins besides material, by the rules' own guess.
  int bounty(const Position& position, Action action) const {
    return has_bounties_ ? sum_bounties(position, action) : 0;
  }
  bool has_bounties() const { return has_bounties_; }
  bool presses(const Position& position, Action action) const {
    return gives_check(position, action) || bounty(position, action) > 0;
  }
  // Whether a move must follow it.
  bool is_prelude(Action action) const { return preludes_[static_cast<int>(action.type())]; }
  // What it wins, before any reply.
  int gain(const Position& position, Action action) const {
    return material_gain(position, action) + bounty(position, action);
  }
  // Whether it gains at least `threshold` once both sides have made their best captures on its target.
  bool exchange_gains(const Position& position, Action action, int threshold) const;

  // In check or, in a game without check, open to a capture that would be too quick to dodge. So it is
  // with any piece that some rule calls vital.
  bool in_danger(const Position& position) const {
    return (has_check_ ? rules_.in_check(position, position.side) : king_within_reach(position)) ||
           (guards_vitals_ && vital_is_attacked(position));
  }
  // Whether a piece is about to be lost, whatever the mover does.
  bool blow_is_due(const Position& position) const {
    return rules_.hooks().blow_is_due && rules_.hooks().blow_is_due(position);
  }

  // Whether some enemy piece has more attackers than defenders, once a screen is out of the way.
  bool has_prey(const Position& position) const;
  // Adds to `ratings[i]` how promising `actions[i]` looks. False unless they are the actions of a phase.
  bool rate_phase(const Position& position, std::span<const Action> actions, int* ratings) const;
  // The same for quiet moves, by the checks that they give and the attacks that they leave or meet. Returns
  // the squares that the enemy attacks.
  SquareSet rate_dangers(const Position& position, std::span<const Action> actions, int* ratings,
                         const Tuning& tuning) const;

 private:
  // The squares that one side attacks.
  template <class Bits>
  struct Cover {
    Bits once = 0;
    Bits twice = 0;

    void add(Bits attacks) {
      twice |= once & attacks;
      once |= attacks;
    }
  };

  template <class Bits>
  bool survives_exchange(const Position& position, Action action, int balance) const;
  template <class Bits>
  bool finds_prey(const Position& position) const;
  template <class Bits>
  Bits attacks_of(const Position& position, Square from) const;
  template <class Bits>
  Cover<Bits> cover_of(const Position& position, Color color) const;
  // Calls `visit(screen, target)` where a piece, with these `attacks`, is kept from an enemy by one friend.
  template <class Bits, class Visit>
  void for_each_screen(const Position& position, Square from, Bits attacks, Visit visit) const;
  bool king_within_reach(const Position& position) const;
  bool vital_is_attacked(const Position& position) const;
  int bounty_for_vitals(const Position& position, Action action) const;
  template <class Bits>
  void rate_sacrifices(const Position& position, std::span<const Action> actions, int* ratings) const;
  template <class Bits>
  Bits rate_by_attacks(const Position& position, std::span<const Action> actions, int* ratings,
                       const Tuning& tuning) const;
  int material_gain(const Position& position, Action action) const;
  int sum_bounties(const Position& position, Action action) const;
  bool has_line_to(const Position& position, Piece piece, Action action, Square king) const;
  int gain_when_made(const Position& position, Action action) const;
  Square quarry(const Position& position, Action action) const;
  int worth_on(const Position& position, Square square) const;
  int stake_on(const Position& position, Square square) const;

  const Rules& rules_;
  const GameFacts& facts_;
  bool has_check_;
  bool has_bounties_;
  bool guards_vitals_;
  bool exchanges_count_;
  // By type of action.
  std::array<bool, kActionTypeCount> captures_{};
  std::array<bool, kActionTypeCount> preludes_{};
  // A new position must be cleared for the largest board, which takes longer than a move.
  mutable Position scratch_;
};

}  // namespace heterodox
