#pragma once

#include <vector>

#include "rules/builder.hpp"

namespace heterodox {

// A side wins when one of these pieces stands on one of its squares. Several rules have such goals.
struct SquareGoal {
  KindSet kinds = 0;
  ByColor<SquareSet> squares{};

  Winners reached(const Position& position) const {
    const SquareSet pieces = position.of_kinds(kinds);
    return {(pieces & position.of_color(kWhite) & squares[kWhite]) != 0,
            (pieces & position.of_color(kBlack) & squares[kBlack]) != 0};
  }
  // A tint for the squares that both sides want, and one for each side's own.
  void add_marks(Marks& marks) const;
};

// Lets the evaluation see how near each side is to each goal.
void steer_toward(RuleBuilder& game, const std::vector<SquareGoal>& goals);

}  // namespace heterodox
