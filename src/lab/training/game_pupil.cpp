#include <algorithm>
#include <map>

#include "core/random.hpp"
#include "lab/training/pupil.hpp"
#include "lab/training/sparring.hpp"
#include "lab/training/starting_networks.hpp"
#include "machine/user_networks.hpp"

namespace heterodox {
namespace {

constexpr int kGamesPerHeldOutGame = 16;

// How far one game's weights are likely to lie from those that it starts with.
constexpr Spread kOwnTermSpread{20, 0.15F};
constexpr Spread kOwnLayerSpread{0, 1};
// An input's weights are the sum of four: its piece's, its rank's, its file's and its own. What is learnt
// about a piece on one square thus carries over to others.
constexpr Spread kPlaneSpread{70, 0.12F};
constexpr Spread kLineSpread{12, 0.06F};
constexpr Spread kOwnSquareSpread{6, 0.03F};

// It hangs on the game alone, so that later runs, which read the files in another order, hold out the same.
bool is_held_out(const SelfPlayGame& played) {
  return scramble(played.game.position().key + played.game.turns().size()) % kGamesPerHeldOutGame == 0;
}

// Whether the game plays the same with its files reversed, castling aside.
bool plays_alike_reflected(const Rules& rules) {
  const auto is_symmetric = [](const PieceType& type) {
    return std::ranges::all_of(type.routes, [&](const Route& route) {
      return std::ranges::any_of(type.routes, [&](const Route& other) {
        return other.target == Offset{-route.target.files, route.target.ranks} &&
               other.moves == route.moves && other.captures == route.captures;
      });
    });
  };
  return rules.holds(kLeftEqualsRight) && std::ranges::all_of(rules.variant().pieces, is_symmetric);
}

// The terms that this game can have, each with its spread.
std::map<int, Spread> terms_to_learn(const Rules& rules) {
  std::map<int, Spread> terms;
  const auto add = [&](const Cue& counted) {
    for (int term = counted.first; term < counted.end(); ++term) {
      if ((term - counted.first) % counted.stride() >= rules.variant().kinds()) continue;
      terms[term] = kOwnTermSpread * (1 / static_cast<float>(counted.usual));
    }
  };
  std::ranges::for_each(cue::kAll, add);
  std::ranges::for_each(cue::kOfPawnShape, add);
  for (const FeatureInfo& feature : rules.hooks().features) add({"", feature.first, feature.size});
  return terms;
}

class GamePupil : public Pupil {
 public:
  GamePupil(const RulesPtr& rules, const TrainingSettings& settings)
      : rules_(rules),
        settings_(settings),
        best_(present_network(*rules, settings)),
        store_(settings.folder, rules),
        sparring_(rules, store_, {store_.begin_shard(settings.seed), settings.nodes, settings.threads}) {}

  int practise(int games, const std::stop_token& stop, const std::function<bool(int)>& go_on) override {
    return sparring_.practise(best_, games, stop, go_on);
  }

  Syllabus study(const std::stop_token& stop) override {
    Samples samples;
    const Sampler sampler(rules_);
    const int damaged_lines = store_.read([&](const SelfPlayGame& game) {
      sampler.add_game(game, is_held_out(game), samples);
      return samples.size() < kMaxTrainingSamples && !stop.stop_requested();
    });
    // The start that foresees the held-out games best.
    std::optional<Syllabus> best;
    double least_loss = 0;
    for (const auto& [source, network] : starting_networks(*rules_, settings_.base, settings_.hidden_units)) {
      Syllabus syllabus{Parameters({settings_.hidden_units}), {}, damaged_lines, source};
      Course& course =
          syllabus.courses.emplace_back(course_for_network(*rules_, network, syllabus.parameters));
      std::swap(course.samples, samples);
      const double loss = Learner(syllabus.courses, syllabus.parameters, settings_.seed).held_out_loss();
      std::swap(course.samples, samples);
      if (best && loss > least_loss) continue;
      best = std::move(syllabus);
      least_loss = loss;
    }
    best->courses.front().samples = std::move(samples);
    return std::move(*best);
  }

  void graduate(const Syllabus& syllabus) override {
    const RowShape shape = syllabus.parameters.shape();
    std::vector<float> rows;
    syllabus.courses.front().recipe.cook(shape, syllabus.parameters.values(), rows);
    challenger_ = std::make_shared<Network>(network_from_rows(*rules_, shape, rows));
  }

  PairCounts challenge(int pairs, const std::stop_token& stop,
                       const std::function<bool(const PairCounts&)>& go_on) override {
    const double speed = sparring_.speed_ratio(challenger_, best_, stop);
    return sparring_.challenge({challenger_}, {best_}, speed, pairs, stop, go_on);
  }

  std::string promote() override {
    best_ = challenger_;
    return network_bytes(*best_);
  }

  std::string_view name_of_best() const override {
    return best_ ? "the present network" : "the general evaluation";
  }

 private:
  RulesPtr rules_;
  const TrainingSettings& settings_;
  NetworkPtr best_;
  NetworkPtr challenger_;
  GameShards store_;
  Sparring sparring_;
};

}  // namespace

NetworkPtr present_network(const Rules& rules, const TrainingSettings& settings) {
  std::error_code unreadable;
  return std::filesystem::exists(settings.network, unreadable) ? load_network(settings.network, rules)
                                                               : built_in_network(rules);
}

Course course_for_network(const Rules& rules, const Network& start, Parameters& parameters) {
  const RowShape shape = parameters.shape();
  const Geometry board = rules.variant().board;
  const InputLayout layout(rules);
  const int trained = start.hidden_units();
  std::vector<float> rows = rows_from_network(rules, shape, start);
  std::fill_n(&rows[kBiasRow * shape.width() + trained], shape.units - trained, kFreshBias);

  Course course{.recipe = {.rows = kFirstInputRow + layout.size()}};
  const auto link = [&](int row, int parameter) {
    course.recipe.from_parameters.push_back({row, parameter, 1});
  };
  const auto add_own = [&](int row, Spread spread) {
    link(row, parameters.add(spread, &rows[row * shape.width()], trained));
  };
  for (const auto& [term, spread] : terms_to_learn(rules)) add_own(term, spread);
  add_own(kBiasRow, kOwnLayerSpread);
  add_own(kOutputRow, kOwnLayerSpread);

  std::map<std::array<int, 3>, int> shared;  // By plane, rank and file, with -1 for any.
  for (int input = 0; input < layout.size(); ++input) {
    if (layout.owner(input) != kWhite) continue;
    const int plane = input / board.squares();
    // Only a piece on its square has a linear weight.
    const auto fitted = [&](Spread spread) {
      return plane < 2 * rules.variant().kinds() ? spread : Spread{0, spread.hidden};
    };
    add_own(kFirstInputRow + input, fitted(input < layout.square_inputs() ? kOwnSquareSpread : kPlaneSpread));
    if (input >= layout.square_inputs()) continue;
    const auto share = [&](int rank, int file, Spread spread) {
      const auto [place, is_new] = shared.try_emplace({plane, rank, file});
      if (is_new) place->second = parameters.add(fitted(spread), nullptr, trained);
      link(kFirstInputRow + input, place->second);
    };
    share(-1, -1, kPlaneSpread);
    share(board.rank_of(input % board.squares()), -1, kLineSpread);
    share(-1, board.file_of(input % board.squares()), kLineSpread);
  }
  if (plays_alike_reflected(rules)) {
    course.reflections.resize(kFirstInputRow);
    for (int input = 0; input < layout.size(); ++input)
      course.reflections.push_back(kFirstInputRow + layout.reflected(input));
  }
  return course;
}

std::unique_ptr<Pupil> game_pupil(const RulesPtr& rules, const TrainingSettings& settings) {
  return std::make_unique<GamePupil>(rules, settings);
}

}  // namespace heterodox
