#include "lab/training/samples.hpp"

#include "eval/cues/cue_scan.hpp"
#include "eval/network/recipe.hpp"
#include "rules/turns.hpp"
#include "search/tactics.hpp"

namespace heterodox {
namespace {

// A position's target is its own score, mixed with this much of the next position's target. The last is the
// result. Later scores know more than the position's own, and are far less noisy than the result. This is the
// lambda of Sutton's TD(lambda).
constexpr float kShareOfNextTarget = 0.83F;

RowCount row_count(int row, Color owner, int times) {
  return {static_cast<std::uint16_t>(row), static_cast<std::int16_t>(times), owner};
}

struct TermRecorder {
  FixedList<RowCount, 2 * term::kCount> weighed;
  FixedList<RowCount, 2 * term::kCount> fed;

  void add(Color color, int term, int times) {
    if (times != 0) weighed.push_back(row_count(term, color, times));
  }
  void feed(Color color, int term, int times) {
    if (times != 0) fed.push_back(row_count(term, color, times));
  }
};

std::vector<float> targets_of(const SelfPlayGame& played) {
  std::vector<float> targets(played.scores.size());
  float next = !played.winner ? 0.5F : played.winner == kWhite ? 1 : 0;
  // A game that was called off for its length has no result to speak of.
  if (!played.winner && !played.game.outcome().over() && !targets.empty() && played.scores.back())
    next = share_of_points(static_cast<float>(*played.scores.back()));
  for (std::size_t turn = targets.size(); turn-- > 0;) {
    if (const std::optional<int> score = played.scores[turn]) {
      next = std::lerp(share_of_points(static_cast<float>(*score)), next, kShareOfNextTarget);
    }
    targets[turn] = next;
  }
  return targets;
}

}  // namespace

void Sampler::add_game(const SelfPlayGame& played, bool is_held_out, Samples& samples) const {
  ++samples.games;
  const Tactics tactics(*rules_, facts_);
  const std::vector<float> targets = targets_of(played);
  Position position = played.game.start();
  for (std::size_t index = 0; index < targets.size(); ++index) {
    const Turn& turn = played.game.turns()[index];
    // The search plays out checks, captures and blows that are due before it asks the evaluation.
    const auto captures = [&](Action action) { return tactics.is_capture(position, action); };
    const bool quiet = !tactics.in_danger(position) && std::ranges::none_of(turn, captures) &&
                       !tactics.blow_is_due(position);
    if (quiet && played.scores[index]) {
      Sample sample = sample_of(position, samples.rows);
      sample.target = targets[index];
      (is_held_out ? samples.held_out : samples.for_fitting).push_back(sample);
    }
    position = after_turn(*rules_, position, turn);
  }
}

Sample Sampler::sample_of(const Position& position, std::vector<RowCount>& rows) const {
  TermRecorder terms;
  const auto attacked = facts_.with_bits([&]<class Bits>(Bits) -> ByColor<SquareSet> {
    const PawnShape<Bits> shape = scan_pawns<Bits>(facts_, position, terms);
    const auto [white, black] = CueScan<Bits, TermRecorder>(*rules_, facts_, position, shape, terms).run();
    return {white, black};
  });
  if (!rules_->hooks().scans.empty()) {
    std::array<int, term::kCount> counts{};
    scan_rule_features(*rules_, facts_, position, true, attacked, counts.data());
    for (const FeatureInfo& feature : rules_->hooks().features) {
      for (int term = feature.first; term < feature.first + feature.size; ++term)
        terms.add(kWhite, term, counts[term]);
    }
  }
  Sample sample{.first_row = static_cast<std::uint32_t>(rows.size()),
                .weighed = static_cast<std::uint16_t>(terms.weighed.size()),
                .fed = static_cast<std::uint16_t>(terms.fed.size()),
                .mover = acting_side(position)};
  rows.insert(rows.end(), terms.weighed.begin(), terms.weighed.end());
  rows.insert(rows.end(), terms.fed.begin(), terms.fed.end());

  const auto add_input = [&](int input) {
    rows.push_back(row_count(kFirstInputRow + layout_.as_whites(input), layout_.owner(input), 1));
    ++sample.inputs;
  };
  int phase_material = 0;
  for (const Square square : each(position.occupied())) {
    phase_material += facts_.phase_material[position.at(square).kind()];
    add_input(layout_.piece_input(position.at(square), square));
  }
  layout_.for_each_extra(position, add_input);
  sample.opening = static_cast<float>(facts_.phase(phase_material)) / kOpeningPhase;
  for (const Color leader : kColors)
    sample.scale[leader] =
        static_cast<float>(winning_scale<SquareSet>(facts_, position, leader)) / kFullScale;
  return sample;
}

}  // namespace heterodox
