#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/command.hpp"
#include "app/game_options.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "eval/network/network.hpp"
#include "lab/training/training.hpp"
#include "machine/duration.hpp"
#include "machine/files.hpp"
#include "machine/interruption.hpp"
#include "machine/user_networks.hpp"
#include "machine/workers.hpp"

namespace heterodox {
namespace {

constexpr int kMaxTrainingGames = 100'000'000;
constexpr int kMaxTrainingNodes = 100'000'000;

std::string training_json(std::string_view game, const TrainingSettings& settings,
                          const std::vector<TrainingRound>& rounds, bool kept) {
  const auto or_null = [](std::optional<double> loss) {
    return loss ? nlohmann::ordered_json(*loss) : nlohmann::ordered_json();
  };
  nlohmann::ordered_json list = nlohmann::ordered_json::array();
  for (const TrainingRound& round : rounds) {
    const Estimate elo = round.gate.elo();
    list.push_back({{"games", round.games},
                    {"positions", round.positions},
                    {"loss", or_null(round.loss)},
                    {"derived_loss", or_null(round.derived_loss)},
                    {"gate_games", 2 * round.gate.total()},
                    {"elo", {{"value", elo.value}, {"low", elo.low}, {"high", elo.high}}},
                    {"kept", round.kept}});
  }
  const nlohmann::ordered_json report{{"variant", game},
                                      {"folder", settings.folder.string()},
                                      {"network", settings.network.string()},
                                      {"kept", kept},
                                      {"rounds", list}};
  return report.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

class TrainCommand : public Command {
 public:
  void declare(Arguments& arguments) override {
    arguments.summary("Train a network for a game by self-play, and keep it if it plays better");
    game_options_.declare_variant(arguments);
    arguments.note_if_given("--variant", variant_is_given_);
    arguments.flag("--general", general_,
                   "Improve the general evaluation, which plays every game that has no network");
    arguments.add("--time", time_, "How long to train, such as 90s, 30m or 8h").value_name("TIME");
    arguments.note_if_given("--time", time_is_given_);
    arguments
        .add("--games", games_,
             "One round with this many new games, for as long as it takes unless --time is given")
        .value_name("N");
    arguments.add("--gate-games", settings_.gate_games, "The most games in a test of a new network")
        .range(2, kMaxTrainingGames);
    arguments.add("--nodes", settings_.nodes, "Nodes to search for each turn").range(1, kMaxTrainingNodes);
    arguments.add("--hidden", settings_.hidden_units, "Hidden units, a multiple of 16")
        .range(kHiddenUnitStep, kMaxHiddenUnits);
    arguments.note_if_given("--hidden", hidden_is_given_);
    arguments.add("--threads", settings_.threads, "Games to play at once").range(1, kMaxWorkers);
    arguments.add("--seed", settings_.seed, "Decides which games are played");
    arguments.add("--shard", shard_, "With --games: only play this share of them, to be fitted later")
        .value_name("I/N");
    arguments.add("--folder", folder_, "Where to keep the games (default: in your data folder)")
        .value_name("FOLDER");
    arguments.add("-o,--out", out_, "The network's file (default: where the engine finds it by itself)")
        .value_name("FILE");
    arguments.flag("--json", json_, "Print the result as JSON");
    arguments.example("train -v breaktimes+step --time 30m");
    arguments.example("train -v mygame.toml --time 8h --hidden 128 --out mygame.hnn");
    arguments.example("train --general --time 8h");
  }

  int run() override {
    if (general_ && (variant_is_given_ || hidden_is_given_ || !shard_.empty()))
      throw InputError(
          "--general chooses its own games and size, so it takes no --variant, --hidden or --shard");
    const RulesPtr rules = general_ ? nullptr : game_options_.rules();
    complete_settings(general_ ? user_general_path() : user_network_path(rules->variant()));
    if (!general_) settings_.base = game_options_.base_rules();
    const Interruption ctrl_c;
    if (!shard_.empty()) return play_shard(rules, ctrl_c.token());
    const std::vector<TrainingRound> rounds = [&] {
      ProgressBar bar;
      return general_ ? train_general(settings_, bar, ctrl_c.token())
                      : train(rules, settings_, bar, ctrl_c.token());
    }();
    const bool kept = std::ranges::any_of(rounds, &TrainingRound::kept);
    if (json_) {
      fmt::print("{}\n",
                 training_json(general_ ? "general" : rules->variant().name, settings_, rounds, kept));
    } else {
      fmt::print("{}\nThe games are in {}. Run the same command again to build on them.\n",
                 kept ? fmt::format("The new network is {}.", settings_.network.string())
                      : "No new network proved stronger, so the evaluation stays as it was.",
                 settings_.folder.string());
    }
    return ctrl_c.token().stop_requested() ? Interruption::kExitStatus : 0;
  }

 private:
  int play_shard(const RulesPtr& rules, const std::stop_token& stop) const {
    if (!settings_.games) throw InputError("--shard needs --games, the number for all the shards together");
    const int games = [&] {
      ProgressBar bar;
      return play_training_shard(rules, settings_, parse_shard(shard_), bar, stop);
    }();
    fmt::print("{}\n",
               json_ ? training_json(rules->variant().name, settings_, {}, false)
                     : fmt::format("This shard has {} games, in {}.", games, settings_.folder.string()));
    return stop.stop_requested() ? Interruption::kExitStatus : 0;
  }

  void complete_settings(const std::filesystem::path& usual_file) {
    if (settings_.hidden_units % kHiddenUnitStep != 0) {
      throw InputError(fmt::format("--hidden must be a multiple of {}", kHiddenUnitStep));
    }
    if (time_is_given_ || games_.empty()) settings_.time = parse_duration(time_);
    if (!games_.empty()) {
      settings_.games = parse_number<int>(games_);
      if (!settings_.games || settings_.games < 0 || settings_.games > kMaxTrainingGames) {
        throw InputError(fmt::format("--games takes a whole number from 0 to {}", kMaxTrainingGames));
      }
    }
    settings_.network = out_.empty() ? usual_file : std::filesystem::path(out_);
    settings_.folder =
        folder_.empty() ? data_folder() / "training" / usual_file.stem() : std::filesystem::path(folder_);
  }

  GameOptions game_options_;
  TrainingSettings settings_{.threads = available_cores()};
  std::string time_ = "30m";
  bool general_ = false;
  bool variant_is_given_ = false;
  bool hidden_is_given_ = false;
  bool time_is_given_ = false;
  std::string games_;
  std::string shard_;
  std::string folder_;
  std::string out_;
  bool json_ = false;
};

}  // namespace

std::unique_ptr<Command> make_train_command() { return std::make_unique<TrainCommand>(); }

}  // namespace heterodox
