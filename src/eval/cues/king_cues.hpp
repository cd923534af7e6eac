#pragma once

#include "eval/cues/cues.hpp"
#include "eval/cues/forces.hpp"
#include "eval/terms/pawns.hpp"

namespace heterodox {

// How one side presses on the other's king, and how that king is placed to bear it.
template <class Bits, class Sink>
class KingCues {
 public:
  KingCues(const Rules& rules, const GameFacts& facts, const Position& position,
           const ByColor<Forces<Bits>>& armies, Color attacker, Sink& sink)
      : rules_(rules),
        facts_(facts),
        position_(position),
        attack_(armies[attacker]),
        defence_(armies[opponent(attacker)]),
        color_(attacker),
        role_(role_of(position, attacker)),
        king_(defence_.king),
        occupied_(position.filled<Bits>()),
        sink_(sink) {}

  void scan(const PawnShape<Bits>& shape, Bits pawns) {
    const Color owner = opponent(color_);
    const Bits guards = narrow(rules_.neighbours(king_)) & defence_.pieces;
    const Bits shelter = narrow(facts_.king_shelter[owner][king_]) & pawns;
    const Bits files = narrow(facts_.beside[king_]) | bit<Bits>(king_);
    sink_.feed(owner, cue::kFreedom[count(defence_.escapes(attack_))], 1);
    sink_.feed(owner, cue::kShelter[count(shelter & defence_.pieces)], 1);
    sink_.feed(owner, cue::kBareFiles[0], count(files & ~shape.files[owner]));
    sink_.feed(owner, cue::kGuards[0], count(guards));

    const Bits pressed = defence_.zone & attack_.all_attacks();
    sink_.feed(color_, cue::kFlightsCovered[0], count(pressed & defence_.king_attacks));
    sink_.feed(color_, cue::kZoneDoubled[0], count(pressed & attack_.twice));
    sink_.feed(color_, cue::kZoneWeak[0], count(pressed & ~defence_.attacks));
    sink_.feed(color_, cue::kGuardsAttacked[role_], count(guards & attack_.attacks));
    sink_.feed(color_, cue::kStorm[0], count(narrow(facts_.near[king_]) & pawns & attack_.pieces));
    scan_checks();
    if (rules_.hooks().hands) scan_drops();
    if (!several(defence_.pieces) && several(attack_.pieces) && attack_.king != kNoSquare) {
      sink_.add(color_, cue::kChase[0],
                facts_.board.files - facts_.distance(king_, attack_.king) + facts_.from_centre[king_]);
    }
  }

 private:
  static Bits narrow(const SquareSet& squares) { return static_cast<Bits>(squares); }

  Bits screens(Square from) const { return narrow(facts_.between(king_, from)) & occupied_; }

  // Whether the kind would give check from one of these squares, which must be among its origins.
  bool checks_from(Kind kind, Bits squares) const {
    const int wanted = has_kind(facts_.hoppers, kind) ? 1 : 0;
    for (const Square from : each(squares)) {
      if (count(screens(from)) == wanted) return true;
    }
    return false;
  }

  void scan_checks() {
    // The king cannot take a piece that another one guards.
    const Bits safe = ~defence_.attacks & (~defence_.king_attacks | attack_.twice);
    const Bits in_time = facts_.delayed ? narrow(facts_.in_time[king_]) : ~Bits{0};
    int risky = 0;
    Bits safe_checks = 0;
    for (const Kind kind : facts_.officer_kinds) {
      const Bits origins = narrow(facts_.origins(Piece(color_, kind), king_));
      for (const Square from : each(origins & position_.of_kind<Bits>(kind) & attack_.pieces)) {
        const Bits between = screens(from);
        const int way = count(between) != 1 ? 2 : (between & attack_.pieces) != 0 ? 1 : 0;
        sink_.feed(color_, cue::kAimsAtKing[way], 1);
      }
      const Bits reached = origins & in_time & attack_.by_kind[kind] & ~attack_.pieces;
      if (reached == 0) continue;
      if (checks_from(kind, reached & safe)) {
        sink_.feed(color_, cue::kSafeCheck.of(kind, role_), 1);
        safe_checks |= reached & safe;
      } else {
        risky += checks_from(kind, reached & ~safe) ? 1 : 0;
      }
    }
    sink_.feed(color_, cue::kRiskyChecks[role_], risky);
    if (safe_checks != 0 && (safe_checks & narrow(rules_.neighbours(king_))) != 0)
      sink_.feed(color_, cue::kContactCheck[role_], 1);
  }

  void scan_drops() {
    const Bits safe = ~occupied_ & ~defence_.attacks & (~defence_.king_attacks | attack_.all_attacks());
    for (const Kind kind : facts_.kinds_by_value) {
      const Piece piece(color_, kind);
      if (rules_.in_hand(position_, piece) > 0 &&
          checks_from(kind, narrow(facts_.origins(piece, king_)) & safe))
        sink_.feed(color_, cue::kDropCheck.of(kind, role_), 1);
    }
  }

  const Rules& rules_;
  const GameFacts& facts_;
  const Position& position_;
  const Forces<Bits>& attack_;
  const Forces<Bits>& defence_;
  Color color_;
  int role_;
  Square king_;
  Bits occupied_;
  Sink& sink_;
};

}  // namespace heterodox
