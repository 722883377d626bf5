#pragma once

#include <algorithm>
#include <array>

#include "games/othello/rules/board.h"

// Facts about the board's shape that searches look up.
namespace ludex::othello {

inline constexpr Bitboard corners = 0x8100000000000081;
inline constexpr Bitboard inner_rows = 0x00ffffffffffff00;
inline constexpr Bitboard edges = ~(inner_rows & inner_columns);

/// For the row, the column and the two diagonals through a square.
struct alignas(32) PerLine : std::array<std::uint64_t, 4> {};

inline constexpr PerLine line_steps{{1, 8, 7, 9}};
/// Where a disc has a neighbour on both sides.
inline constexpr PerLine line_interiors{
    {inner_columns, inner_rows, (inner_columns & inner_rows), (inner_columns & inner_rows)}};

constexpr Bitboard neighbours(Bitboard set) {
  const Bitboard beside = (set << 1 & 0xfefefefefefefefe) | (set >> 1 & 0x7f7f7f7f7f7f7f7f);
  return beside | (beside | set) << 8 | (beside | set) >> 8;
}

/// Those of a set that are preferred, or else all of it.
constexpr Bitboard rather(Bitboard set, Bitboard preferred) {
  return (set & preferred) != 0 ? set & preferred : set;
}

template <class Make>
constexpr auto for_each_square(const Make& make) {
  std::array<decltype(make(Square{})), 64> table{};
  for (int at = 0; at < 64; ++at) table[at] = make(static_cast<Square>(at));
  return table;
}

/// The squares from a square to the edge, in the direction of higher bits and of lower ones.
struct Rays {
  PerLine up;
  PerLine down;
};

inline constexpr auto rays = for_each_square([](Square square) {
  const auto ray = [&](int direction) {
    Bitboard squares = 0;
    for (Bitboard at = bit(square); at != 0; squares |= at)
      at = step(at, direction) & neighbours(at);
    return squares;
  };
  return Rays{{{ray(1), ray(8), ray(7), ray(9)}}, {{ray(-1), ray(-8), ray(-7), ray(-9)}}};
});

inline constexpr auto in_line_with = for_each_square([](Square square) {
  const Rays& ray = rays[static_cast<int>(square)];
  Bitboard squares = 0;
  for (int line = 0; line < 4; ++line) squares |= ray.up[line] | ray.down[line];
  return squares;
});

inline constexpr auto quadrants = for_each_square([](Square square) {
  return Bitboard{0x0f0f0f0f} << (row_of(square) / 4 * 32 + column_of(square) / 4 * 4);
});

/// The quadrants with an odd number of empty squares, where the mover may hope to play last.
constexpr Bitboard odd_quadrants(Bitboard empty) {
  Bitboard odd = 0;
  for (const int corner : {0, 7, 56, 63})
    odd |= count(empty & quadrants[corner]) % 2 != 0 ? quadrants[corner] : 0;
  return odd;
}

/// The squares whose whole line in this direction is taken.
template <int Step, Bitboard CanRise, Bitboard CanFall>
constexpr Bitboard full_lines(Bitboard empty) {
  Bitboard can_rise = CanRise;
  Bitboard can_fall = CanFall;
  Bitboard up = empty;
  Bitboard down = empty;
#pragma GCC unroll 3
  for (int far = Step; far <= 4 * Step; far *= 2) {
    up |= (up & can_rise) << far;
    down |= (down & can_fall) >> far;
    can_rise &= can_rise >> far;
    can_fall &= can_fall << far;
  }
  return ~(up | down);
}

/// Some of the discs that can never be flipped: in each direction, their line is full, or they lean
/// on the edge or on another such disc.
constexpr Bitboard stable_among(Bitboard discs, Bitboard empty) {
  constexpr Bitboard not_a = 0xfefefefefefefefe;
  constexpr Bitboard not_h = 0x7f7f7f7f7f7f7f7f;
  const Bitboard row = full_lines<1, not_h, not_a>(empty) | ~line_interiors[0];
  const Bitboard column = full_lines<8, ~Bitboard{}, ~Bitboard{}>(empty) | ~line_interiors[1];
  const Bitboard rising = full_lines<7, not_a, not_h>(empty) | ~line_interiors[2];
  const Bitboard falling = full_lines<9, not_h, not_a>(empty) | ~line_interiors[3];
  Bitboard stable = discs & row & column & rising & falling;
  for (Bitboard before = 0; stable != before;) {
    before = stable;
    stable = discs & (row | stable << 1 | stable >> 1) & (column | stable << 8 | stable >> 8) &
             (rising | stable << 7 | stable >> 7) & (falling | stable << 9 | stable >> 9);
  }
  return stable;
}

}  // namespace ludex::othello
