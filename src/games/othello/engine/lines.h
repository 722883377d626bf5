#pragma once

#include "games/othello/engine/geometry.h"

// Flips by table. Each line through a square becomes a byte, in which the square has a place.
namespace ludex::othello {

inline constexpr Bitboard column_a = 0x0101010101010101;

/// A square's place is its row in the column's byte, and its column in the other three.
struct LineBytes {
  std::size_t row, column, rising, falling;
};

/// Multiplications gather the bits.
[[gnu::always_inline]] constexpr LineBytes lines_through(Square square, Bitboard set) {
  const Rays& ray = rays[static_cast<int>(square)];
  const auto top_byte = [](Bitboard product) { return static_cast<std::size_t>(product >> 56); };
  return {static_cast<std::uint8_t>(set >> 8 * row_of(square)),
          top_byte((set >> column_of(square) & column_a) * 0x0102040810204080),
          top_byte((set & (ray.up[2] | ray.down[2])) * column_a),
          top_byte((set & (ray.up[3] | ray.down[3])) * column_a)};
}

/// A table by place and byte. `make` is given the byte's nearest bit below the place and its
/// nearest above, or the place's own bit for a side that has none.
template <class Make>
constexpr auto by_nearest_bits(const Make& make) {
  std::array<std::array<std::uint8_t, 256>, 8> table{};
  for (int place = 0; place < 8; ++place) {
    const unsigned self = 1U << place;
    for (unsigned byte = 0; byte < 256; ++byte) {
      const unsigned below = std::bit_floor(byte & (self - 1));
      const unsigned above = byte & -(2 * self);
      table[place][byte] =
          make(below != 0 ? below : self, self, above != 0 ? above & -above : self);
    }
  }
  return table;
}

constexpr unsigned bits_between(unsigned low, unsigned place, unsigned high) {
  return (high - low) & ~(low | place);
}

/// Given where the other side has no disc, the squares at which the runs from a place end.
inline constexpr auto nearest_in_line = by_nearest_bits(
    [](unsigned low, unsigned place, unsigned high) { return (low | high) & ~place; });
/// Given the mover's discs that close those runs, the discs that are flipped.
inline constexpr auto between_in_line = by_nearest_bits(bits_between);
inline constexpr auto count_between_in_line =
    by_nearest_bits([](unsigned low, unsigned place, unsigned high) {
      return count(bits_between(low, place, high));
    });

/// How many discs a move on the last empty square flips.
constexpr int count_last_flips(Bitboard own, Square square) {
  const LineBytes lines = lines_through(square, own);
  const auto& by_column = count_between_in_line[column_of(square)];
  return by_column[lines.row] + count_between_in_line[row_of(square)][lines.column] +
         by_column[lines.rising] + by_column[lines.falling];
}

/// As Board::flips(). Multiplications spread the bytes over the board again.
[[gnu::always_inline]] constexpr Bitboard look_up_flips(const Board& board, Square square) {
  const auto flips = [](int place, std::size_t own, std::size_t stops) -> Bitboard {
    return between_in_line[place][nearest_in_line[place][stops] & own];
  };
  const int row = row_of(square);
  const int column = column_of(square);
  const Rays& ray = rays[static_cast<int>(square)];
  const LineBytes own = lines_through(square, board.own);
  const LineBytes stops = lines_through(square, ~board.other);
  return flips(column, own.row, stops.row) << 8 * row |
         (flips(row, own.column, stops.column) * 0x0002040810204081 & column_a) << column |
         (flips(column, own.rising, stops.rising) * column_a & (ray.up[2] | ray.down[2])) |
         (flips(column, own.falling, stops.falling) * column_a & (ray.up[3] | ray.down[3]));
}

}  // namespace ludex::othello
