#include <gmock/gmock.h>

#include <set>

#include "engine/games.hpp"
#include "notation/coordinates.hpp"
#include "rules/turns.hpp"
#include "search/review.hpp"
#include "search/table.hpp"
#include "search/tactics.hpp"
#include "search/time_budget.hpp"

namespace heterodox {
namespace {

using namespace std::chrono_literals;

Engine small_engine(int threads = 1) { return Engine({.hash_megabytes = 1, .threads = threads}); }
Turn turn_in(const Game& game, std::string_view text) {
  return parse_coordinates(game.rules(), game.position(), text);
}
std::string best_of(const Game& game, const SearchLimits& limits) {
  return to_coordinates(game.variant(), small_engine().search(game, limits).best_turn());
}

void expect_legal_lines(const Game& game, const SearchResult& result) {
  ASSERT_FALSE(result.lines.empty());
  for (const SearchLine& line : result.lines) {
    ASSERT_FALSE(line.turns.empty());
    Position position = game.position();
    for (const Turn& turn : line.turns) {
      ASSERT_TRUE(is_legal(game.rules(), position, turn)) << to_fen(game.rules(), position);
      position = after_turn(game.rules(), position, turn);
    }
  }
}

bool is_ranked(const SearchResult& result) {
  return std::ranges::is_sorted(result.lines, std::greater{},
                                [](const SearchLine& line) { return line.score.centipawns; });
}

TEST(Search, GivesWholeLegalLinesUnderAnyLimit) {
  for (const std::string& name : varied_games()) {
    SCOPED_TRACE(name);
    Game game = game_at(name);
    Engine engine = small_engine();
    Random random(7);
    while (game.turns().size() < 60 && !game.outcome().over()) {
      const SearchLimits limits{.nodes = 1U << random.below(11),
                                .multipv = 1 + random.below(3),
                                .skill = kMaxSkill - random.below(3)};
      const SearchResult result = engine.search(game, limits);
      ASSERT_NO_FATAL_FAILURE(expect_legal_lines(game, result));
      ASSERT_TRUE(limits.skill < kMaxSkill || is_ranked(result));
      game.play(random.below(2) == 0 ? result.best_turn()
                                     : random_turn(game.rules(), game.position(), random));
    }
  }
}

TEST(Search, KeepsItsShareOfTheNodesFromTheSolver) {
  Game game = game_at("exptime");
  for (const char* rank : {"@DRKDRAAD", "@ADKARAAA", "@KRRKKKAK", "@KRDDRDDR"})
    game.play(turn_in(game, rank));
  for (const std::uint64_t nodes : {400, 1000, 1500}) {
    int depths_finished = 0;
    const SearchResult result =
        small_engine().search(game, {.nodes = nodes}, {}, [&](const SearchResult&) { ++depths_finished; });
    EXPECT_LE(result.nodes, nodes);
    EXPECT_GT(depths_finished, 0) << nodes;
  }
}

TEST(Search, BeatsARandomMoverAtEachFeaturedGame) {
  for (const char* name : {"exptime", "attrition", "entangled", "step", "breaktimes", "superchess"}) {
    for (const Color engine_side : kColors) {
      Game game = game_at(name);
      Engine engine = small_engine();
      Random random(3);
      while (!game.outcome().over()) {
        game.play(game.position().side == engine_side ? engine.search(game, {.nodes = 4000}).best_turn()
                                                      : random_turn(game.rules(), game.position(), random));
      }
      EXPECT_EQ(game.outcome().winner, engine_side) << name;
    }
  }
}

TEST(Search, RepeatsItselfOnceCleared) {
  const Game game = game_at("breaktimes");
  Engine engine = small_engine();
  const SearchResult fresh = engine.search(game, {.depth = 8});
  EXPECT_NE(engine.search(game, {.depth = 8}).nodes, fresh.nodes);
  engine.clear();
  const SearchResult again = engine.search(game, {.depth = 8});
  EXPECT_EQ(again.nodes, fresh.nodes);
  EXPECT_EQ(again.lines[0].turns, fresh.lines[0].turns);
}

TEST(Search, StopsAtExactlyItsNodeLimit) {
  EXPECT_EQ(small_engine().search(game_at("attrition"), {.nodes = 777}).nodes, 777U);
}

TEST(Search, AnswersEvenIfStoppedBeforeItStarts) {
  std::stop_source stop;
  stop.request_stop();
  const Game game = game_at("exptime");
  expect_legal_lines(game, small_engine(3).search(game, {}, stop.get_token()));
}

TEST(Search, FinishesItsFirstDepthOnABoardFullOfCaptures) {
  const Variant queens = Catalogue().load_source({"queens.toml", R"(
    format = 1
    name = "Queens"
    board = "16x8"
    start = "qqqqqqqkqqqqqqqq/qqqqqqqqqqqqqqqq/16/16/16/16/QQQQQQQQQQQQQQQQ/QQQQQQQKQQQQQQQQ"
    pieces.K = { moves = "K", royal = true }
    pieces.Q = { moves = "Q" }
  )"});
  constexpr std::uint64_t kAmple = 100'000;
  const RulesPtr rules = compile_rules(queens);
  EXPECT_LT(small_engine().search({rules, start_position(*rules)}, {.depth = 1, .nodes = kAmple}).nodes,
            kAmple / 2);
}

TEST(Search, HasNoLineWithoutALegalTurn) {
  EXPECT_THAT(small_engine().search(game_at("chess", "7k/5Q2/6K1/8/8/8/8/8 b - - 0 1"), {}).lines,
              testing::IsEmpty());
}

TEST(Search, CountsMatesInTurnsWithAnyNumberOfThreads) {
  Game game = game_at("chess", "r5k1/5ppp/8/8/8/8/4RPPP/4R1K1 w - - 0 1");
  for (const int threads : {1, 3}) EXPECT_EQ(small_engine(threads).search(game, {.mate = 2}).score().mate, 2);
  game.play(turn_in(game, "e2e8"));
  EXPECT_EQ(small_engine().search(game, {.depth = 5}).score().mate, -1);
}

TEST(Search, SeesAQuietMateAmongManyGoodMoves) {
  const Game game = game_at("horde", "N4k2/8/1P6/2PQ2Q1/3PP1P1/1Pb2P1B/8/8 b - - 6 106");
  EXPECT_LT(small_engine().search(game, {.depth = 6}).score().mate, 0);
}

TEST(Search, RanksDistinctWholeTurns) {
  const Game game = game_at("chess+forfeit", "4k3/pp6/8/8/8/8/P6P/K7 w - - 0 1");
  const SearchResult result = small_engine().search(game, {.depth = 3, .multipv = kMaxMultiPv});
  std::set<std::string> turns;
  for (const SearchLine& line : result.lines) turns.insert(to_coordinates(game.variant(), line.turns[0]));
  EXPECT_EQ(turns.size(), result.lines.size());
  EXPECT_EQ(turns.size(), legal_turns(game.rules(), game.position()).size());
  EXPECT_TRUE(is_ranked(result));
}

TEST(Search, KeepsToTheGivenTurns) {
  for (const auto& [name, text] :
       {std::pair{"attrition", "e1,k3k4"}, {"exptime", "@KKKKKKKR"}, {"chess", "f2f3"}}) {
    const Game game = game_at(name);
    EXPECT_EQ(best_of(game, {.depth = 3, .multipv = 2, .searchmoves = {turn_in(game, text)}}), text);
  }
}

TEST(Search, SavesALostGameByPerpetualCheck) {
  const Game game = game_at("chess", "6k1/6p1/8/7Q/8/1q6/r1r3PP/7K w - - 0 1");
  EXPECT_EQ(small_engine().search(game, {.depth = 10}).score(), Score{});
}

TEST(Search, PrefersMateToTheFiftyMoveDraw) {
  EXPECT_EQ(best_of(game_at("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 99 80"), {.depth = 4}), "a1a8");
}

TEST(Search, ForfeitsAScreenToCapture) {
  const Game game = game_at("chess+forfeit", "7k/n5pp/8/8/8/8/P6P/R6K w - - 0 1");
  EXPECT_EQ(best_of(game, {.depth = 6}), "a2,a1a7");
}

TEST(Search, DodgesAFlight) {
  const Game game = game_at("step", "7k/8/8/3r4/8/8/PP1Q4/K7 w - - 0 1 flights=d5d4d3d2");
  EXPECT_GT(small_engine().search(game, {.depth = 6}).score().centipawns, 300);
  const Game too_late = game_at("step", "7k/8/8/8/8/3r4/PP1Q4/K7 w - - 0 1 flights=d3d2");
  EXPECT_LT(small_engine().search(too_late, {.depth = 1}).score().centipawns, 0);
}

TEST(Search, CapturesTheKingUnderStep) {
  EXPECT_EQ(small_engine().search(game_at("step", "k7/R7/8/8/8/8/8/7K w - - 0 1"), {.depth = 3}).score().mate,
            1);
}

TEST(Search, FiresARifle) {
  EXPECT_EQ(best_of(game_at("superchess", "7k/r5pp/8/m7/8/8/6PP/+R6K w - - 0 1"), {.depth = 5}), "a1a7");
}

TEST(Search, KnowsWhoWinsAnErasureEnding) {
  EXPECT_GT(small_engine()
                .search(game_at("exptime", "8/8/8/5rk1/8/8/4A3/6K1 w - - 0 1"), {.nodes = 50000})
                .score()
                .mate,
            0);
  EXPECT_LT(small_engine()
                .search(game_at("exptime", "2a5/8/2r5/8/2K5/8/5D2/8 w - - 0 1"), {.nodes = 50000})
                .score()
                .mate,
            0);
}

TEST(Skill, TheLowestLevelVariesWithTheSeedButStillMates) {
  const Game start = game_at("chess");
  const Game mate = game_at("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  std::set<std::string> openings;
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    openings.insert(best_of(start, {.skill = kMinSkill, .seed = seed}));
    EXPECT_EQ(best_of(mate, {.skill = kMinSkill, .seed = seed}), "a1a8");
  }
  EXPECT_GT(openings.size(), 3U);
}

TEST(Exchange, CountsAttackersBehindOthers) {
  const auto gains = [](std::string_view fen, std::string_view move, int threshold) {
    const Game game = game_at("chess", fen);
    const GameFacts facts(game.rules());
    return Tactics(game.rules(), facts).exchange_gains(game.position(), turn_in(game, move)[0], threshold);
  };
  EXPECT_FALSE(gains("3r3k/8/8/3p4/8/8/3R4/7K w - - 0 1", "d2d5", 0));
  EXPECT_TRUE(gains("3r3k/8/8/3p4/8/8/3R4/3R3K w - - 0 1", "d2d5", 50));
  EXPECT_FALSE(gains("3r3k/8/8/3p4/8/8/3R4/3R3K w - - 0 1", "d2d5", 200));
}

// Whether it is a capture, and whether it wins something for good.
std::pair<bool, bool> verdict_on(std::string_view name, std::string_view fen, std::string_view move) {
  const Game game = game_at(name, fen);
  const GameFacts facts(game.rules());
  const Tactics tactics(game.rules(), facts);
  const Action action = turn_in(game, move)[0];
  return {tactics.is_capture(game.position(), action), tactics.exchange_gains(game.position(), action, 1)};
}

TEST(Exchange, EndsWithACaptureThatLandsInTheVictimsTurn) {
  const char* const two_away = "7k/8/4p3/3p4/8/3Q4/8/K7 w - - 0 1";
  EXPECT_EQ(verdict_on("step", two_away, "d3d5"), std::pair(true, true));
  EXPECT_EQ(verdict_on("step:own", two_away, "d3d5"), std::pair(false, false));
  EXPECT_EQ(verdict_on("step", "7k/8/4p3/3p4/3Q4/8/8/K7 w - - 0 1", "d4d5"), std::pair(true, false));
  // The knight is guarded, but the queen that takes it would be gone in time.
  EXPECT_EQ(verdict_on("step", "7k/3q4/8/3p4/4P3/2N5/8/K7 w - - 0 1", "c3d5"), std::pair(true, false));
}

TEST(Tactics, MeetsAPieceInFlightWhereItWillBe) {
  const char* const fen = "7k/8/8/3r4/4P3/1R3N2/8/K7 w - - 0 1 flights=d5d4d3d2";
  EXPECT_EQ(verdict_on("step", fen, "f3d4"), std::pair(true, true));
  EXPECT_EQ(verdict_on("step", fen, "b3d3"), std::pair(true, true));
  for (const char* miss : {"e4d5", "f3d2"})
    EXPECT_EQ(verdict_on("step", fen, miss), std::pair(false, false)) << miss;
  EXPECT_EQ(verdict_on("step:own", fen, "e4d5"), std::pair(true, true));
  EXPECT_EQ(verdict_on("step:own", fen, "f3d4"), std::pair(false, false));
}

TEST(Tactics, JudgesChecksAndExchangesByDrops) {
  const Game game = game_at("crazyhouse", "4k3/4p3/8/8/8/8/8/K6R[RN] w - - 0 1");
  const GameFacts facts(game.rules());
  const Tactics tactics(game.rules(), facts);
  const auto action = [&](const char* text) { return turn_in(game, text)[0]; };
  for (const char* check : {"h1h8", "R@a8", "N@f6"})
    EXPECT_TRUE(tactics.gives_check(game.position(), action(check))) << check;
  for (const char* quiet : {"h1e1", "R@e4", "N@e6"})
    EXPECT_FALSE(tactics.gives_check(game.position(), action(quiet))) << quiet;
  EXPECT_TRUE(tactics.exchange_gains(game.position(), action("N@c7"), 0));
  EXPECT_FALSE(tactics.exchange_gains(game.position(), action("N@f6"), 0));
}

TEST(Tactics, CountsWhatTheRulesOfferForAnAction) {
  const auto is_worth_it = [](std::string_view name, std::string_view fen, std::string_view move) {
    const Game game = game_at(name, fen);
    const GameFacts facts(game.rules());
    const Tactics tactics(game.rules(), facts);
    const Action action = turn_in(game, move)[0];
    return tactics.presses(game.position(), action) && tactics.exchange_gains(game.position(), action, 1);
  };
  EXPECT_TRUE(is_worth_it("3check", "r3k3/8/8/8/8/8/8/1K1Q4 w - - 1+3 0 1", "d1d8"));
  EXPECT_FALSE(is_worth_it("3check", "r3k3/8/8/8/8/8/8/1K1Q4 w - - 3+3 0 1", "d1d8"));
  EXPECT_TRUE(is_worth_it("kingofthehill", "7k/8/8/8/8/4K3/8/8 w - - 0 1", "e3e4"));
  EXPECT_FALSE(is_worth_it("kingofthehill", "7k/8/8/8/8/4K3/8/8 w - - 0 1", "e3f3"));
  EXPECT_TRUE(is_worth_it("extinction", "rnbqk3/7p/8/8/8/8/P7/1QKRBN2 w - - 0 1", "b1b8"));
  EXPECT_FALSE(is_worth_it("extinction", "rnbqk1n1/7p/8/8/8/8/P7/1QKRBN2 w - - 0 1", "b1b8"));
}

TEST(Tactics, CountsAnAttackOnTheLastOfAKindAsACheck) {
  const auto in_danger = [](std::string_view fen) {
    const Game game = game_at("extinction", fen);
    const GameFacts facts(game.rules());
    return Tactics(game.rules(), facts).in_danger(game.position());
  };
  EXPECT_TRUE(in_danger("rnbqk3/p7/8/8/8/8/P7/1QK1BN1R b - - 0 1"));
  EXPECT_FALSE(in_danger("rnbqk1n1/p7/8/8/8/8/P7/1QK1BN1R b - - 0 1"));
}

TEST(Search, SeesALastCheckBeyondItsDepth) {
  // Taking the Knight opens the file to White's king, and Black needs only one more check.
  const Game game = game_at("3check", "4r1k1/5ppp/8/3n4/4P3/8/3P1P2/3RKR2 w - - 3+1 0 1");
  EXPECT_NE(best_of(game, {.depth = 1}), "e4d5");
}

TEST(Search, FollowsItsTuning) {
  const auto nodes = [](const Tuning* tuning) {
    return Engine({.hash_megabytes = 1, .tuning = tuning}).search(game_at("chess"), {.depth = 8}).nodes;
  };
  Tuning careful;
  EXPECT_EQ(nodes(&careful), nodes(nullptr));
  careful.reduction.value = careful.reduction_growth.value = 0;
  EXPECT_GT(nodes(&careful), nodes(nullptr));
}

TEST(Table, ReturnsWhatWasStoredUnderThatKeyAlone) {
  Table table(1);
  const Action action(ActionType::kPass, 127, 3, 23);
  const std::uint64_t key = scramble(1);
  table.store(key, {action, -kWinValue, -123, 77, Bound::kUpper, true});
  const TableEntry entry = table.find(key);
  EXPECT_EQ(entry.action, action);
  EXPECT_EQ(std::tuple(entry.value, entry.evaluation, entry.depth, entry.bound, entry.was_principal),
            std::tuple(-kWinValue, -123, 77, Bound::kUpper, true));
  EXPECT_EQ(table.find(key ^ 1U).bound, Bound::kNone);
}

TimeBudget budget_for(TimeLeft clock) { return budget_time({.clock = clock}, 22).value(); }

TEST(TimeBudget, NeverSpendsTheIncrementBeforeItIsGiven) {
  EXPECT_LE(budget_for({100ms, 5000ms}).most, 50ms);
  EXPECT_EQ(budget_for({5ms, 5000ms}).most, 0ms);
}

TEST(TimeBudget, LeavesTimeForEveryTurnToGoEvenIfEachTakesTheMost) {
  Milliseconds remaining = 8000ms;
  for (int turns = 8; turns > 0; --turns) {
    const TimeBudget budget = budget_for({remaining, 0ms, turns});
    EXPECT_GT(budget.most, 10ms);
    EXPECT_LE(budget.target, budget.most);
    remaining -= budget.most + SearchLimits{}.overhead;
  }
  EXPECT_GT(remaining, 0ms);
}

TEST(TimeBudget, SavesTimeForWhenAProofComesWithinReach) {
  const auto target = [](std::string_view fen, Milliseconds remaining) {
    const Game game = game_at("exptime", fen);
    const TimeLeft clock{remaining};
    return budget_time({.clock = clock}, expected_turns(game.rules(), game.position(), clock))->target;
  };
  const char* const full =
      "rdkrdkrk/krddkaak/kraarrdd/daaaadrk/DAAAADRK/KRAARRDD/KRDDKAAK/RDKRDKRK w - - 0 3";
  const char* const thin = "rdkrdkrk/krdd4/8/8/8/8/KRDD4/RDKRDKRK w - - 0 23";
  EXPECT_LT(target(full, 1000ms), 20ms);
  EXPECT_GT(target(thin, 1000ms), 200ms);
  // With less on the clock, that position is not yet within reach.
  EXPECT_LT(target(thin, 60ms), 10ms);
}

TEST(TimeBudget, IsSavedForTheEndingWherePiecesRunOut) {
  const auto turns = [](std::string_view fen) {
    const Game game = game_at("chess+forfeit", fen);
    return expected_turns(game.rules(), game.position(), TimeLeft{1000ms});
  };
  EXPECT_GT(turns("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"), 20);
  EXPECT_LT(turns("4k3/ppp5/8/8/8/8/PPP5/4K3 w - - 0 13"), 6);
}

TEST(TimeBudget, KeepsAMarginInsideAFixedTime) {
  EXPECT_EQ(budget_time({.movetime = 50ms}, 22)->most, 40ms);
  EXPECT_FALSE(budget_time({.depth = 3}, 22));
}

TEST(Review, GradesABlunderAndScoresForWhite) {
  Game game = game_at("chess");
  for (const char* turn : {"f2f3", "e7e5", "g2g4", "d8h4"}) game.play(turn_in(game, turn));
  Engine engine = small_engine();
  const std::vector<TurnReview> reviews = review_game(engine, game, {.depth = 5});
  ASSERT_EQ(reviews.size(), 4U);
  EXPECT_EQ(reviews[2].grade, Grade::kBlunder);
  EXPECT_EQ(to_text(reviews[2].after), "#-1");
  EXPECT_EQ(reviews[3].grade, Grade::kGood);
  EXPECT_EQ(reviews[3].after, (Score{-Score::kForcedWin, 0}));
}

TEST(Review, ForgivesASlipThatLeavesTheGameWon) {
  EXPECT_EQ(grade_turn({1500, 0}, {1100, 0}), Grade::kGood);
  EXPECT_EQ(grade_turn({0, 0}, {-70, 0}), Grade::kInaccuracy);
  EXPECT_EQ(grade_turn({0, 0}, {-130, 0}), Grade::kMistake);
}

}  // namespace
}  // namespace heterodox
