#include "search/proof.hpp"

#include <algorithm>

#include "endgame/oracle.hpp"
#include "rules/turns.hpp"

namespace heterodox {
namespace {

constexpr double kProofShareOfLimit = 0.75;
constexpr double kProofShareOfTarget = 1.5;
// A proof that is unlikely gets only a glance, unless there is time to look for a core.
constexpr double kGlanceShareOfTarget = 0.1;
constexpr int kMostPiecesBeyondProof = 3;
constexpr Milliseconds kLeastTargetForCores{1000};
// With no limit on time or nodes, the solver's nodes double with each depth, between these powers of two.
constexpr int kLeastProofEffort = 8;
constexpr int kMostProofEffort = 25;
// With less, too few turns of a setup could be compared.
constexpr std::uint64_t kLeastSetupNodes = 300'000'000;
constexpr Milliseconds kLeastSetupTime{10'000};
// For a win that the clock or a repetition might spoil.
constexpr int kCentipawnsInDoubt = 300;

bool is_long_shot(const Position& position, const TimeBudget& budget) {
  return budget.target && *budget.target < kLeastTargetForCores &&
         pieces_beyond_proof(position, budget.most) > kMostPiecesBeyondProof;
}

SolveRequest share_for_proof(const SearchControl& control, int threads) {
  const SearchLimits& limits = control.limits();
  SolveRequest request{.threads = threads, .stop = control.stop_token()};
  if (const std::optional<TimeBudget>& budget = control.budget()) {
    auto time = budget->most * kProofShareOfLimit;
    if (budget->target) time = std::min(time, *budget->target * kProofShareOfTarget);
    request.time = is_long_shot(control.game().position(), *budget)
                       ? std::chrono::ceil<Milliseconds>(*budget->target * kGlanceShareOfTarget)
                       : std::chrono::duration_cast<Milliseconds>(time) - control.elapsed();
  }
  if (limits.nodes) {
    request.nodes = static_cast<std::uint64_t>(static_cast<double>(*limits.nodes) * kProofShareOfLimit);
  } else if (limits.depth || !request.time) {
    request.nodes = std::uint64_t{1} << std::clamp(kLeastProofEffort + limits.depth.value_or(kMaxSearchDepth),
                                                   kLeastProofEffort, kMostProofEffort);
  }
  return request;
}

Score proved_score(const Solution& solution) {
  if (solution.verdict == Verdict::kDraw) return {};
  const bool wins = solution.verdict == Verdict::kWin;
  const int turns_in_line = (static_cast<int>(solution.line.size()) + (wins ? 1 : 0)) / 2;
  const Score score{Score::kForcedWin, std::max(solution.length.value_or(turns_in_line), 1)};
  return wins ? score : -score;
}

SearchResult result_of(std::vector<SearchLine> lines, const SearchControl& control) {
  const int depth = static_cast<int>(lines.front().turns.size());
  return {std::move(lines), depth, depth, control.nodes(), control.elapsed()};
}

Solution ask_solver(Solver& solver, const endgame::TablebasePtr& tables, SearchControl& control,
                    int threads) {
  SolveRequest request = share_for_proof(control, threads);
  if (request.nodes == 0 || (request.time && request.time->count() <= 0)) return {};
  request.endgames = tables;
  Solution solution = solver.solve(control.game(), request);
  control.add_nodes(solution.nodes);
  control.restart_target();
  return solution;
}

Score table_score(const endgame::RatedTurn& rated) {
  if (rated.prospect == endgame::Prospect::kDrawn) return {};
  const Score score = rated.in_doubt() ? Score{kCentipawnsInDoubt}
                                       : Score{Score::kForcedWin, std::max(rated.value.winners_turns(), 1)};
  return rated.value.is_win() ? score : -score;
}

// Those that the limits ask for, the best first.
std::vector<SearchLine> table_lines(const endgame::TablebasePtr& tables, const SearchControl& control) {
  const Game& game = control.game();
  const std::vector<Turn>& allowed = control.limits().searchmoves;
  const endgame::Oracle oracle(tables, game);
  std::vector<SearchLine> lines;
  for (const endgame::RatedTurn& rated : oracle.turns()) {
    if (!allowed.empty() && std::ranges::find(allowed, rated.turn) == allowed.end()) continue;
    SearchLine& line = lines.emplace_back(SearchLine{{}, table_score(rated)});
    if (line.score.mate != 0)
      line.turns = tables->best_line(after_turn(game.rules(), game.position(), rated.turn));
    line.turns.insert(line.turns.begin(), rated.turn);
    if (std::ssize(lines) >= control.limits().multipv) break;
  }
  return lines;
}

// The solver, which heeds the clock and repetition, may find a slower way to win, or a way to hold out.
void settle_doubt(SearchLine& line, const Solution& solution) {
  if (solution.line.empty()) return;
  // A win that is spoilt is still best played for.
  const bool keeps_turn = solution.verdict == Verdict::kDraw && line.score.centipawns > 0;
  line = {keeps_turn ? line.turns : solution.line, proved_score(solution)};
}

std::optional<SearchResult> choose_setup(SearchControl& control) {
  const Game& game = control.game();
  const SolveRequest request = share_for_proof(control, 1);
  if (request.nodes.value_or(kLeastSetupNodes) < kLeastSetupNodes ||
      request.time.value_or(kLeastSetupTime) < kLeastSetupTime)
    return std::nullopt;
  const SetupAdvice advice = advise_setup(game.rules(), game.position(), request, control.limits().seed);
  control.add_nodes(advice.nodes);
  if (advice.turn.empty()) return std::nullopt;
  return result_of({{{advice.turn}, {}}}, control);
}

}  // namespace

std::optional<SearchResult> try_to_prove(Solver& solver, const endgame::TablebasePtr& tables,
                                         SearchControl& control, int threads) {
  const SearchLimits& limits = control.limits();
  const Game& game = control.game();
  if (limits.skill < kMaxSkill) return std::nullopt;
  const bool wants_best_turn = limits.multipv == 1 && limits.searchmoves.empty() && !limits.mate;
  if (std::vector<SearchLine> lines = table_lines(tables, control); !lines.empty()) {
    const bool in_doubt = std::abs(lines.front().score.centipawns) == kCentipawnsInDoubt;
    if (in_doubt && wants_best_turn)
      settle_doubt(lines.front(), ask_solver(solver, tables, control, threads));
    return result_of(std::move(lines), control);
  }
  if (!wants_best_turn) return std::nullopt;
  if (game.position().setup_turn != 0) return choose_setup(control);
  if (!solver_sees_to_the_end(game.rules(), game.position())) return std::nullopt;
  const Solution solution = ask_solver(solver, tables, control, threads);
  if (solution.line.empty()) return std::nullopt;
  return result_of({{solution.line, proved_score(solution)}}, control);
}

}  // namespace heterodox
