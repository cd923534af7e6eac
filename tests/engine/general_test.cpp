#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/error.hpp"
#include "engine/games.hpp"
#include "eval/cues/cue_scan.hpp"
#include "eval/general/general_evaluation.hpp"
#include "lab/training/invented_games.hpp"
#include "machine/files.hpp"
#include "machine/user_networks.hpp"
#include "search/engine.hpp"
#include "support/program.hpp"

namespace heterodox {
namespace {

using testing::HasSubstr;

constexpr const char* kGeneralFixture = HETERODOX_SOURCE_DIR "/tests/fixtures/v3/general.hge";

Game game_of_file(const std::string& text) {
  const RulesPtr rules = compile_rules(Catalogue().load_source({"game.toml", text}));
  return {rules, start_position(*rules)};
}

// White's count of a cue.
int cue_count(std::string_view name, std::string_view fen, int term) {
  struct Counts {
    std::map<int, int> of_white;

    void add(Color color, int counted, int times) { of_white[counted] += color == kWhite ? times : 0; }
    void feed(Color color, int counted, int times) { add(color, counted, times); }
  } counts;
  const Game game = game_at(name, fen);
  const GameFacts facts(game.rules());
  const PawnShape<Bits64> shape = scan_pawns<Bits64>(facts, game.position(), counts);
  CueScan<Bits64, Counts>(game.rules(), facts, game.position(), shape, counts).run();
  return counts.of_white[term];
}

TEST(Cues, AKingIsFreeOnlyWhereItsPartnerCanFollow) {
  const char* const fen = "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 1";
  EXPECT_EQ(cue_count("chess", fen, cue::kFreedom[1]), 1);
  EXPECT_EQ(cue_count("entangled", fen, cue::kFreedom[0]), 1);
}

TEST(Cues, AKingGuardsOnlyWhereItsPartnerCanFollow) {
  // Kxf7 would drag White's king onto its own Pawn on d2.
  const char* const fen = "rnbqkbnr/pppp1ppp/8/4p2Q/4P3/8/PPPP1PPP/RNB1KBNR w KQkq - 0 1";
  EXPECT_EQ(cue_count("chess", fen, cue::kContactCheck[0]), 0);
  EXPECT_EQ(cue_count("entangled", fen, cue::kContactCheck[0]), 1);
}

TEST(Cues, AShortRangePieceThatMustNotBeLostIsShelteredLikeAKing) {
  const char* const fen = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";
  EXPECT_EQ(cue_count("extinction", fen, cue::kShelter[3]), 1);
  EXPECT_EQ(cue_count("kinglet", fen, cue::kShelter[3]), 0);
  EXPECT_EQ(
      cue_count("threekings", "knbqkbnk/pppppppp/8/8/8/8/PPPPPPPP/KNBQKBNK w - - 0 1", cue::kShelter[2]), 1);
}

TEST(GeneralEvaluation, PrefersAPawnThatCanGetThroughToOneThatIsFurtherOnButCannot) {
  const int open_way = evaluation_of(game_at("breakthrough", "5ppp/8/1P6/8/8/8/8/6PP w - - 0 1"));
  const int doomed = evaluation_of(game_at("breakthrough", "5ppp/8/6P1/8/8/8/8/6PP w - - 0 1"));
  const int taken = evaluation_of(game_at("breakthrough", "5ppp/6P1/8/8/8/8/8/6PP b - - 0 1"));
  EXPECT_GT(open_way, doomed + 300);
  EXPECT_GT(open_way, -taken + 300);
}

TEST(GeneralEvaluation, KnowsPiecesByWhatTheyDoAndNotByTheirNames) {
  const auto evaluation = [](const std::string& start, const std::string& pieces) {
    return evaluation_of(game_of_file("format = 1\nboard = \"7x7\"\nstart = \"" + start +
                                      "\"\n[pieces]\nK = { moves = \"K\", royal = true }\n" + pieces));
  };
  const int usual = evaluation("1nk2r1/7/7/3R3/7/2N4/3K1N1", "N.moves = \"N\"\nR.moves = \"R\"");
  EXPECT_EQ(evaluation("1rk2n1/7/7/3N3/7/2R4/3K1R1", "N.moves = \"R\"\nR.moves = \"N\""), usual);
  EXPECT_LT(evaluation("1nk2r1/7/7/3R3/7/2N4/3K1N1", "N.moves = \"F\"\nR.moves = \"R\""), usual);
}

TEST(GeneralEvaluation, WantsWhatEachKindOfGameRewards) {
  const auto prefers = [](const char* game, const char* better, const char* worse) {
    EXPECT_GT(evaluation_of(game_at(game, better)), evaluation_of(game_at(game, worse))) << game;
  };
  prefers("losalamos", "1nqk1r/pppppp/6/6/PPPPPP/RNQK1R w - - 0 1",
          "rnqk1r/pppppp/6/6/PPPPPP/1NQK1R w - - 0 1");
  prefers("losalamos+drops", "r1qknr/pppppp/6/6/PPPPPP/R1QKNR[NN] w - - 0 1",
          "r1qknr/pppppp/6/6/PPPPPP/R1QKNR[nn] w - - 0 1");
  prefers("losalamos+checks", "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 1+3 0 1",
          "rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 3+1 0 1");
  prefers("kingofthehill", "7k/pp6/8/8/8/4K3/PP6/8 w - - 0 1", "7k/pp6/8/8/8/8/PP6/7K w - - 0 1");
  // A Rook on the fourth rank bars the way.
  prefers("kingofthehill", "7k/pp6/7r/8/8/4K3/PP6/R7 w - - 0 1", "7k/pp6/8/8/7r/4K3/PP6/R7 w - - 0 1");
}

TEST(GeneralEvaluation, HuntsDownALoneKing) {
  for (const auto& [name, fen] : {std::pair{"almost", "8/8/8/3k4/8/8/8/R3K3 w - - 0 1"},
                                  {"capablanca", "10/10/10/5k4/10/10/10/Q4K4 w - - 0 1"}}) {
    Game game = game_at(name, fen);
    Engine engine({.hash_megabytes = 1});
    while (!game.outcome().over()) game.play(engine.search(game, {.nodes = 8000}).best_turn());
    EXPECT_EQ(game.outcome().winner, kWhite) << name;
  }
}

TEST(GeneralFile, RoundTripsAndRefusesDamageByName) {
  const std::string bytes = read_file(kGeneralFixture, kMaxNetworkBytes);
  EXPECT_EQ(GeneralEvaluation::parse(bytes, "mine.hge").bytes(), bytes);
  const auto expect_refusal = [](const std::string& file, const std::string& cause) {
    EXPECT_THAT([&] { GeneralEvaluation::parse(file, "mine.hge"); },
                testing::ThrowsMessage<InputError>(
                    testing::AllOf(testing::StartsWith("mine.hge "), HasSubstr(cause))));
  };
  expect_refusal("HDXNET\r\n", "not a Heterodox general evaluation");
  expect_refusal(bytes.substr(0, 8) + '\2' + bytes.substr(9), "version 2");
  for (const std::size_t size : {9, 12, 500}) expect_refusal(bytes.substr(0, size), "damaged");
}

// A change in what a cue or a quality means shows here.
TEST(GeneralFile, AVersion1FileStillMeansTheSame) {
  const Game game =
      game_at("losalamos+checks+drops", "r1qknr/pp1ppp/2p3/1P4/P1PPPP/RNQK1R[Nn] w - - 2+3 0 1");
  EXPECT_EQ(evaluation_of(game, load_network(kGeneralFixture, game.rules())), 237);
}

TEST(TrainingGames, AreVariedAndMostlyLoadAndLeaveOutTheGamesThatMeasure) {
  std::set<std::uint64_t> different;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    try {
      different.insert(rules_hash(game_of_file(invented_game(seed)).variant()));
    } catch (const InputError&) {
      continue;
    }
  }
  EXPECT_GE(different.size(), 25U);
  for (std::uint64_t seed = 0; seed < 2000; ++seed) {
    const std::string file = training_game(seed);
    for (const std::string name : {"capablanca", "janus", "shako", "knightmate", "amazon", "almost",
                                   "hoppelpoppel", "newzealand", "berolina", "grasshopper", "losalamos"})
      ASSERT_EQ(file.find(name), std::string::npos);
  }
}

TEST(TrainGeneral, ResumesWithNewCoursesAndKeepsNothingUnproven) {
  const ScratchFolder home;
  const std::vector<std::string> command{"train",    "--general", "--games", "2",         "--gate-games",
                                         "2",        "--nodes",   "50",      "--threads", "1",
                                         "--folder", "run",       "--out",   "mine.hge",  "--json"};
  EXPECT_THAT(run_program(home, command).out, HasSubstr(R"("kept":false,"rounds":[{"games":2,)"));
  EXPECT_THAT(run_program(home, command).out, HasSubstr(R"("rounds":[{"games":6,)"));
  EXPECT_NE(home.read("run/course-1-1/games-1.txt"), home.read("run/course-3-1/games-1.txt"));
  EXPECT_FALSE(std::filesystem::exists(home.path() / "mine.hge"));
}

TEST(TrainGeneral, RefusesAGameAndNeverOverwritesAnotherFile) {
  const ScratchFolder home;
  home.write("notes.txt", "precious");
  for (const auto& [flag, value] :
       {std::pair{"-v", "chess"}, {"--hidden", "32"}, {"--shard", "1/2"}, {"--out", "notes.txt"}})
    EXPECT_EQ(run_program(home, {"train", "--general", "--games", "1", flag, value}).status, 2) << flag;
  EXPECT_EQ(home.read("notes.txt"), "precious");
}

TEST(TrainGeneral, TheUsersServesOnlyGamesWithoutANetwork) {
  const ScratchFolder home;
  const auto lines = [&](const std::string& game) {
    const std::string out = run_program(home, {"analyse", "-v", game, "--depth", "5", "--json"}).out;
    return out.substr(out.find("lines"));
  };
  const std::string without_network = lines("losalamos");
  const std::string with_network = lines("breaktimes");
  const std::filesystem::path folder = home.path() / ".local/share/heterodox/networks";
  std::filesystem::create_directories(folder);
  std::filesystem::copy(kGeneralFixture, folder / kGeneralFileName);
  EXPECT_NE(lines("losalamos"), without_network);
  EXPECT_EQ(lines("breaktimes"), with_network);
}

}  // namespace
}  // namespace heterodox
