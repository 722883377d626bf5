#include <gtest/gtest.h>

#include "games/othello/rules/workloads.h"

namespace ludex::othello {
namespace {

TEST(OthelloWorkloads, ThreadsDoNotChangePerft) {
  EXPECT_EQ(perft(kernels_for(chosen_simd()), 8, 3), 390216);
}

TEST(OthelloWorkloads, NeitherThreadsNorLanesChangePlayouts) {
  const PlayoutTotals alone =
      play_random_games(kernels_for(Simd::portable), standard_start, {2100, 7, 1});
  EXPECT_EQ(play_random_games(kernels_for(chosen_simd()), standard_start, {2100, 7, 3}), alone);
  EXPECT_NE(play_random_games(kernels_for(chosen_simd()), standard_start, {2100, 8, 3}), alone);
}

}  // namespace
}  // namespace ludex::othello
