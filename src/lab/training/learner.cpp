#include "lab/training/learner.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace heterodox {
namespace {

constexpr int kSamplesOfOneCoursePerStep = 512;
// With several courses, each step hears from some of them.
constexpr int kSamplesPerLessonOfMany = 192;
constexpr int kLessonsPerStepOfMany = 8;
// In spreads. Noise moves a parameter by the rate times the root of the number of steps, so a long fit must
// take smaller ones.
constexpr float kMostRate = 0.04F;
constexpr float kMostDrift = 0.5F;
// The targets' variance, times the number of a game's positions that share one error.
constexpr float kTargetNoise = 0.1F;
// Among many games it is more, since all the positions of a course share the oddities of its rules.
constexpr float kTargetNoiseOfMany = 0.8F;
constexpr float kMostOutputWeight = static_cast<float>(kMaxOutputWeight) / kOutputOne;

float squared(float number) { return number * number; }
float scale_of(const Sample& sample, float score) { return sample.scale[score > 0 ? kWhite : kBlack]; }
float signed_count(RowCount active) { return static_cast<float>(active.count * (1 - 2 * active.owner)); }

template <class Item>
void shuffle_seeded(std::vector<Item>& items, Random& random) {
  for (int left = static_cast<int>(items.size()); left > 1; --left)
    std::swap(items[left - 1], items[random.below(left)]);
}

}  // namespace

Learner::Learner(std::span<const Course> courses, Parameters& parameters, std::uint64_t seed)
    : courses_(courses), parameters_(parameters), shape_(parameters.shape()), random_(seed) {
  for (const Course& course : courses) {
    std::vector<std::uint32_t>& order = orders_.emplace_back(course.samples.for_fitting.size());
    std::iota(order.begin(), order.end(), 0);
    sample_count_ += order.size();
  }
}

void Learner::cook(const Course& course) {
  course.recipe.cook(shape_, parameters_.values(), rows_);
  for (float& weight : std::span(rows_).subspan(kOutputRow * shape_.width(), shape_.linear()))
    weight = std::clamp(weight, -kMostOutputWeight, kMostOutputWeight);
}

void Learner::recall(const Course& course, const Sample& sample, bool reflect) {
  const auto first = course.samples.rows.begin() + sample.first_row;
  active_.assign(first, first + sample.weighed + sample.fed + sample.inputs);
  if (!reflect) return;
  for (RowCount& input : std::span(active_).last(sample.inputs)) input.row = course.reflections[input.row];
}

// Before the sample's scale.
HETERODOX_COUNTS_BITS float Learner::forward(const Sample& sample) {
  const int units = shape_.units;
  const int width = shape_.width();
  const float* const rows = rows_.data();
  float opening = 0;
  float ending = 0;
  for (const RowCount active : active_) {
    opening += signed_count(active) * rows[active.row * width + 2 * units];
    ending += signed_count(active) * rows[active.row * width + 2 * units + 1];
  }
  float output = 0;
  for (const Color view : kColors) {
    const float* const weights = rows + kOutputRow * width + (view == sample.mover ? 0 : units);
    for (int first = 0; first < units; first += kCueUnits) {
      std::array<float, kCueUnits> sums{};
      add_scaled(sums.data(), rows + kBiasRow * width + first, 1, kCueUnits);
      for (const RowCount active : std::span(active_).last(sample.inputs + (first == 0 ? sample.fed : 0))) {
        add_scaled(sums.data(), rows + active.row * width + (active.owner ^ view) * units + first,
                   active.count, kCueUnits);
      }
      for (int unit = 0; unit < kCueUnits; ++unit) {
        activations_[view][first + unit] = std::min(std::max(sums[unit], 0.0F), 1.0F);
        output += squared(activations_[view][first + unit]) * weights[first + unit];
      }
    }
  }
  return std::lerp(ending, opening, sample.opening) +
         output * static_cast<float>(sign_of(sample.mover) * kCentipawnsPerOutput);
}

// `slope` is the loss's change per centipawn of what `forward` returned.
HETERODOX_COUNTS_BITS void Learner::backward(const Sample& sample, float slope) {
  const int units = shape_.units;
  const int width = shape_.width();
  float* const gradients = gradients_.data();
  const float opening_slope = slope * sample.opening;
  const float ending_slope = slope - opening_slope;
  for (const RowCount active : active_) {
    gradients[active.row * width + 2 * units] += signed_count(active) * opening_slope;
    gradients[active.row * width + 2 * units + 1] += signed_count(active) * ending_slope;
  }
  const float output_slope = slope * static_cast<float>(sign_of(sample.mover) * kCentipawnsPerOutput);
  for (const Color view : kColors) {
    const int output = kOutputRow * width + (view == sample.mover ? 0 : units);
    for (int first = 0; first < units; first += kCueUnits) {
      std::array<float, kCueUnits> slopes{};
      for (int unit = 0; unit < kCueUnits; ++unit) {
        const float activation = activations_[view][first + unit];
        gradients[output + first + unit] += output_slope * squared(activation);
        slopes[unit] =
            2 * activation * output_slope * rows_[output + first + unit] * (activation < 1 ? 1.0F : 0.0F);
      }
      add_scaled(gradients + kBiasRow * width + first, slopes.data(), 1, kCueUnits);
      for (const RowCount active : std::span(active_).last(sample.inputs + (first == 0 ? sample.fed : 0))) {
        add_scaled(gradients + active.row * width + (active.owner ^ view) * units + first, slopes.data(),
                   active.count, kCueUnits);
      }
    }
  }
}

std::vector<Learner::Lesson> Learner::plan_lessons() {
  const int most = courses_.size() == 1 ? kSamplesOfOneCoursePerStep : kSamplesPerLessonOfMany;
  std::vector<Lesson> lessons;
  for (int course = 0; course < std::ssize(orders_); ++course) {
    shuffle_seeded(orders_[course], random_);
    const int size = static_cast<int>(orders_[course].size());
    for (int first = 0; first < size; first += most)
      lessons.push_back({course, first, std::min(most, size - first)});
  }
  shuffle_seeded(lessons, random_);
  return lessons;
}

// Adds to the parameters' gradients, and returns the sum of the losses.
double Learner::teach(const Lesson& lesson) {
  const Course& course = courses_[lesson.course];
  cook(course);
  gradients_.assign(rows_.size(), 0);
  double loss = 0;
  for (const std::uint32_t index : std::span(orders_[lesson.course]).subspan(lesson.first, lesson.size)) {
    const Sample& sample = course.samples.for_fitting[index];
    recall(course, sample, !course.reflections.empty() && random_.below(2) == 1);
    const float score = forward(sample);
    const float share = share_of_points(score * scale_of(sample, score));
    const float error = share - sample.target;
    loss += squared(error);
    backward(sample, error * share * (1 - share) * scale_of(sample, score) / kCentipawnsPerTrainingLogit);
  }
  course.recipe.trace_back(shape_, gradients_, parameters_.gradients());
  return loss;
}

double Learner::train_epoch(int epoch, int epochs, const std::stop_token& stop) {
  if (epoch == 0) parameters_.shake(random_);
  const std::vector<Lesson> lessons = plan_lessons();
  const std::size_t per_step = courses_.size() == 1 ? 1 : kLessonsPerStepOfMany;
  const float noise = courses_.size() == 1 ? kTargetNoise : kTargetNoiseOfMany;
  const auto count = static_cast<double>(lessons.size());
  const auto steps = static_cast<float>(epochs * count / static_cast<double>(per_step));
  const float peak_rate = std::min(kMostRate, kMostDrift / std::sqrt(steps + 1));
  double loss = 0;
  for (std::size_t done = 0; done < lessons.size() && !stop.stop_requested();) {
    loss += teach(lessons[done++]);
    if (done % per_step != 0 && done != lessons.size()) continue;
    const double progress = (epoch + static_cast<double>(done) / count) / epochs;
    parameters_.step(peak_rate * static_cast<float>(1 + std::cos(std::numbers::pi * progress)) / 2,
                     noise * static_cast<float>(static_cast<double>(per_step) / count));
  }
  return loss / std::max(static_cast<double>(sample_count_), 1.0);
}

float Learner::predict(const Course& course, const Sample& sample) {
  cook(course);
  recall(course, sample, false);
  const float score = forward(sample);
  return score * scale_of(sample, score);
}

double Learner::held_out_loss() {
  double loss = 0;
  std::size_t count = 0;
  for (const Course& course : courses_) {
    if (course.samples.held_out.empty()) continue;
    cook(course);
    count += course.samples.held_out.size();
    for (const Sample& sample : course.samples.held_out) {
      recall(course, sample, false);
      const float score = forward(sample);
      loss += squared(share_of_points(score * scale_of(sample, score)) - sample.target);
    }
  }
  return loss / std::max(static_cast<double>(count), 1.0);
}

}  // namespace heterodox
