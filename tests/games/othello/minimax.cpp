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

namespace {

bool is_wiped_out(const othello::Board& board, int discs) {
  if (board.is_over() || discs == 0) return board.own == 0;
  if (board.moves() == 0) return wipes_out(board.after_pass(), discs);
  for (othello::Bitboard moves = board.moves(); moves != 0;) {
    if (!wipes_out(board.after(othello::take_first(moves)), discs - 1)) return false;
  }
  return true;
}

}  // namespace

bool wipes_out(const othello::Board& board, int discs) {
  if (board.is_over() || discs == 0) return board.other == 0;
  if (board.moves() == 0) return is_wiped_out(board.after_pass(), discs);
  for (othello::Bitboard moves = board.moves(); moves != 0;) {
    if (is_wiped_out(board.after(othello::take_first(moves)), discs - 1)) return true;
  }
  return false;
}

}  // namespace ludex::test
