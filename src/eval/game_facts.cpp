#include "eval/game_facts.hpp"

#include <algorithm>
#include <cstdlib>
#include <numeric>
#include <tuple>

#include "eval/piece_values.hpp"
#include "eval/terms/mobility.hpp"
#include "notation/fen.hpp"

namespace heterodox {

GameFacts::GameFacts(const Rules& rules)
    : board(rules.variant().board),
      squares(board.squares()),
      fights(rules.holds(kPiecesFight)),
      by_number(!rules.holds(kPiecesLast)),
      delayed(!rules.holds(kMovesAreInstant)),
      relentless(static_cast<bool>(rules.hooks().quarry)),
      must_mate(std::ranges::count(rules.variant().royalty, Royalty::kNone) == 0 && !by_number &&
                !rules.hooks().hands &&
                std::ranges::all_of(rules.hooks().goals, &std::vector<GoalTest>::empty)),
      sketch(rules.variant()),
      values(piece_values(rules)),
      reach_(2 * rules.variant().kinds() + 2),
      origins_(reach_.size()),
      between_(board.squares()),
      distances_(board.squares()),
      nearness_(board.squares() + 1) {
  const Variant& variant = rules.variant();
  find_kings(rules);
  sort_kinds(variant);
  for (int kind = 0; kind < variant.kinds(); ++kind) study_kind(variant, kind);
  measure_opening(variant);
  for (const Color color : kColors) {
    for (int kind = 0; kind < variant.kinds(); ++kind) trace_routes(variant, Piece(color, kind));
  }
  for (int from = 0; from < board.squares(); ++from) {
    locate(from);
    for (int to = 0; to < board.squares(); ++to) relate(from, to);
    for (const Color color : kColors) measure_promotion(variant, color, from);
  }
}

void GameFacts::find_kings(const Rules& rules) {
  king_kinds = rules.royal_kinds();
  if (king_kinds != 0 || rules.hooks().vitals.empty()) return;
  const Position start = start_position(rules);
  for (const Color color : kColors) {
    Kind weakest = kNoKind;
    for (const Square square : each(vitals(rules, start, color, start.occupied()))) {
      const Kind kind = start.at(square).kind();
      const PieceType& type = rules.variant().pieces[kind];
      if (type.pawn_like || std::ranges::any_of(type.routes, &Route::opens_ride)) continue;
      if (weakest == kNoKind || values[kind] < values[weakest]) weakest = kind;
    }
    if (weakest != kNoKind) king_kinds |= kind_bit(weakest);
  }
  // With only pawns about, it has nothing to hide from.
  const auto is_officer = [&](Piece piece) {
    return piece && !has_kind(king_kinds, piece.kind()) && !rules.variant().type_of(piece).pawn_like;
  };
  if (std::ranges::none_of(rules.variant().start_board, is_officer)) king_kinds = 0;
}

void GameFacts::sort_kinds(const Variant& variant) {
  for (int kind = 0; kind < variant.kinds(); ++kind) {
    const PieceType& type = variant.pieces[kind];
    kinds_by_value.push_back(kind);
    if (has_kind(king_kinds, kind)) continue;
    (type.pawn_like ? pawn_kinds : officer_kinds).push_back(kind);
    // Where pieces vanish turn by turn, their number tells how far the game has got.
    phase_material[kind] = by_number ? 1 : type.pawn_like ? 0 : values[kind];
  }
  std::ranges::sort(kinds_by_value, {},
                    [&](Kind kind) { return std::tuple(has_kind(king_kinds, kind), values[kind], kind); });
  std::ranges::sort(officer_kinds, {}, [&](Kind kind) { return std::pair(values[kind], kind); });
}

void GameFacts::study_kind(const Variant& variant, Kind kind) {
  const PieceType& type = variant.pieces[kind];
  const auto is_lesser = [&](Kind other) { return 5 * values[other] < 4 * values[kind]; };
  if (!type.pawn_like && std::ranges::all_of(pawn_kinds, is_lesser))
    lesser_kinds[kind] = 1 + std::ranges::count_if(officer_kinds, is_lesser);
  usual_mobility[kind] =
      mobility_steps(static_cast<int>(mean_mobility(variant, kind) * kChanceOfUsefulSquare));
  const auto takes_directly = [](const Route& route) {
    return route.captures && route.passage == Passage::kClear;
  };
  if (std::ranges::none_of(type.routes, takes_directly)) hoppers |= kind_bit(kind);
}

void GameFacts::locate(Square square) {
  seen_by[kWhite][square] = square;
  seen_by[kBlack][square] = board.mirrored(square);
  const int across = 2 * board.file_of(square) + 1 - board.files;
  const int along = 2 * board.rank_of(square) + 1 - board.ranks;
  from_centre[square] = std::abs(across) / 2 + std::abs(along) / 2;
  if (along != 0) far_half[along > 0 ? kWhite : kBlack] |= bit(square);
  if ((board.file_of(square) + board.rank_of(square)) % 2 != 0) light_squares |= bit(square);
}

void GameFacts::measure_opening(const Variant& variant) {
  int material = 0;
  for (const Piece piece : variant.start_board) {
    if (piece) material += phase_material[piece.kind()];
  }
  const int placed = 2 * variant.setup_pieces;
  material += placed * std::reduce(phase_material.begin(), phase_material.end()) / variant.kinds();
  opening_material_ = std::max(material, 1);
}

void GameFacts::trace_routes(const Variant& variant, Piece piece) {
  for (const Route& route : variant.type_of(piece).routes) {
    if (!route.captures || route.initial) continue;
    for (int from = 0; from < board.squares(); ++from) {
      const Square to = board.shifted(from, piece.color() == kWhite ? route.target : -route.target);
      if (to == kNoSquare || !variant.type_of(piece).may_take(route, piece.color(), from, to)) continue;
      reach_[piece.index()][from] |= bit(to);
      origins_[piece.index()][to] |= bit(from);
    }
  }
}

void GameFacts::relate(Square from, Square to) {
  const Offset offset = board.offset(from, to);
  const int files = std::abs(offset.files);
  const int steps = std::max(files, std::abs(offset.ranks));
  distances_[from][to] = steps;
  nearness_[from][to] = std::max(kFarFromKing - steps, 0);
  const int leaps = std::gcd(offset.files, offset.ranks);
  for (int leap = 1; leap < leaps; ++leap) {
    between_[from][to] |= bit(board.shifted(from, Offset{offset.files / leaps, offset.ranks / leaps} * leap));
  }

  if (files == 0) file[from] |= bit(to);
  if (files == 1) neighbour_files[from] |= bit(to);
  if (files == 1 && offset.ranks == 0) beside[from] |= bit(to);
  if (steps <= 2) {
    near[from] |= bit(to);
    if (leaps < 2 || relentless) in_time[from] |= bit(to);
    if (leaps == 2 && relentless) beyond_reply[from] |= bit(to);
  }
  for (const Color color : kColors) {
    const int forward = color == kWhite ? offset.ranks : -offset.ranks;
    if (forward > 0) ahead[color][from] |= bit(to);
    if (files <= 1 && forward >= -1 && forward <= 2) king_zone[color][from] |= bit(to);
    if (files <= 1 && forward >= 1 && forward <= 2) king_shelter[color][from] |= bit(to);
  }
}

void GameFacts::measure_promotion(const Variant& variant, Color color, Square from) {
  int nearest = kMaxBoardSide;
  for (const Kind kind : pawn_kinds) {
    const PieceType& type = variant.pieces[kind];
    if (type.promotions.empty()) continue;
    for (const Square to : each(type.promotion_zone[color] & ahead[color][from])) {
      nearest = std::min(nearest, std::abs(board.offset(from, to).ranks));
    }
  }
  ranks_to_go[color][from] = nearest;
}

}  // namespace heterodox
