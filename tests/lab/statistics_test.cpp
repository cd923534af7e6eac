#include <gtest/gtest.h>

#include <cmath>

#include "core/random.hpp"
#include "lab/adjudication.hpp"
#include "lab/statistics/elo.hpp"
#include "lab/statistics/regression.hpp"
#include "lab/statistics/spsa.hpp"

namespace heterodox {
namespace {

void expect_estimate(const Estimate& found, const Estimate& known, double tolerance) {
  EXPECT_NEAR(found.value, known.value, tolerance);
  EXPECT_NEAR(found.low, known.low, tolerance);
  EXPECT_NEAR(found.high, known.high, tolerance);
}

bool covers(const Estimate& estimate, double truth) {
  return estimate.low <= truth && truth <= estimate.high;
}

// Half-points from a game with that expected score, in which 30% are drawn where the score leaves room.
int simulated_half_points(Random& random, double score) {
  const double draws = std::min(0.3, 2 * std::min(score, 1 - score));
  const double luck = random.fraction();
  return luck < draws ? 1 : luck < draws / 2 + score ? 2 : 0;
}

TEST(Statistics, ProportionsGetWilsonsInterval) {
  expect_estimate(proportion(81, 263), {0.3080, 0.2553, 0.3662}, 1e-4);
  expect_estimate(proportion(0, 20), {0, 0, 0.1611}, 1e-4);
  expect_estimate(proportion(0, 0), {0, 0, 1}, 0);
}

TEST(Statistics, DifferencesGetNewcombesInterval) {
  expect_estimate(difference(proportion(56, 70), proportion(48, 80)), {0.2, 0.0524, 0.3339}, 1e-4);
}

TEST(Statistics, MeansGetStudentsInterval) {
  Mean mean;
  mean.add(1);
  EXPECT_TRUE(std::isinf(mean.estimate().high));
  for (const double value : {2, 3, 4, 5}) mean.add(value);
  expect_estimate(mean.estimate(), {3, 1.0368, 4.9632}, 1e-3);
  for (const double value : {6, 7, 8, 9, 10}) mean.add(value);
  expect_estimate(mean.estimate(), {5.5, 3.3341, 7.6659}, 1e-3);
}

TEST(Statistics, EloFromPairCounts) {
  EXPECT_NEAR(elo_from_score(0.75), 190.85, 0.01);
  EXPECT_NEAR(score_from_elo(-400), 1.0 / 11, 1e-12);
  EXPECT_EQ(elo_from_score(1.0), kMaxElo);
  // The mean is 0.575 and the variance 0.069375, so the score is good to 0.05162.
  const PairCounts pairs{{5, 15, 40, 25, 15}};
  expect_estimate(pairs.score(), {0.575, 0.52338, 0.62662}, 1e-5);
  expect_estimate(pairs.elo(), {52.51, 16.26, 89.94}, 0.02);
  EXPECT_NEAR((Sprt{0, 10}.log_likelihood_ratio(pairs)), 1.406, 1e-3);
  EXPECT_NEAR(Sprt{}.upper_bound(), 2.944, 1e-3);
}

TEST(Statistics, AFewEqualResultsAreNoCertainty) {
  EXPECT_LT((PairCounts{{0, 0, 0, 0, 2}}.score().low), 0.5);
  EXPECT_EQ(Sprt{}.decide({{0, 0, 0, 0, 2}}), Sprt::Decision::kContinue);
  EXPECT_LT((Tally{.wins = 3}.score().low), 0.5);
  EXPECT_GT((Tally{.draws = 4}.score().high), 0.7);
}

TEST(Statistics, IntervalsCoverTheTruthNineteenTimesInTwenty) {
  Random random(1);
  int by_games = 0;
  int by_pairs = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    Tally games;
    PairCounts pairs;
    for (int pair = 0; pair < 100; ++pair) {
      const int first = simulated_half_points(random, 0.6);
      games.add(first);
      pairs.add(first + simulated_half_points(random, 0.6));
    }
    by_games += covers(games.score(), 0.6) ? 1 : 0;
    by_pairs += covers(pairs.score(), 0.6) ? 1 : 0;
  }
  EXPECT_NEAR(by_games, 1900, 35);
  EXPECT_NEAR(by_pairs, 1900, 35);
}

TEST(Statistics, SprtErrsAsOftenAsItPromises) {
  const Sprt sprt{0, 30};
  Random random(2);
  const auto acceptances = [&](double true_elo) {
    const double score = score_from_elo(true_elo);
    int accepted = 0;
    for (int trial = 0; trial < 400; ++trial) {
      PairCounts pairs;
      while (sprt.decide(pairs) == Sprt::Decision::kContinue)
        pairs.add(simulated_half_points(random, score) + simulated_half_points(random, score));
      accepted += sprt.decide(pairs) == Sprt::Decision::kAcceptElo1 ? 1 : 0;
    }
    return accepted;
  };
  EXPECT_NEAR(acceptances(0), 20, 13);
  EXPECT_NEAR(acceptances(30), 380, 13);
}

TEST(Statistics, RegressionRecoversKnownValuesWithHonestIntervals) {
  Random random(3);
  int covered = 0;
  Mean fitted;
  for (int trial = 0; trial < 100; ++trial) {
    LogisticRegression regression(3);
    for (int game = 0; game < 400; ++game) {
      const int pawns = random.below(7) - 3;
      const int knights = random.below(3) - 1;
      const double score = 1 / (1 + std::exp(-0.4 * (pawns + 3 * knights) - 0.2));
      // Seeing a game several times over must not narrow the interval.
      regression.add_game(std::vector(1 + game % 3, std::vector{pawns, knights, 1}),
                          simulated_half_points(random, score) / 2.0);
    }
    const Estimate knight = regression.fit().ratio(1, 0);
    covered += covers(knight, 3) ? 1 : 0;
    fitted.add(knight.value);
  }
  EXPECT_NEAR(fitted.estimate().value, 3, 0.15);
  EXPECT_GE(covered, 90);
  EXPECT_LT(covered, 100);
}

TEST(Statistics, RegressionAdmitsWhatItCannotKnow) {
  LogisticRegression regression(2);
  for (int game = 0; game < 20; ++game)
    regression.add_game({{0, game % 2 == 0 ? 1 : -1}}, game % 2 == 0 ? 1 : 0);
  const LogisticFit fit = regression.fit();
  EXPECT_TRUE(std::isinf(fit.ratio(1, 0).high));
  EXPECT_TRUE(covers(fit.weight(0), 1));
  EXPECT_GT(fit.weights[1], 3);
  EXPECT_LT(fit.weights[1], 20);
}

TEST(Spsa, FindsTheBestValuesInNoisyGamesAndKeepsToItsBounds) {
  const std::array best{130.0, 70.0, 100.0, 40.0};
  const auto elo_of = [&](const std::vector<int>& values) {
    double elo = 0;
    for (std::size_t index = 0; index < best.size(); ++index)
      elo -= std::pow((values[index] - best[index]) / 10, 2);
    return elo;
  };
  Spsa spsa({{100, 20, 0}, {100, 20, 0}, {100, 20, 0}, {100, 20, 90}}, 1);
  Random random(2);
  for (int pair = 0; pair < 20'000; ++pair) {
    const Spsa::Trial trial = spsa.propose();
    ASSERT_GE(std::min(trial.first[3], trial.second[3]), 90);
    const double score = 1 / (1 + std::pow(10, (elo_of(trial.second) - elo_of(trial.first)) / 400));
    spsa.learn(trial, simulated_half_points(random, score) + simulated_half_points(random, score) - 2, 1);
  }
  for (std::size_t index = 0; index < 3; ++index) EXPECT_NEAR(spsa.dials()[index].value, best[index], 8);
  EXPECT_NEAR(spsa.dials()[3].value, 90, 3);
}

TEST(Adjudication, NeedsAnUnbrokenRunOfScores) {
  using Scores = std::vector<std::optional<int>>;
  const Adjudication rule{.win_turns = 2, .draw_turns = 2, .draw_after = 4};
  EXPECT_EQ(adjudicate(rule, Scores{0, -1000, -1200})->winner, kBlack);
  EXPECT_FALSE(adjudicate(rule, Scores{1000, std::nullopt, 1200}));
  EXPECT_FALSE(adjudicate(rule, Scores{1000, -1200}));
  EXPECT_FALSE(adjudicate(rule, Scores{0, 0, 0}));
  EXPECT_EQ(adjudicate(rule, Scores{90, 90, 5, -5})->winner, std::nullopt);
  EXPECT_FALSE(adjudicate({}, Scores(200, 5000)));
}

}  // namespace
}  // namespace heterodox
