#include "lab/training/training.hpp"
#include "core/text.hpp"

#include <gmock/gmock.h>

#include "core/error.hpp"
#include "engine/games.hpp"
#include "eval/general/general_evaluation.hpp"
#include "lab/training/pupil.hpp"
#include "lab/training/sparring.hpp"
#include "lab/training/starting_networks.hpp"
#include "machine/user_networks.hpp"
#include "rules/turns.hpp"
#include "support/program.hpp"

namespace heterodox {
namespace {

using testing::HasSubstr;

std::filesystem::path training_fixtures() { return HETERODOX_SOURCE_DIR "/tests/fixtures/v1"; }

int stored_games(const GameShards& store, int damaged_lines = 0) {
  int games = 0;
  EXPECT_EQ(store.read([&](const SelfPlayGame&) { return ++games > 0; }), damaged_lines);
  return games;
}

// Random games, scored as if only the number of pieces on the a-file mattered.
SelfPlayGame game_with_odd_scores(const Game& start, Random& random) {
  SelfPlayGame played{.game = start};
  while (played.scores.size() < 60 && !played.game.outcome().over()) {
    const Position& position = played.game.position();
    int score = 0;
    for (const Square square : each(position.occupied())) {
      if (start.variant().board.file_of(square) == 0) score += 100 * sign_of(position.at(square).color());
    }
    played.scores.emplace_back(score);
    played.game.play(random_turn(start.rules(), position, random));
  }
  return played;
}

TEST(Learner, StartsAsTheGeneralEvaluationAndExportsWhatItLearnt) {
  for (const char* name : {"losalamos+step", "losalamos+forfeit", "losalamos+drops"}) {
    SCOPED_TRACE(name);
    const Game start = game_at(name);
    const Rules& rules = start.rules();
    Parameters parameters({2 * kHiddenUnitStep});
    std::array courses{
        course_for_network(rules, *GeneralEvaluation::built_in().network_for(rules), parameters)};
    Samples& samples = courses[0].samples;
    const Sampler sampler(start.shared_rules());
    Random random(1);
    const SelfPlayGame probe = game_with_odd_scores(start, random);
    sampler.add_game(probe, false, samples);
    for (int game = 0; game < 100; ++game)
      sampler.add_game(game_with_odd_scores(start, random), game < 10, samples);

    Learner learner(courses, parameters, 1);
    const auto expect_predictions = [&](const NetworkPtr& network) {
      Game game = start;
      for (std::size_t turn = 0; turn < 2; ++turn) {
        EXPECT_NEAR(evaluation_of(game, network) * sign_of(game.position().side),
                    learner.predict(courses[0], samples.for_fitting.at(turn)), 10);
        game.play(probe.game.turns()[turn]);
      }
    };
    expect_predictions(nullptr);
    const double loss_before = learner.held_out_loss();
    for (int epoch = 0; epoch < 20; ++epoch) learner.train_epoch(epoch, 20);
    EXPECT_LT(learner.held_out_loss(), 0.7 * loss_before);
    std::vector<float> rows;
    courses[0].recipe.cook(parameters.shape(), parameters.values(), rows);
    expect_predictions(std::make_shared<Network>(network_from_rows(rules, parameters.shape(), rows)));
  }
}

TEST(StartingNetworks, AreThoseOfGamesWithTheSamePieces) {
  const auto starts_of = [](const char* name, int units = kMaxHiddenUnits) {
    return starting_networks(game_at(name).rules(), nullptr, units);
  };
  EXPECT_EQ(starts_of("losalamos+step").size(), 1);
  EXPECT_EQ(starts_of("chess+hill+checks", kHiddenUnitStep / 2).size(), 1);

  // Where the mutator changes nothing, the start says what the base game's network does.
  const char* const fen = "r1bqk2r/pp2bppp/2n2n2/3pp3/8/1BN2N2/PPP2PPP/R1BQ1RK1 w kq - 0 9";
  const Game base = game_at("chess", fen);
  const std::vector<StartingNetwork> starts = starts_of("chess+mustcapture");
  const auto start = std::ranges::find(starts, "the network of chess", &StartingNetwork::source);
  ASSERT_NE(start, starts.end());
  EXPECT_NEAR(evaluation_of(game_at("chess+mustcapture", fen), std::make_shared<Network>(start->network)),
              evaluation_of(base, built_in_network(base.rules())), 2);
}

TEST(Gate, NeedsAClearWin) {
  EXPECT_TRUE(wins_gate({{2, 5, 20, 25, 28}}));
  EXPECT_FALSE(wins_gate({{10, 20, 30, 21, 10}}));
  EXPECT_FALSE(wins_gate({{0, 0, 0, 0, 3}}));
}

TEST(GameShards, ReadsVersion1AndPassesOverDamage) {
  const ScratchFolder folder;
  std::filesystem::copy(training_fixtures() / "training", folder.path());
  const GameShards store(folder.path(), game_at("losalamos").shared_rules());
  EXPECT_EQ(stored_games(store), 2);
  const std::string good = folder.read("games-1.txt");
  folder.write("games-1.txt", good + "1-0 a1a6:5\n1-0" + std::string(kMaxTrainingLineBytes, ' ') +
                                  "\n0-1 a2a3:7\r\n1-0 a2a3:1");
  EXPECT_EQ(stored_games(store, 2), 3);
}

TEST(GameShards, KeepsAStartThatWasDrawnByLot) {
  const ScratchFolder folder;
  const Game start = game_at("chess960", "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w HFhf - 0 1");
  GameShards store(folder.path(), start.shared_rules());
  store.begin_shard(1);
  Random random(2);
  const SelfPlayGame played = game_with_odd_scores(start, random);
  store.add(played);
  EXPECT_THAT(folder.read("games-1.txt"), HasSubstr("\n1/2-1/2 start=bbqnnrkr/pppppppp/"));
  std::vector<std::uint64_t> ends;
  store.read([&](const SelfPlayGame& stored) { return ends.emplace_back(stored.game.position().key) != 0; });
  EXPECT_THAT(ends, testing::ElementsAre(played.game.position().key));
}

TEST(GameShards, RefusesOtherRulesAndASecondRun) {
  const ScratchFolder folder;
  std::filesystem::copy(training_fixtures() / "training", folder.path());
  EXPECT_THAT([&] { GameShards(folder.path(), game_at("chess").shared_rules()); },
              testing::ThrowsMessage<InputError>(HasSubstr("other rules")));
  const RulesPtr rules = game_at("losalamos").shared_rules();
  const GameShards first(folder.path(), rules);
  EXPECT_THAT([&] { GameShards(folder.path(), rules); },
              testing::ThrowsMessage<InputError>(HasSubstr("another run")));
}

TEST(Train, ResumesWithNewGamesAndKeepsNoUnprovenNetwork) {
  const ScratchFolder home;
  const std::vector<std::string> command{"train", "-v",      "losalamos", "--games",   "5", "--gate-games",
                                         "2",     "--nodes", "100",       "--threads", "1", "--folder",
                                         "run",   "--out",   "mine.hnn",  "--json"};
  EXPECT_THAT(run_program(home, command).out, HasSubstr(R"("kept":false,"rounds":[{"games":5,)"));
  EXPECT_THAT(run_program(home, command).out, HasSubstr(R"("rounds":[{"games":12,)"));
  EXPECT_NE(home.read("run/games-1.txt"), home.read("run/games-2.txt"));
  EXPECT_FALSE(std::filesystem::exists(home.path() / "mine.hnn"));
}

TEST(Train, HoldsOutTheSameGamesInWhateverOrderTheyAreRead) {
  const ScratchFolder home;
  const auto loss_before_fit = [&](const std::string& folder) {
    const std::string out = run_program(home, {"train", "-v", "losalamos", "--games", "0", "--gate-games",
                                               "2", "--nodes", "20", "--folder", folder, "--json"})
                                .out;
    constexpr std::string_view kKey = R"("derived_loss":)";
    return std::stod(out.substr(out.find(kKey) + kKey.size()));
  };
  run_program(home, {"train", "-v", "losalamos", "--games", "50", "--nodes", "20", "--folder", "run",
                     "--shard", "1/1"});
  const std::string games = home.read("run/games-1-20-1-of-1.txt");
  std::vector<std::string_view> lines = split(games, '\n');
  ASSERT_EQ(lines.size(), 52U);
  std::reverse(lines.begin() + 1, lines.end() - 1);
  std::filesystem::create_directory(home.path() / "reversed");
  home.write("reversed/games-1.txt", join(std::vector<std::string>(lines.begin(), lines.end()), "\n"));
  EXPECT_NEAR(loss_before_fit("run"), loss_before_fit("reversed"), 1e-7);
}

TEST(Train, AnySplitGivesTheSameGamesAndAKilledShardResumes) {
  const ScratchFolder home;
  const auto play = [&](const std::string& shard, const std::string& threads) {
    EXPECT_EQ(run_program(home, {"train", "-v", "losalamos", "--games", "5", "--nodes", "100", "--folder",
                                 "run", "--shard", shard, "--threads", threads})
                  .status,
              0);
    return home.read("run/games-1-100-" + shard.substr(0, 1) + "-of-" + shard.substr(2) + ".txt");
  };
  const std::string whole = play("1/1", "2");
  const std::vector<std::string_view> lines = split(whole, '\n');
  ASSERT_EQ(lines.size(), 7U);
  const std::string first_half = play("1/2", "1");
  const std::string second_half = play("2/2", "1");
  EXPECT_THAT(split(first_half, '\n'), testing::ElementsAre(lines[0], lines[1], lines[3], lines[5], ""));
  EXPECT_THAT(split(second_half, '\n'), testing::ElementsAre(lines[0], lines[2], lines[4], ""));
  home.write("run/games-1-100-1-of-1.txt", whole.substr(0, whole.size() / 2));
  EXPECT_EQ(play("1/1", "1"), whole);
}

TEST(Train, RefusesBadSettingsAndNeverOverwritesAnotherFile) {
  const ScratchFolder home;
  home.write("notes.txt", "precious");
  home.write("huge.hnn", std::string(kMaxNetworkBytes + 1, 'x'));
  for (const auto& [flag, value] : {std::pair{"--hidden", "24"},
                                    {"--hidden", "272"},
                                    {"--games", "100000001"},
                                    {"--nodes", "100000001"},
                                    {"--out", "notes.txt"},
                                    {"--out", "huge.hnn"},
                                    {"--folder", "notes.txt"}}) {
    EXPECT_EQ(run_program(home, {"train", "--time", "1s", flag, value}).status, 2) << flag << ' ' << value;
  }
  EXPECT_EQ(home.read("notes.txt"), "precious");
}

TEST(Train, TheEngineFindsTheUsersNetworkByItself) {
  const ScratchFolder home;
  const std::vector<std::string> command{"analyse", "-v", "losalamos", "--depth", "6", "--json"};
  const auto lines = [&] {
    const std::string out = run_program(home, command).out;
    return out.substr(out.find("lines"));
  };
  const std::string general = lines();
  const std::filesystem::path file = home.path() / ".local/share/heterodox/networks" /
                                     user_network_path(load_builtin("losalamos")).filename();
  std::filesystem::create_directories(file.parent_path());
  std::filesystem::copy(training_fixtures() / "losalamos.hnn", file);
  EXPECT_NE(lines(), general);
  std::filesystem::resize_file(file, 100);
  EXPECT_THAT(run_program(home, command).err, HasSubstr(file.filename().string() + " is damaged"));
  EXPECT_EQ(lines(), general);
}

}  // namespace
}  // namespace heterodox
