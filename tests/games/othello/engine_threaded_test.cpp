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
    for (int number = 0; number < 8; ++number) {
      const Board board = number % 2 == 0 ? played_board(12, rng) : scattered_board(12, rng);
      const Assessment found = engine.assess(board);
      EXPECT_EQ(found.value, alpha_beta(board) * one_disc);
      if (found.move == pass) continue;
      EXPECT_EQ(found.value, -alpha_beta(board.after(found.move)) * one_disc);
    }
  }
}

}  // namespace
}  // namespace ludex::test
