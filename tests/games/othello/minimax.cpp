#include "games/othello/minimax.h"

#include <algorithm>

namespace ludex::test {

using othello::Bitboard;
using othello::Board;

int minimax(const Board& board) {
  if (board.is_over()) return board.final_margin();
  if (board.moves() == 0) return -minimax(board.after_pass());
  int best = -64;
  for (Bitboard moves = board.moves(); moves != 0;)
    best = std::max(best, -minimax(board.after(othello::take_first(moves))));
  return best;
}

int alpha_beta(const Board& board, int alpha, int beta) {
  Bitboard moves = board.moves();
  if (moves == 0)
    return board.is_over() ? board.final_margin() : -alpha_beta(board.after_pass(), -beta, -alpha);
  while (moves != 0 && alpha < beta)
    alpha = std::max(alpha, -alpha_beta(board.after(othello::take_first(moves)), -beta, -alpha));
  return alpha;
}

}  // namespace ludex::test
