#pragma once

#include <cstdint>
#include <vector>

#include "core/random.hpp"

namespace heterodox {

// Tunes many numbers at once from pairs of games: Spall's simultaneous perturbation (1992). Each trial moves
// every number a step, up or down by lot, and plays that against the opposite moves.
class Spsa {
 public:
  struct Dial {
    double value;
    double step;
    double least;
  };
  struct Trial {
    std::vector<int> first;
    std::vector<int> second;
  };

  Spsa(std::vector<Dial> dials, std::uint64_t seed) : dials_(std::move(dials)), random_(seed) {}

  const std::vector<Dial>& dials() const { return dials_; }
  Trial propose();
  // `lead` is the wins of the trial's first setting less its losses, in so many pairs of games.
  void learn(const Trial& trial, int lead, int pairs);

 private:
  std::vector<Dial> dials_;
  Random random_;
  int pairs_ = 0;
};

}  // namespace heterodox
