#include "tools/stats/duel.h"

#include <gtest/gtest.h>

#include "base/mean.h"

// The expected figures are those of fastchess's tests.
namespace ludex {
namespace {

using Counts = std::vector<std::int64_t>;

TEST(Duel, EloMatchesPublishedFigures) {
  struct Case {
    Counts counts;
    double elo, error, normalized, superiority;
  };
  for (const Case& known : {Case{{96, 111, 136}, 40.70, 30.43, 49.77, 0.9960},
                            Case{{34, 54, 63, 64, 75}, 55.58, 27.65, 57.94, 1.0},
                            Case{{332, 433, 498, 333, 334}, -8.64, 10.33, -9.17, 0.0505}}) {
    const EloEstimate estimate = estimate_elo(known.counts);
    EXPECT_NEAR(estimate.elo, known.elo, 0.005);
    EXPECT_NEAR(estimate.error, known.error, 0.005);
    EXPECT_NEAR(estimate.normalized_elo, known.normalized, 0.005);
    EXPECT_NEAR(estimate.superiority, known.superiority, 0.00005);
  }
}

TEST(Duel, SprtMatchesPublishedFigures) {
  const Sprt normalized{0, 2};
  const Sprt logistic{.elo0 = 0.5, .elo1 = 2.5, .model = Sprt::Model::logistic};
  EXPECT_NEAR(normalized.log_likelihood_ratio(Counts{36027, 68692, 36433}), 0.92, 0.005);
  EXPECT_NEAR(logistic.log_likelihood_ratio(Counts{21184, 40708, 21404}), -1.57, 0.005);
  EXPECT_NEAR(normalized.log_likelihood_ratio(Counts{365, 16618, 36229, 16974, 390}), 2.25, 0.005);
  EXPECT_NEAR(logistic.log_likelihood_ratio(Counts{223, 9863, 21279, 10037, 246}), -3.07, 0.005);
  EXPECT_NEAR(normalized.upper_bound(), std::log(19), 1e-9);
  EXPECT_EQ(logistic.accepted(Counts{223, 9863, 21279, 10037, 246}), 0);
  EXPECT_EQ(normalized.accepted(Counts{0, 0, 0, 0, 1}), std::nullopt);
}

TEST(Mean, HasTheTextbookError) {
  Mean mean;
  for (const double sample : {2, 4, 4, 4, 5, 5, 7, 9}) mean.add(3 * sample, 3);
  EXPECT_DOUBLE_EQ(mean.value(), 5);
  EXPECT_NEAR(mean.error(), 1.959964 * std::sqrt(32.0 / 7 / 8), 1e-9);
}

}  // namespace
}  // namespace ludex
