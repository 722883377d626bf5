#pragma once

#include "base/rng.h"
#include "games/othello/rules/board.h"

namespace ludex::test {

/// Every line to the end, with no pruning and no memory.
int minimax(const othello::Board& board);

/// The same value, with the textbook's pruning, for boards that are too deep for that.
int alpha_beta(const othello::Board& board, int alpha = -64, int beta = 64);

/// Whether the mover can force the other side's last disc off the board within so many discs.
bool wipes_out(const othello::Board& board, int discs);

/// Random discs, often nearly all of one colour, so that passes and wipe-outs are common.
inline othello::Board scattered_board(int empties, Rng& rng) {
  othello::Bitboard taken = ~othello::Bitboard{0};
  for (; empties > 0; --empties)
    taken ^= othello::bit(othello::nth_square(taken, rng.below(othello::count(taken))));
  othello::Bitboard few = rng.next();
  for (std::uint32_t thinnings = rng.below(5); thinnings > 0; --thinnings) few &= rng.next();
  const othello::Board board{taken & few, taken & ~few};
  return rng.below(2) == 0 ? board : board.after_pass();
}

/// A random game, unless it ends sooner.
inline othello::Board played_board(int empties, Rng& rng) {
  othello::Board board{0x0000000810000000, 0x0000001008000000};
  while (othello::count(board.empty()) > empties && !board.is_over()) {
    const othello::Bitboard moves = board.moves();
    board = moves == 0 ? board.after_pass()
                       : board.after(othello::nth_square(moves, rng.below(othello::count(moves))));
  }
  return board;
}

}  // namespace ludex::test
