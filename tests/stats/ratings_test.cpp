#include "tools/stats/ratings.h"

#include <gtest/gtest.h>

#include <cmath>

#include "base/rng.h"

namespace ludex {
namespace {

double expected_score(double elo_lead) { return 1 / (1 + std::pow(10, -elo_lead / 400)); }

TEST(Ratings, TwoPlayersGetThePublishedEloDifference) {
  // From fastchess's tests: 40.70 ± 30.43, of which each player has half.
  const std::vector<Rating> ratings = fit_ratings(2, {{0, 1, 136, 111, 96}});
  EXPECT_NEAR(ratings[0].elo, 40.70 / 2, 0.01);
  EXPECT_NEAR(ratings[1].elo, -40.70 / 2, 0.01);
  EXPECT_NEAR(ratings[0].error, 30.43 / 2, 0.1);
  EXPECT_FALSE(ratings[0].unbounded);
}

TEST(Ratings, AnAnchorTakesOverTheScaleOfItsGroup) {
  // Along a chain the differences are independent, so they add up, and so do their variances.
  const std::vector<Rating> ratings = fit_ratings(
      5, {{1, 0, 136, 111, 96}, {2, 1, 136, 111, 96}, {3, 4, 136, 111, 96}}, Anchor{0, 1500});
  for (const int links : {0, 1, 2}) {
    EXPECT_NEAR(ratings[links].elo, 1500 + 40.70 * links, 0.02);
    EXPECT_NEAR(ratings[links].error, 30.43 * std::sqrt(links), 0.3);
  }
  EXPECT_NEAR(ratings[3].elo, 40.70 / 2, 0.01);
}

/// A field small enough for exact intervals, and one large enough for estimated ones.
class RatingsOfAField : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(, RatingsOfAField, testing::Values(200, 400));

TEST_P(RatingsOfAField, MaximiseTheLikelihoodAndCoverTheTruth) {
  const std::size_t players = GetParam();
  const auto truth = [&](std::size_t player) {
    return 400.0 * static_cast<double>(player) / static_cast<double>(players - 1) - 200;
  };
  Rng rng(1, "field");
  std::vector<Pairing> pairings;
  for (std::size_t index = 0; index < players * 5; ++index) {
    Pairing& pairing = pairings.emplace_back(
        Pairing{index / 5, (index / 5 + 1 + rng.below(players - 1)) % players});
    const double chance = expected_score(truth(pairing.first) - truth(pairing.second));
    for (int game = 0; game < 10; ++game)
      ++(rng.below(10'000) < chance * 10'000 ? pairing.wins : pairing.losses);
  }
  const std::vector<Rating> ratings = fit_ratings(players, pairings);

  // At the maximum, every player has scored just what the ratings expect.
  std::vector<double> surplus(players);
  for (const Pairing& pairing : pairings) {
    const double points =
        static_cast<double>(pairing.wins) -
        10 * expected_score(ratings[pairing.first].elo - ratings[pairing.second].elo);
    surplus[pairing.first] += points;
    surplus[pairing.second] -= points;
  }
  double covered = 0;
  for (std::size_t player = 0; player < players; ++player) {
    EXPECT_NEAR(surplus[player], 0, 1e-4);
    covered += std::abs(ratings[player].elo - truth(player)) < ratings[player].error ? 1 : 0;
  }
  EXPECT_NEAR(covered / static_cast<double>(players), 0.95, 0.04);
}

TEST(Ratings, PerfectScoresAndSeparateGroupsAreFiniteAndMarked) {
  const std::vector<Rating> ratings =
      fit_ratings(5, {{0, 1, 10, 0, 0}, {1, 2, 3, 0, 1}, {3, 4, 0, 2, 0}});
  EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 400 * std::log10(10.5 / 0.5), 0.01);
  EXPECT_NEAR(ratings[1].elo - ratings[2].elo, 400 * std::log10(3.0), 0.01);
  EXPECT_TRUE(ratings[0].unbounded);
  EXPECT_FALSE(ratings[1].unbounded);
  EXPECT_EQ(ratings[3].group, 1);
  EXPECT_GT(ratings[3].error, 100);
}

TEST(Ratings, AChainAndAKnockoutHaveTheirExactDifferences) {
  // With no cycle, each pairing's score alone sets its difference.
  for (const bool is_chain : {true, false}) {
    constexpr std::size_t players = 3000;
    std::vector<Pairing> pairings;
    for (std::size_t loser = 1; loser < players; ++loser)
      pairings.push_back({is_chain ? loser - 1 : loser & (loser - 1), loser, 2, 0, 1});
    const std::vector<Rating> ratings = fit_ratings(players, pairings);
    for (const Pairing& pairing : pairings)
      ASSERT_NEAR(ratings[pairing.first].elo - ratings[pairing.second].elo, 400 * std::log10(2.0),
                  0.01);
  }
}

}  // namespace
}  // namespace ludex
