#pragma once

#include <atomic>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <stop_token>

#include "lab/training/sparring.hpp"

namespace heterodox {

// The games that the general evaluation learns from. A course is a folder, course-N-SEED, with the variant
// file of one game and a few games of it. Failures throw `InputError`.
class CourseFolder {
 public:
  struct Lecture {
    const Rules& rules;
    Sparring& sparring;
    int size;
    const std::stop_token& stop;
  };

  // Refuses a folder that is in use.
  CourseFolder(std::filesystem::path folder, Sparring::Settings settings);

  // By number, newest first.
  std::multimap<int, std::filesystem::path, std::greater<>> stored() const;
  static RulesPtr rules_of(const std::filesystem::path& course);
  // Shares `total` games, or pairs, among new courses, on all the threads, until `play` returns false.
  void give(int total, int per_course, const std::stop_token& stop,
            const std::function<bool(const Lecture&)>& play);

 private:
  std::filesystem::path folder_;
  Sparring::Settings settings_;
  std::optional<AppendFile> lock_;
  std::atomic<int> next_course_;
};

}  // namespace heterodox
