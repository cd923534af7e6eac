// Tunes the search's knobs by SPSA, in matches over the games of the general evaluation's curriculum, and
// prints them as src/search/parameters.hpp has them. The games go into FOLDER, for `train --general`.
//
//   benchmark_tuning FOLDER PAIRS NODES THREADS [SEED=1]

#include <fmt/core.h>

#include <array>
#include <bit>
#include <cstdio>
#include <exception>
#include <limits>
#include <mutex>

#include "core/text.hpp"
#include "lab/statistics/spsa.hpp"
#include "lab/training/course_folder.hpp"
#include "machine/interruption.hpp"
#include "machine/progress.hpp"
#include "machine/user_networks.hpp"
#include "search/parameters.hpp"

namespace heterodox {
namespace {

constexpr int kPairsPerTrial = 2;
constexpr double kLeastOfPositiveKnob = 2;

using Knobs = std::array<Knob, sizeof(Tuning) / sizeof(Knob)>;

Tuning tuning_with(const std::vector<int>& values) {
  auto knobs = std::bit_cast<Knobs>(kUsualTuning);
  for (std::size_t index = 0; index < knobs.size(); ++index) knobs[index].value = values[index];
  return std::bit_cast<Tuning>(knobs);
}

void run(const std::vector<std::string>& arguments) {
  const auto number = [&](std::size_t place) { return parse_number<int>(arguments.at(place)).value(); };
  const std::uint64_t seed = arguments.size() > 4 ? number(4) : 1;
  CourseFolder courses(arguments.at(0), {seed, static_cast<std::uint64_t>(number(2)), number(3)});
  const auto knobs = std::bit_cast<Knobs>(kUsualTuning);
  std::vector<Spsa::Dial> dials;
  dials.reserve(knobs.size());
  for (const Knob& knob : knobs) {
    dials.push_back({static_cast<double>(knob.value), static_cast<double>(knob.step),
                     knob.value > 0 ? kLeastOfPositiveKnob : std::numeric_limits<int>::min()});
  }
  Spsa spsa(dials, seed);

  const Interruption ctrl_c;
  ProgressBar bar;
  std::mutex mutex;
  int pairs = 0;
  courses.give(number(1), kPairsPerTrial, ctrl_c.token(), [&](const CourseFolder::Lecture& lecture) {
    std::unique_lock lock(mutex);
    const Spsa::Trial trial = spsa.propose();
    lock.unlock();
    const NetworkPtr network = best_network(lecture.rules);
    const Tuning first = tuning_with(trial.first);
    const Tuning second = tuning_with(trial.second);
    const PairCounts played =
        lecture.sparring.challenge({network, &first}, {network, &second}, 1, lecture.size, lecture.stop,
                                   [](const PairCounts&) { return true; });
    int lead = 0;
    for (int half_points = 0; half_points < std::ssize(played.counts); ++half_points)
      lead += (half_points - 2) * played.counts[half_points];
    lock.lock();
    spsa.learn(trial, lead, played.total());
    bar.show(pairs += played.total(), number(1), "pairs");
    return true;
  });
  fmt::print("// After {} pairs:\n", pairs);
  for (std::size_t index = 0; index < knobs.size(); ++index) {
    fmt::print("  Knob {0}{{\"{0}\", {1:.0f}, {2}}};\n", knobs[index].name, spsa.dials()[index].value,
               knobs[index].step);
  }
}

}  // namespace
}  // namespace heterodox

int main(int argc, char** argv) try {
  heterodox::run({argv + 1, argv + argc});
} catch (const std::exception& error) {
  std::fprintf(stderr, "error: %s\nusage: benchmark_tuning FOLDER PAIRS NODES THREADS [SEED]\n",
               error.what());
  return 2;
}
