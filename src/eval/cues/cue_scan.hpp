#pragma once

#include "eval/cues/king_cues.hpp"
#include "eval/terms/all_terms.hpp"
#include "eval/terms/mobility.hpp"

namespace heterodox {

// Counts the cues of a position. It reports one to `sink.feed(color, term, count)` if it feeds the hidden
// layer, and otherwise to `sink.add`.
template <class Bits, class Sink>
class CueScan {
 public:
  CueScan(const Rules& rules, const GameFacts& facts, const Position& position, const PawnShape<Bits>& shape,
          Sink& sink)
      : rules_(rules),
        facts_(facts),
        position_(position),
        shape_(shape),
        sink_(sink),
        pawns_(facts.pawns<Bits>(position)),
        royals_(position.of_kinds<Bits>(facts.king_kinds)),
        occupied_(position.filled<Bits>()) {}

  // Written out for each side, so that the colour is a constant in each copy. Returns what each attacks.
  ByColor<Bits> run() {
    if (acting_side(position_) == kWhite) {
      sink_.feed(kWhite, cue::kTempo[0], 1);
    } else {
      sink_.feed(kBlack, cue::kTempo[0], 1);
    }
    if (!facts_.fights) return {};
    find_kings(kWhite);
    find_kings(kBlack);
    scan_officers(kWhite);
    scan_officers(kBlack);
    if (rules_.hooks().king_leeway) limit_kings();
    scan_prospects(kWhite);
    scan_prospects(kBlack);
    return {armies_[kWhite].all_attacks(), armies_[kBlack].all_attacks()};
  }

 private:
  static constexpr int kMostSquaresWhenCramped = 2;
  static constexpr int kUsualKingDistance = 3;

  // Sums over the pieces of one kind.
  struct Tally {
    Bits attacks = 0;
    int mobility = 0;
    int cramped = 0;
    int zone_attackers = 0;
    int near_enemy_king = 0;
    int near_own_king = 0;
  };

  static Bits narrow(const SquareSet& squares) { return static_cast<Bits>(squares); }

  int nearness(Color color, Square square) const { return armies_[color].nearness[square]; }

  void find_kings(Color color) {
    Forces<Bits>& army = armies_[color];
    army.pieces = position_.of_color<Bits>(color);
    const Bits kings = royals_ & army.pieces;
    army.king = kings != 0 ? first(kings) : kNoSquare;
    army.nearness = facts_.nearness_to(army.king);
    if (kings == 0) return;
    for (const Square king : each(kings)) army.king_attacks |= narrow(facts_.reach(position_.at(king), king));
    army.zone = narrow(facts_.king_zone[color][army.king]) | army.king_attacks;
  }

  Tally tally_officers(Piece piece, Bits officers) {
    const Color color = piece.color();
    const Color enemy = opponent(color);
    Forces<Bits>& army = armies_[color];
    const Bits useful = ~(((pawns_ | royals_) & army.pieces) | shape_.attacks[enemy]);
    Tally tally;
    for (const Square from : each(officers)) {
      Bits attacks = facts_.sketch.attacks(rules_, position_, piece, from, occupied_);
      const int squares = count(attacks & useful);
      tally.mobility += mobility_steps(squares) - facts_.usual_mobility[piece.kind()];
      tally.cramped += squares <= kMostSquaresWhenCramped;
      tally.zone_attackers += (attacks & armies_[enemy].zone) != 0;
      tally.near_enemy_king += nearness(enemy, from);
      tally.near_own_king += nearness(color, from);
      // Where moves take time, a capture from afar can be dodged, and a piece on its way makes none.
      if (facts_.delayed) {
        attacks &= has(position_.ready<Bits>(color), from) ? narrow(facts_.in_time[from]) : Bits{0};
        army.beyond_reply |= attacks & narrow(facts_.beyond_reply[from]);
      }
      army.twice |= army.attacks & attacks;
      army.attacks |= attacks;
      tally.attacks |= attacks;
    }
    return tally;
  }

  void scan_officers(Color color) {
    Forces<Bits>& army = armies_[color];
    const Bits light = narrow(facts_.light_squares);
    const Bits own_pawns = pawns_ & army.pieces;
    const int lean_of_pawns = 2 * count(own_pawns & light) - count(own_pawns);
    const Bits open = ~shape_.files[color] & ~shape_.files[opponent(color)];
    const Bits half_open = ~shape_.files[color] & shape_.files[opponent(color)];
    army.by_cheapest[0] = 0;
    army.by_cheapest[1] = army.attacks = shape_.attacks[color];
    int done = 1;
    for (const Kind kind : facts_.officer_kinds) {
      army.by_kind[kind] = 0;
      if (const Bits officers = position_.of_kind<Bits>(kind) & army.pieces; officers != 0) {
        const Tally tally = tally_officers(Piece(color, kind), officers);
        army.by_kind[kind] = tally.attacks;
        sink_.feed(color, cue::kMobility.of(kind), tally.mobility);
        sink_.feed(color, cue::kZoneAttackers.of(kind), tally.zone_attackers);
        sink_.feed(color, cue::kNearEnemyKing.of(kind), tally.near_enemy_king);
        sink_.add(color, cue::kNearOwnKing.of(kind), tally.near_own_king);
        sink_.add(color, cue::kCramped.of(kind), tally.cramped);
        sink_.add(color, cue::kOpenFile.of(kind), count(officers & open));
        sink_.add(color, cue::kHalfOpenFile.of(kind), count(officers & half_open));
        sink_.add(color, cue::kOutpost.of(kind), count(officers & shape_.outposts[color]));
        sink_.add(color, cue::kPair.of(kind), several(officers));
        sink_.add(color, cue::kPawnsOnColour.of(kind),
                  lean_of_pawns * (2 * count(officers & light) - count(officers)));
      }
      army.by_cheapest[++done] = army.attacks;
    }
    army.twice |= army.attacks & army.king_attacks;
  }

  // A king neither guards nor threatens a square that it may not go to.
  void limit_kings() {
    auto& [white, black] = armies_;
    if (white.king == kNoSquare || black.king == kNoSquare) return;
    const Bits open_to_white = white.escapes(black);
    white.king_attacks &= narrow(rules_.hooks().king_leeway(position_, black.escapes(white)));
    black.king_attacks &= narrow(rules_.hooks().king_leeway(position_, open_to_white));
  }

  void scan_prospects(Color color) {
    scan_threats(color);
    scan_runners(color);
    if (armies_[opponent(color)].king != kNoSquare)
      KingCues<Bits, Sink>(rules_, facts_, position_, armies_, color, sink_).scan(shape_, pawns_);
  }

  void scan_threats(Color color) {
    const Forces<Bits>& ours = armies_[color];
    const Forces<Bits>& theirs = armies_[opponent(color)];
    const int role = role_of(position_, color);
    const Bits unguarded = ~theirs.all_attacks();
    const Bits outnumbered = ours.twice & ~theirs.twice;
    int winnable = 0;
    const Bits standing = facts_.relentless ? position_.ready<Bits>(opponent(color)) : theirs.pieces;
    for (const Square target : each(ours.all_attacks() & standing & ~royals_)) {
      const Kind victim = position_.at(target).kind();
      const cue::Plight plight =
          has(ours.by_cheapest[facts_.lesser_kinds[victim]] | ours.beyond_reply, target) ? cue::kUnderLesser
          : has(unguarded, target)                                                       ? cue::kUnguarded
          : has(outnumbered, target)                                                     ? cue::kOutnumbered
                                                                                         : cue::kGuarded;
      sink_.feed(color, cue::kThreat.of(victim, cue::kRoles * plight + role), 1);
      winnable += plight <= cue::kUnguarded && !has(pawns_, target);
    }
    if (winnable > 1) sink_.feed(color, cue::kDoubleThreat[role], 1);

    const Bits held = ours.attacks & (unguarded | (outnumbered & ~shape_.attacks[opponent(color)]));
    sink_.feed(color, cue::kLooseOfficers[0], count(ours.pieces & ~pawns_ & ~royals_ & ~ours.all_attacks()));
    sink_.feed(color, cue::kControl[0], count(held & ~ours.pieces));
    sink_.feed(color, cue::kInroads[0], count(held & narrow(facts_.far_half[color])));
    sink_.feed(color, cue::kContested[0], count(ours.attacks & ~unguarded & ~occupied_ & ~held));
  }

  void scan_runners(Color color) {
    const Color enemy = opponent(color);
    const Forces<Bits>& theirs = armies_[enemy];
    const Bits own_pawns = pawns_ & armies_[color].pieces;
    const Bits stops = color == kWhite ? own_pawns << facts_.board.files : own_pawns >> facts_.board.files;
    sink_.feed(color, cue::kBlockedPawns[0], count(stops & theirs.pieces));
    const bool has_only_king = (theirs.pieces & ~pawns_ & ~royals_) == 0 && theirs.king != kNoSquare;
    for (const Square square : each(shape_.passed & own_pawns)) {
      const int to_go = facts_.ranks_to_go[color][square];
      const Bits path = narrow(facts_.ahead[color][square]) & narrow(facts_.file[square]);
      if (path == 0) continue;
      const Square next = color == kWhite ? first(path) : last(path);
      sink_.feed(color, cue::kRunner[to_go], 1);
      sink_.add(color, cue::kRunnerBlocked[to_go], has(occupied_, next));
      sink_.add(color, cue::kRunnerFree[to_go], !has(occupied_ | theirs.all_attacks(), next));
      sink_.add(color, cue::kRunnerOwnKing[to_go], kUsualKingDistance - nearness(color, next));
      sink_.add(color, cue::kRunnerEnemyKing[to_go], kUsualKingDistance - nearness(enemy, next));
      if (!has_only_king || (path & occupied_) != 0) continue;
      const Square end = color == kWhite ? last(path) : first(path);
      if (facts_.distance(theirs.king, end) > count(path) + role_of(position_, color))
        sink_.feed(color, cue::kUnstoppable[0], 1);
    }
  }

  const Rules& rules_;
  const GameFacts& facts_;
  const Position& position_;
  const PawnShape<Bits>& shape_;
  Sink& sink_;
  Bits pawns_;
  Bits royals_;
  Bits occupied_;
  ByColor<Forces<Bits>> armies_;
};

}  // namespace heterodox
