#pragma once

#include "eval/weights.hpp"

namespace heterodox {

// Which pieces guard and attack which, kind by kind. A mutator changes what such contacts are worth beyond
// any guess, so only a network weighs these terms.
template <class Bits>
class Contacts {
 public:
  Contacts(const Rules& rules, const GameFacts& facts, const Position& position)
      : rules_(rules), facts_(facts), position_(position) {
    for (const Kind kind : facts.kinds_by_value) by_kind_[kWhite][kind] = by_kind_[kBlack][kind] = 0;
  }

  // For each officer, before `scan`.
  void note(Piece piece, Square from, Bits attacks) {
    attacks = effective(from, attacks);
    twice_[piece.color()] |= once_[piece.color()] & attacks;
    once_[piece.color()] |= attacks;
    by_kind_[piece.color()][piece.kind()] |= attacks;
  }

  template <class Sink>
  void scan(Sink& sink) {
    for (const Square from : each(facts_.pawns<Bits>(position_))) note_leaps(from);
    const ByColor<Bits> without_kings = once_;
    for (const Square king : position_.kings) {
      if (king != kNoSquare) note_leaps(king);
    }
    for (const Color color : kColors) {
      scan_pieces(color, sink);
      if (position_.kings[kWhite] == kNoSquare || position_.kings[kBlack] == kNoSquare) continue;
      scan_checks(color, without_kings[opponent(color)], sink);
      scan_distances(color, sink);
    }
  }

 private:
  static Bits narrow(SquareSet squares) { return static_cast<Bits>(squares); }
  Bits pieces(Color color) const { return position_.of_color<Bits>(color); }
  int role(Color color) const { return color == position_.side ? 0 : 1; }

  // Where moves take time, a capture from afar can be dodged, and a piece on its way makes none.
  Bits effective(Square from, Bits attacks) const {
    if (!facts_.delayed) return attacks;
    return has(position_.layer<Bits>(held_layer(position_.at(from).color())), from)
               ? 0
               : attacks & narrow(facts_.near[from]);
  }
  void note_leaps(Square from) {
    note(position_.at(from), from, narrow(facts_.reach(position_.at(from), from)));
  }

  template <class Sink>
  void scan_pieces(Color color, Sink& sink) const {
    const Color enemy = opponent(color);
    const Bits theirs = pieces(enemy);
    const Bits loose = theirs & ~once_[enemy];
    const Bits prey = loose & once_[color];
    const Bits beset = theirs & once_[enemy] & once_[color];
    const Bits outnumbered = beset & twice_[color] & ~twice_[enemy];
    const Bits safe = ~(pieces(color) | once_[enemy]);
    sink.add(color, term::kOutnumbered[role(color)], count(outnumbered));
    sink.add(color, term::kWinnable.cell(role(color), count(prey | outnumbered)), 1);
    for (const Kind kind : facts_.kinds_by_value) {
      const Bits victims = position_.of_kind<Bits>(kind);
      sink.add(enemy, term::kUnguarded[kind], count(victims & loose));
      sink.add(color, term::kPrey.cell(role(color), kind), count(victims & prey));
      sink.add(color, term::kBeset.cell(role(color), kind), count(victims & beset));
      sink.add(color, term::kAssailing.cell(role(color), kind), count(by_kind_[color][kind] & theirs));
      sink.add(color, term::kSafeSquares[kind], count(by_kind_[color][kind] & safe));
    }
  }

  Bits open_to_king(Color color) const {
    const Square king = position_.kings[color];
    return narrow(facts_.reach(position_.at(king), king)) & ~pieces(color) & ~once_[opponent(color)];
  }

  int king_freedom(Color color) const {
    const auto& leeway = rules_.hooks().king_leeway;
    if (!leeway) return count(open_to_king(color));
    return count(open_to_king(color) & narrow(leeway(position_, open_to_king(opponent(color)))));
  }

  template <class Sink>
  void scan_checks(Color color, Bits guarded, Sink& sink) const {
    const Square king = position_.kings[opponent(color)];
    const Bits within_range = facts_.delayed ? narrow(facts_.near[king]) : ~Bits{0};
    const Bits usable = within_range & ~(pieces(color) | guarded);
    const Bits zone = narrow(facts_.king_zone[opponent(color)][king]);
    const int freedom = king_freedom(opponent(color));
    sink.add(color, term::kKingFreedom.cell(role(color), freedom), 1);
    for (const Kind kind : facts_.kinds_by_value) {
      const Bits attacks = by_kind_[color][kind];
      sink.add(color, term::kZoneContact[kind], count(attacks & zone));
      for (const Square from : each(attacks & usable & narrow(facts_.origins(Piece(color, kind), king)))) {
        if (narrow(facts_.between(king, from)) & position_.occupied<Bits>()) continue;
        sink.add(color, term::kCheckOnFreedom.cell(role(color), freedom), 1);
        sink.add(color, term::kCheckBy.cell(role(color), kind), 1);
        break;
      }
    }
  }

  template <class Sink>
  void scan_distances(Color color, Sink& sink) const {
    for (const Square from : each(pieces(color) & ~facts_.pawns<Bits>(position_))) {
      const Kind kind = position_.at(from).kind();
      sink.add(color, term::kFromOwnKing.cell(kind, facts_.distance(position_.kings[color], from)), 1);
      sink.add(color,
               term::kFromEnemyKing.cell(kind, facts_.distance(position_.kings[opponent(color)], from)), 1);
    }
  }

  const Rules& rules_;
  const GameFacts& facts_;
  const Position& position_;
  ByColor<Bits> once_{};
  ByColor<Bits> twice_{};
  ByColor<std::array<Bits, kMaxKinds>> by_kind_;
};

}  // namespace heterodox
