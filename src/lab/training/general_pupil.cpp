#include <algorithm>
#include <map>
#include <mutex>

#include "eval/general/general_evaluation.hpp"
#include "eval/general/general_recipe.hpp"
#include "lab/training/course_folder.hpp"
#include "lab/training/pupil.hpp"
#include "machine/user_networks.hpp"

namespace heterodox {
namespace {

constexpr int kGamesPerCourse = 12;
constexpr int kPairsPerCourse = 2;
// All the games of one course in so many are held out, so that the loss is that on rules never seen.
constexpr int kCoursesPerHeldOutCourse = 12;

GeneralEvaluation present_general(const std::filesystem::path& file) {
  std::error_code unreadable;
  return std::filesystem::exists(file, unreadable) ? load_general(file) : GeneralEvaluation::built_in();
}

class GeneralPupil : public Pupil {
 public:
  explicit GeneralPupil(const TrainingSettings& settings)
      : best_(present_general(settings.network)),
        courses_(settings.folder, {settings.seed, settings.nodes, settings.threads}) {}

  int practise(int games, const std::stop_token& stop, const std::function<bool(int)>& go_on) override {
    int done = 0;
    courses_.give(games, kGamesPerCourse, stop, [&](const CourseFolder::Lecture& lecture) {
      bool goes_on = true;
      lecture.sparring.practise(best_.network_for(lecture.rules), lecture.size, lecture.stop, [&](int) {
        const std::scoped_lock lock(mutex_);
        return goes_on = go_on(++done);
      });
      return goes_on;
    });
    return done;
  }

  Syllabus study(const std::stop_token& stop) override {
    Syllabus syllabus{Parameters(GeneralEvaluation::kShape)};
    places_.clear();
    std::size_t positions = 0;
    for (const auto& [number, folder] : courses_.stored()) {
      if (positions >= kMaxTrainingSamples || stop.stop_requested()) break;
      const RulesPtr rules = CourseFolder::rules_of(folder);
      Course course{.recipe = general_recipe(*rules, [&](const SharedParameter& parameter) {
                      return place_of(parameter, syllabus.parameters);
                    })};
      const Sampler sampler(rules);
      const bool is_held_out = number % kCoursesPerHeldOutCourse == 0;
      syllabus.damaged_lines += GameShards(folder, rules).read([&](const SelfPlayGame& game) {
        sampler.add_game(game, is_held_out, course.samples);
        return true;
      });
      positions += course.samples.size();
      course.samples.rows.shrink_to_fit();
      syllabus.courses.push_back(std::move(course));
    }
    return syllabus;
  }

  void graduate(const Syllabus& syllabus) override {
    challenger_ = GeneralEvaluation::built_in();
    for (const auto& [key, place] : places_)
      challenger_.set_parameter(key,
                                &syllabus.parameters.values()[place * GeneralEvaluation::kShape.width()]);
  }

  PairCounts challenge(int pairs, const std::stop_token& stop,
                       const std::function<bool(const PairCounts&)>& go_on) override {
    PairCounts counts;
    courses_.give(pairs, kPairsPerCourse, stop, [&](const CourseFolder::Lecture& lecture) {
      const PairCounts more = lecture.sparring.challenge(
          {challenger_.network_for(lecture.rules)}, {best_.network_for(lecture.rules)}, 1, lecture.size,
          lecture.stop, [](const PairCounts&) { return true; });
      const std::scoped_lock lock(mutex_);
      std::ranges::transform(counts.counts, more.counts, counts.counts.begin(), std::plus{});
      return go_on(counts);
    });
    return counts;
  }

  std::string promote() override {
    best_ = challenger_;
    return best_.bytes();
  }

  std::string_view name_of_best() const override { return "the present general evaluation"; }

 private:
  int place_of(const SharedParameter& parameter, Parameters& parameters) {
    const auto [place, is_new] = places_.try_emplace(parameter.key);
    if (!is_new) return place->second;
    std::array<float, GeneralEvaluation::kShape.width()> start{};
    const bool is_known = GeneralEvaluation::built_in().read_parameter(parameter.key, start.data());
    if (!is_known) std::fill_n(start.begin(), kCueUnits, parameter.first_guess);
    return place->second = parameters.add(parameter.spread, start.data(),
                                          !is_known && parameter.is_basic ? 0 : kCueUnits);
  }

  GeneralEvaluation best_;
  CourseFolder courses_;
  GeneralEvaluation challenger_;
  std::map<std::uint64_t, int> places_;  // Of the last syllabus's parameters, by key.
  std::mutex mutex_;
};

}  // namespace

std::unique_ptr<Pupil> general_pupil(const TrainingSettings& settings) {
  return std::make_unique<GeneralPupil>(settings);
}

}  // namespace heterodox
