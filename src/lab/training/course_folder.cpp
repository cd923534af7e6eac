#include "lab/training/course_folder.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "lab/training/invented_games.hpp"
#include "machine/encoding.hpp"
#include "machine/files.hpp"
#include "machine/workers.hpp"
#include "notation/fen.hpp"
#include "variant/catalogue.hpp"

namespace heterodox {
namespace {

constexpr std::string_view kCoursePrefix = "course-";
constexpr std::string_view kCourseRules = "game.toml";

struct CourseRules {
  std::string file;
  RulesPtr rules;
};

RulesPtr compile_course(const VariantSource& source) {
  const RulesPtr rules = compile_rules(Catalogue().load_source(source));
  start_position(*rules);
  return rules;
}

CourseRules draw_course(std::uint64_t seed) {
  for (Random random(seed);;) {
    const std::string file = training_game(random.next());
    try {
      return {file, compile_course({std::string(kCourseRules), file})};
    } catch (const InputError&) {
      continue;  // The pieces that were drawn start in check, or a mutator refuses them.
    }
  }
}

}  // namespace

CourseFolder::CourseFolder(std::filesystem::path folder, Sparring::Settings settings)
    : folder_(std::move(folder)), settings_(settings) {
  make_folder(folder_);
  if (!lock_.emplace(folder_ / "lock").try_lock())
    throw InputError(fmt::format("another run is training in {}", folder_.string()));
  const auto courses = stored();
  next_course_ = courses.empty() ? 1 : courses.begin()->first + 1;
}

std::multimap<int, std::filesystem::path, std::greater<>> CourseFolder::stored() const {
  std::multimap<int, std::filesystem::path, std::greater<>> courses;
  std::error_code unreadable;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, unreadable)) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(kCoursePrefix) || !std::filesystem::exists(entry.path() / kCourseRules, unreadable))
      continue;
    if (const auto number = parse_number<int>(split(name, '-')[1])) courses.emplace(*number, entry.path());
  }
  return courses;
}

RulesPtr CourseFolder::rules_of(const std::filesystem::path& course) {
  const std::filesystem::path file = course / kCourseRules;
  return compile_course({file.string(), to_utf8(read_file(file, kMaxVariantFileBytes))});
}

void CourseFolder::give(int total, int per_course, const std::stop_token& stop,
                        const std::function<bool(const Lecture&)>& play) {
  std::atomic<std::int64_t> left = total;
  run_workers(settings_.threads, stop, [&](const std::stop_token& halt) {
    while (!halt.stop_requested()) {
      const int size = static_cast<int>(std::min<std::int64_t>(left.fetch_sub(per_course), per_course));
      if (size <= 0) return;
      const int number = next_course_++;
      const std::uint64_t seed = scramble(settings_.seed) + number;
      const auto [file, rules] = draw_course(seed);
      const auto course = folder_ / fmt::format("{}{}-{}", kCoursePrefix, number, settings_.seed);
      GameShards store(course, rules);
      write_file(course / kCourseRules, file);
      Sparring sparring(rules, store, {scramble(seed) + store.begin_shard(1), settings_.nodes, 1});
      if (!play({*rules, sparring, size, halt})) left = 0;
    }
  });
}

}  // namespace heterodox
