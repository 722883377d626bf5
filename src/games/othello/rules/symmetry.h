#pragma once

#include <algorithm>

#include "base/rng.h"
#include "games/othello/rules/rules.h"

// The rotations and reflections of the board. A symmetry's bits are three reflections, made in
// turn: in the long diagonal, from left to right, and from top to bottom.
namespace ludex::othello {

inline constexpr int symmetry_count = 8;

/// Swaps the squares of `mask` with those that are `distance` after them.
constexpr Bitboard swapped(Bitboard set, Bitboard mask, int distance) {
  const Bitboard differences = (set ^ set >> distance) & mask;
  return set ^ differences ^ differences << distance;
}

[[gnu::always_inline]] constexpr Bitboard transformed(Bitboard set, int symmetry) {
  if ((symmetry & 4) != 0) {
    set = swapped(set, 0x00aa00aa00aa00aa, 7);
    set = swapped(set, 0x0000cccc0000cccc, 14);
    set = swapped(set, 0x00000000f0f0f0f0, 28);
  }
  if ((symmetry & 2) != 0) {
    set = swapped(set, 0x5555555555555555, 1);
    set = swapped(set, 0x3333333333333333, 2);
    set = swapped(set, 0x0f0f0f0f0f0f0f0f, 4);
  }
  return (symmetry & 1) != 0 ? __builtin_bswap64(set) : set;
}

constexpr Square transformed(Square square, int symmetry) {
  return nth_square(transformed(bit(square), symmetry), 0);
}

[[gnu::always_inline]] constexpr Board transformed(const Board& board, int symmetry) {
  return {transformed(board.own, symmetry), transformed(board.other, symmetry)};
}

/// The move and those that only mirror it, because the board is its own reflection.
constexpr Bitboard with_mirrors(const Board& board, Square move) {
  Bitboard moves = 0;
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    if (transformed(board, symmetry) == board) moves |= transformed(bit(move), symmetry);
  }
  return moves;
}

/// A hash that a position shares with its rotations and reflections.
constexpr std::uint64_t key_of(const Position& position) {
  std::uint64_t least = UINT64_MAX;
#pragma GCC unroll 8
  for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
    const Board image = transformed(position.board, symmetry);
    const auto product = static_cast<__uint128_t>(image.own ^ 0x9e3779b97f4a7c15) *
                         (image.other ^ 0xbf58476d1ce4e5b9);
    least = std::min(least, static_cast<std::uint64_t>(product ^ product >> 64));
  }
  return Rng().fork(least + position.mover).next();
}

}  // namespace ludex::othello
