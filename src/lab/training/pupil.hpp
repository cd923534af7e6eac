#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

#include "lab/training/learner.hpp"
#include "lab/training/training.hpp"

namespace heterodox {

// What there is to fit.
struct Syllabus {
  Parameters parameters;
  std::vector<Course> courses;
  int damaged_lines = 0;
  std::string source = "the general evaluation";  // Of the parameters' first values.
};

// What a training run improves: one game's network, or the general evaluation. It keeps the best so far.
class Pupil {
 public:
  virtual ~Pupil() = default;

  // Plays and stores up to `games`, while `go_on`, which is told how many are done, says so. Returns how
  // many.
  virtual int practise(int games, const std::stop_token& stop, const std::function<bool(int)>& go_on) = 0;
  // From the newest of the stored games.
  virtual Syllabus study(const std::stop_token& stop) = 0;
  // Makes the challenger from the last syllabus, once that is fitted.
  virtual void graduate(const Syllabus& syllabus) = 0;
  // As `practise`, for pairs of games between the challenger and the best.
  virtual PairCounts challenge(int pairs, const std::stop_token& stop,
                               const std::function<bool(const PairCounts&)>& go_on) = 0;
  // Makes the challenger the best, and returns its file.
  virtual std::string promote() = 0;
  virtual std::string_view name_of_best() const = 0;
};

// These throw `InputError`. `settings` must outlive the pupil.
std::unique_ptr<Pupil> game_pupil(const RulesPtr& rules, const TrainingSettings& settings);
std::unique_ptr<Pupil> general_pupil(const TrainingSettings& settings);

// The network in the file that a run for this game writes, or else the built-in one, or else null.
NetworkPtr present_network(const Rules& rules, const TrainingSettings& settings);
// A course with no samples yet, whose parameters, which it adds, start as `start` and are its own.
Course course_for_network(const Rules& rules, const Network& start, Parameters& parameters);

}  // namespace heterodox
