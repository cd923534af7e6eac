#include "eval/evaluator.hpp"

#include <cstring>

#include "core/random.hpp"
#include "eval/cues/cue_scan.hpp"
#include "eval/terms/all_terms.hpp"

namespace heterodox {
namespace {

constexpr std::size_t kCachedPawnShapes = 8192;

class WeightSum {
 public:
  explicit WeightSum(const PackedWeight* weights) : weights_(weights) {}

  void add(Color color, int term, int times) { total_ += weights_[term] * (times * sign_of(color)); }
  void add(PackedWeight sum) { total_ += sum; }
  Tapered total() const { return unpacked(total_); }

 private:
  const PackedWeight* weights_;
  PackedWeight total_ = 0;
};

// Also sums what the cues feed to each view of the hidden layer. The sums wrap round, as the layer's own do.
class CueSum : public WeightSum {
 public:
  explicit CueSum(const Evaluation& evaluation)
      : WeightSum(evaluation.term_weights()), rows_(evaluation.cue_weights()) {}

  void feed(Color color, int term, int times) {
    add(color, term, times);
    const std::int16_t* const row = rows_ + static_cast<std::ptrdiff_t>(term - cue::kFirst) * kWeightsPerCue;
    Units own;
    Units other;
    std::memcpy(&own, row, sizeof(Units));
    std::memcpy(&other, row + kCueUnits, sizeof(Units));
    const auto factor = static_cast<std::uint16_t>(times);
    white_ += (color == kWhite ? own : other) * factor;
    black_ += (color == kWhite ? other : own) * factor;
  }
  // As a row of a layer of that width.
  void write(std::int16_t* row, int width) const {
    const SignedUnits white = __builtin_convertvector(white_, SignedUnits) / kCueFineness;
    const SignedUnits black = __builtin_convertvector(black_, SignedUnits) / kCueFineness;
    std::memcpy(row, &white, sizeof(white));
    std::memcpy(row + width / 2, &black, sizeof(black));
  }

 private:
  using Units [[gnu::vector_size(2 * kCueUnits)]] = std::uint16_t;
  using SignedUnits [[gnu::vector_size(2 * kCueUnits)]] = std::int16_t;

  const std::int16_t* rows_;
  Units white_{};
  Units black_{};
};

template <class Bits>
std::uint64_t pawn_key(const GameFacts& facts, const Position& position) {
  std::uint64_t key = 0;
  for (const Kind kind : facts.pawn_kinds) {
    for (int index = 0; index < kWordsIn<Bits>; ++index) {
      const Bits64 pawns = position.word(kind_layer(kind), index);
      key = 3 * key + scramble(pawns) + scramble(~(pawns & position.word(color_layer(kWhite), index)));
    }
  }
  return key;
}

using RowList = FixedList<const std::int16_t*, kMaxActiveInputs>;

}  // namespace

Evaluator::Evaluator(const Evaluation& evaluation, int max_ply)
    : evaluation_(evaluation),
      frames_(max_ply + 1),
      sums_(frames_.size() * evaluation.width()),
      fed_(evaluation.width()) {
  evaluation.facts().with_bits([this]<class Bits>(Bits) {
    std::get<std::vector<CachedPawns<Bits>>>(pawn_caches_).resize(kCachedPawnShapes);
  });
}

void Evaluator::start(const Position& position) {
  Frame& frame = frames_[0];
  frame = {.up_to_date = true};
  RowList rows;
  for (const Square square : each(position.occupied())) {
    const Piece piece = position.at(square);
    frame.placed += evaluation_.placed(piece, square);
    frame.phase_material += evaluation_.facts().phase_material[piece.kind()];
    rows.push_back(evaluation_.row(evaluation_.inputs().piece_input(piece, square)));
  }
  evaluation_.kernels().update(evaluation_.biases(), rows, {}, evaluation_.width(), sums_at(0));
}

void Evaluator::catch_up(int ply) {
  if (!frames_[ply - 1].up_to_date) catch_up(ply - 1);
  Frame& frame = frames_[ply];
  frame.placed = frames_[ply - 1].placed;
  frame.phase_material = frames_[ply - 1].phase_material;
  frame.up_to_date = true;

  RowList added;
  RowList removed;
  const auto account = [&](Piece piece, Square square, int sign, RowList& rows) {
    frame.placed += evaluation_.placed(piece, square) * sign;
    frame.phase_material += evaluation_.facts().phase_material[piece.kind()] * sign;
    rows.push_back(evaluation_.row(evaluation_.inputs().piece_input(piece, square)));
  };
  for (const Event& event : frame.events) {
    if (event.from != kNoSquare) account(event.before, event.from, -1, removed);
    if (event.to != kNoSquare) account(event.after, event.to, 1, added);
  }
  evaluation_.kernels().update(sums_at(ply - 1), added, removed, evaluation_.width(), sums_at(ply));
}

// For White.
int Evaluator::hidden_layer(const Position& position, int ply) {
  RowList extra{fed_.data()};
  evaluation_.inputs().for_each_extra(position, [&](int input) { extra.push_back(evaluation_.row(input)); });
  const Color mover = acting_side(position);
  const std::int64_t output = evaluation_.kernels().output(
      sums_at(ply), extra, evaluation_.output_weights(mover), evaluation_.width());
  return sign_of(mover) *
         static_cast<int>(output * kCentipawnsPerOutput / (kHiddenOne * kHiddenOne * kOutputOne));
}

template <class Bits>
int Evaluator::judge(const Position& position, int ply) {
  const GameFacts& facts = evaluation_.facts();
  const std::uint64_t key = pawn_key<Bits>(facts, position);
  CachedPawns<Bits>& pawns = std::get<std::vector<CachedPawns<Bits>>>(pawn_caches_)[key % kCachedPawnShapes];
  if (pawns.key != key) {
    WeightSum sum(evaluation_.term_weights());
    const PawnShape<Bits> shape = scan_pawns<Bits>(facts, position, sum);
    pawns = {key, sum.total(), shape};
  }
  const Rules& rules = evaluation_.rules();
  const bool has_cues = evaluation_.cue_weights() != nullptr;
  Tapered total;
  ByColor<Bits> attacked{};
  if (has_cues) {
    CueSum sum(evaluation_);
    attacked = CueScan<Bits, CueSum>(rules, facts, position, pawns.shape, sum).run();
    sum.write(fed_.data(), evaluation_.width());
    total = sum.total();
  } else {
    WeightSum sum(evaluation_.term_weights());
    scan_terms<Bits>(rules, facts, position, pawns.shape, evaluation_.weighs_contacts(), sum);
    total = sum.total();
  }
  if (evaluation_.has_rule_features()) {
    total += unpacked(scan_rule_features(rules, facts, position, has_cues || evaluation_.weighs_contacts(),
                                         {attacked[kWhite], attacked[kBlack]}, evaluation_.term_weights()));
  }
  const Frame& frame = frames_[ply];
  total += frame.placed;
  total += pawns.score;
  const int score = total.centipawns(facts.phase(frame.phase_material)) + hidden_layer(position, ply);
  return score * winning_scale<Bits>(facts, position, score > 0 ? kWhite : kBlack) / kFullScale;
}

HETERODOX_COUNTS_BITS int Evaluator::judge_64(const Position& position, int ply) {
  return judge<Bits64>(position, ply);
}

HETERODOX_COUNTS_BITS int Evaluator::judge_128(const Position& position, int ply) {
  return judge<Bits128>(position, ply);
}

int Evaluator::evaluate(const Position& position, int ply) {
  if (!frames_[ply].up_to_date) catch_up(ply);
  const int squares = evaluation_.facts().squares;
  const int score = squares <= 64    ? judge_64(position, ply)
                    : squares <= 128 ? judge_128(position, ply)
                                     : judge<Bits256>(position, ply);
  return std::clamp(score * sign_of(position.side), -kMaxEvaluation, kMaxEvaluation);
}

}  // namespace heterodox
