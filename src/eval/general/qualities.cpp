#include "eval/general/qualities.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "eval/piece_values.hpp"

namespace heterodox {
namespace {

constexpr std::string_view kUsualFamily = "material is good";
constexpr double kRookValue = 500;
constexpr double kQueenValue = 950;
constexpr double kSquaresOfKing = 6.5;  // On the average, on a board of the usual size.

Qualities without_zeros(Qualities qualities) {
  std::erase_if(qualities, [](const Quality& quality) { return quality.amount == 0; });
  return qualities;
}

double flag(bool holds) { return holds ? 1 : 0; }
int steps_of(Offset offset) { return std::max(std::abs(offset.files), std::abs(offset.ranks)); }

// What its best promotion adds to a piece, in queens.
double promotion_gain(const Variant& variant, const GameFacts& facts, Kind kind) {
  int best = facts.values[kind];
  for (const Kind later : variant.pieces[kind].promotions) best = std::max(best, facts.values[later]);
  return std::min((best - facts.values[kind]) / kQueenValue, 1.25);
}

// The ideas of passed, doubled and isolated pawns hold for one that keeps to its file unless it captures.
bool is_orthodox_pawn(const PieceType& type) {
  return std::ranges::all_of(type.routes, [](const Route& route) {
    return route.target.ranks > 0 && (route.target.files == 0 ? !route.captures : !route.moves);
  });
}

// The squares that a piece may expect to reach, on the average, by the way that it gets there.
struct Gait {
  double steps = 0;
  double leaps = 0;
  double straight_rides = 0;
  double slant_rides = 0;
  double hops = 0;
  double forward = 0;  // Less those behind it.
  double quiet = 0;    // Less those on which it can only capture.
  double total = 0;
};

Gait gait_of(const Variant& variant, Kind kind) {
  const Geometry board = variant.board;
  Gait gait;
  for (const Route& route : variant.pieces[kind].routes) {
    if (route.initial) continue;
    const int starts = std::max(board.files - std::abs(route.target.files), 0) *
                       std::max(board.ranks - std::abs(route.target.ranks), 0);
    const double squares =
        chance_of_passage(route) * starts / board.squares() * (flag(route.moves) + flag(route.captures)) / 2;
    const bool straight = route.target.files == 0 || route.target.ranks == 0;
    const bool rides = route.opens_ride || std::ranges::any_of(route.passes, &Waypoint::is_step);
    (route.passage != Passage::kClear ? gait.hops
     : rides                          ? (straight ? gait.straight_rides : gait.slant_rides)
     : steps_of(route.target) == 1    ? gait.steps
                                      : gait.leaps) += squares;
    gait.forward += squares * (flag(route.target.ranks > 0) - flag(route.target.ranks < 0));
    gait.quiet += squares * (flag(route.moves) - flag(route.captures));
    gait.total += squares;
  }
  return gait;
}

// The pairs of its near targets that lie side by side. A piece with many of them hunts well.
int target_clusters(const PieceType& type) {
  std::vector<Offset> targets;
  for (const Route& route : type.routes) {
    const bool is_near = steps_of(route.target) <= 2 && route.captures && route.passage == Passage::kClear;
    if (is_near && std::ranges::count(targets, route.target) == 0) targets.push_back(route.target);
  }
  int pairs = 0;
  for (const Offset target : targets) {
    for (const Offset step : {Offset{1, 0}, Offset{0, 1}})
      pairs += static_cast<int>(std::ranges::count(targets, target + step));
  }
  return pairs;
}

// 1 in the middle of `size` files or ranks, and 0 at their edge.
double centrality(int index, int size) {
  const double middle = (size - 1) / 2.0;
  return size <= 2 ? 1 : (middle - std::abs(index - middle)) / std::floor(middle);
}

int ranks_to_zone(const Variant& variant, Kind kind, Square square) {
  const PieceType& type = variant.pieces[kind];
  int nearest = kMaxBoardSide;
  if (type.promotions.empty()) return nearest;
  for (const Square to : each(type.promotion_zone[kWhite]))
    nearest = std::min(nearest, std::abs(variant.board.offset(square, to).ranks));
  return nearest;
}

}  // namespace

std::string_view family_of(const Rules& rules) {
  if (!rules.holds(kPiecesFight)) return "nothing is captured";
  return rules.holds(kMaterialIsGood) ? kUsualFamily : "material is a burden";
}

Qualities game_qualities(const Rules& rules, const GameFacts& facts) {
  if (family_of(rules) != kUsualFamily) return {};
  const Variant& variant = rules.variant();
  const Hooks& hooks = rules.hooks();
  double force = 0;
  for (const Piece piece : variant.start_board) {
    if (piece && !variant.type_of(piece).pawn_like) force += facts.value(piece);
  }
  double promotion = flag(facts.pawn_kinds.empty());
  double odd_pawns = 0;
  for (const Kind kind : facts.pawn_kinds) {
    promotion = std::max(promotion, promotion_gain(variant, facts, kind));
    odd_pawns += flag(!is_orthodox_pawn(variant.pieces[kind])) / facts.pawn_kinds.size();
  }
  const double squares = variant.board.squares();
  Qualities qualities{
      {"size", std::clamp((std::sqrt(squares) - 8) / 3, -1.0, 1.0)},
      {"force", std::clamp(force / squares / 50 - 2, -1.5, 1.5)},
      {"poor promotion", std::max(0.85 - promotion, 0.0)},
      {"odd pawns", odd_pawns},
      {"hands", flag(captures_come_back(rules))},
      {"captures have effects", flag(!rules.holds(kExchangesCount) && !hooks.on_capture.empty())},
      {"captors stay", flag(!rules.holds(kCaptorsAdvance) && hooks.capture)},
      {"compulsion", flag(!rules.holds(kChoiceIsFree) && !hooks.filters.empty() && !hooks.hands)},
      {"pieces are used up", flag(facts.by_number)},
      {"moves take time", flag(facts.delayed)},
      {"pieces move together", flag(static_cast<bool>(hooks.companion))},
      {"a side has no king", flag(std::ranges::count(variant.royalty, Royalty::kNone) > 0)},
  };
  for (const FeatureInfo& feature : hooks.features) {
    const std::string name = "declares " + bare_name(feature);
    const bool is_new = std::ranges::count(qualities, name, &Quality::name) == 0;
    if (feature.first >= kFirstNamedTerm && !feature.by_value && is_new) qualities.push_back({name});
  }
  return without_zeros(std::move(qualities));
}

Qualities piece_qualities(const Rules& rules, const GameFacts& facts, Kind kind) {
  const Variant& variant = rules.variant();
  const PieceType& type = variant.pieces[kind];
  const Gait gait = gait_of(variant, kind);
  if (has_kind(facts.king_kinds, kind)) {
    return without_zeros({{"king", 1, true},
                          {"king's reach", std::clamp(gait.total / kSquaresOfKing - 1, -1.0, 1.0)},
                          {"king's leaps", std::min(gait.leaps / kSquaresOfKing, 1.0)}});
  }
  const double gain = promotion_gain(variant, facts, kind);
  if (type.pawn_like) {
    return without_zeros({{"pawn", 1, true},
                          {"pawn's promotion", gain - 0.85},
                          {"pawn's value", std::min(facts.values[kind] / 100.0 - 1, 1.5)}});
  }
  const double value = std::min(facts.values[kind] / kRookValue, 3.0);
  const double total = std::max(gait.total, 1.0);
  const auto keeps_colour = [](const Route& route) {
    return (route.target.files + route.target.ranks) % 2 == 0;
  };
  return without_zeros({
      {"officer", 1, true},
      {"value", value - 1, true},
      {"slightness", std::max(1 - value / 0.6, 0.0)},
      {"steps", gait.steps / total},
      {"leaps", gait.leaps / total},
      {"straight rides", gait.straight_rides / total},
      {"slant rides", gait.slant_rides / total},
      {"hops", gait.hops / total},
      {"forwardness", gait.forward / total},
      {"quietness", gait.quiet / total},
      {"keeps its colour", flag(std::ranges::all_of(type.routes, keeps_colour))},
      {"clusters", std::min(target_clusters(type) / 16.0, 2.0)},
      {"promotion", 2 * gain},
  });
}

std::vector<Qualities> square_qualities(const Variant& variant, Kind kind) {
  const Geometry board = variant.board;
  const double usual_reach = std::max(mean_mobility(variant, kind), 1.0);
  std::vector<Qualities> by_square;
  for (int square = 0; square < board.squares(); ++square) {
    const int rank = board.rank_of(square);
    const int from_edge = std::min(board.file_of(square), board.files - 1 - board.file_of(square));
    const double across = centrality(board.file_of(square), board.files);
    const double along = centrality(rank, board.ranks);
    const double advance = rank / std::max(board.ranks - 1.0, 1.0);
    const int to_go = ranks_to_zone(variant, kind, square);
    const bool is_home = variant.start_board[square] == Piece(kWhite, kind) ||
                         variant.start_board[board.mirrored(square)] == Piece(kBlack, kind);
    by_square.push_back(without_zeros({
        {"anywhere"},
        {"reach", expected_mobility(variant, kind, square) / usual_reach - 1},
        {"advance", 2 * advance - 1},
        {"across", across - 0.5},
        {"along", along - 0.5},
        {"centre", across * across * along * along},
        {"edge file", flag(from_edge == 0)},
        {"home", flag(is_home)},
        {"first rank", flag(rank == 0)},
        {"second rank", flag(rank == 1)},
        {"wing at the back", flag(rank <= 1 && from_edge == 1)},
        {"middle at the back", rank <= 1 ? across * across : 0},
        {"last rank", flag(rank == board.ranks - 1)},
        {"promoting", flag(to_go <= 1)},
        {"nearly promoting", flag(to_go == 2)},
    }));
  }
  return by_square;
}

}  // namespace heterodox
