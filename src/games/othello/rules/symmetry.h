#pragma once

#include "games/othello/rules/board.h"

// The rotations and reflections of the board.
namespace ludex::othello {

inline constexpr int symmetry_count = 8;

constexpr Square transformed(Square square, int symmetry) {
  const int y = (symmetry & 1) != 0 ? 7 - row_of(square) : row_of(square);
  const int x = (symmetry & 2) != 0 ? 7 - column_of(square) : column_of(square);
  return (symmetry & 4) != 0 ? square_at(x, y) : square_at(y, x);
}

constexpr Board transformed(const Board& board, int symmetry) {
  Board image;
  for (Bitboard discs = ~board.empty(); discs != 0;) {
    const Square square = take_first(discs);
    (contains(board.own, square) ? image.own : image.other) |= bit(transformed(square, symmetry));
  }
  return image;
}

}  // namespace ludex::othello
