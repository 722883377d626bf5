#include <gtest/gtest.h>

#include "games/othello/engine/engine.h"
#include "games/othello/minimax.h"

namespace ludex::test {
namespace {

using namespace othello;

TEST(Solver, AgreesWithAlphaBetaOnManyThreads) {
  for (const std::size_t hash_bytes : {1 << 9, 1 << 18}) {
    Engine engine({.hash_bytes = hash_bytes, .threads = 4, .least_empties_to_share = 0});
    Rng rng(hash_bytes, "boards");
    for (int number = 0; number < 6; ++number) {
      const Board board = number % 2 == 0 ? played_board(13, rng) : scattered_board(13, rng);
      const Assessment found = engine.assess(board);
      EXPECT_EQ(found.value, alpha_beta(board) * one_disc);
      if (found.move == pass) continue;
      EXPECT_EQ(found.value, -alpha_beta(board.after(found.move)) * one_disc);
    }
  }
}

TEST(Engine, EstimatesAndProvesOnManyThreads) {
  Engine team({.hash_bytes = 1 << 20, .threads = 4});
  Rng rng(1, "boards");
  for (int number = 0; number < 3; ++number) {
    const Board board = played_board(30, rng);
    const Assessment shared = team.assess(board, {.depth = 9});
    EXPECT_EQ(shared.depth, 9);
    EXPECT_NEAR(shared.discs(), Engine().assess(board, {.depth = 9}).discs(), 4);
    EXPECT_TRUE(contains(board.moves(), team.assess(board, {.nodes = 50'000}).move));
  }
}

}  // namespace
}  // namespace ludex::test
