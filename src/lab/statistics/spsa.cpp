#include "lab/statistics/spsa.hpp"

#include <algorithm>
#include <cmath>

namespace heterodox {
namespace {

// In steps, for each game won. It is about what a Kalman filter would choose, if a number starts up to a step
// from its best, and a step costs two Elo.
constexpr double kFirstPace = 0.02;
constexpr double kPairsToHalvePace = 1000;

}  // namespace

Spsa::Trial Spsa::propose() {
  Trial trial;
  for (const Dial& dial : dials_) {
    const double step = random_.below(2) == 0 ? dial.step : -dial.step;
    trial.first.push_back(static_cast<int>(std::lround(std::max(dial.value + step, dial.least))));
    trial.second.push_back(static_cast<int>(std::lround(std::max(dial.value - step, dial.least))));
  }
  return trial;
}

void Spsa::learn(const Trial& trial, int lead, int pairs) {
  const double pace = kFirstPace / (1 + pairs_ / kPairsToHalvePace);
  pairs_ += pairs;
  for (std::size_t index = 0; index < dials_.size(); ++index) {
    Dial& dial = dials_[index];
    dial.value =
        std::max(dial.value + pace * lead * (trial.first[index] - trial.second[index]) / 2, dial.least);
  }
}

}  // namespace heterodox
