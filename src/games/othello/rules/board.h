#pragma once

#include <array>
#include <bit>
#include <cstdint>

// The rules of Othello that need no colours: where a disc may go, and what it flips.
namespace ludex::othello {

/// A set of squares, one bit each.
using Bitboard = std::uint64_t;

/// From a1 = 0 along each row to h8 = 63. Row 1 is at the top.
enum class Square : std::uint8_t {};

/// The move of a side that has no other.
inline constexpr Square pass{64};

/// Both from 0.
constexpr Square square_at(int row, int column) { return static_cast<Square>(row * 8 + column); }
constexpr int row_of(Square square) { return static_cast<int>(square) / 8; }
constexpr int column_of(Square square) { return static_cast<int>(square) % 8; }

constexpr Bitboard bit(Square square) { return Bitboard{1} << static_cast<int>(square); }
constexpr bool contains(Bitboard set, Square square) { return (set & bit(square)) != 0; }
constexpr int count(Bitboard set) { return std::popcount(set); }

/// Removes and returns the first square of a set that is not empty.
constexpr Square take_first(Bitboard& set) {
  const auto square = static_cast<Square>(std::countr_zero(set));
  set &= set - 1;
  return square;
}

/// The square at an index in the set, counting from its first.
constexpr Square nth_square(Bitboard set, std::uint32_t index) {
  for (; index > 0; --index) set &= set - 1;
  return take_first(set);
}

/// The eight directions, as differences between squares.
inline constexpr std::array directions{-9, -8, -7, -1, 1, 7, 8, 9};

/// Columns b to g. A disc elsewhere can be outflanked only along its column.
inline constexpr Bitboard inner_columns = 0x7e7e7e7e7e7e7e7e;

constexpr Bitboard step(Bitboard set, int direction) {
  return direction > 0 ? set << direction : set >> -direction;
}

/// The unbroken runs of `discs` that lead away from `from`. They never wrap around the board.
constexpr Bitboard runs(Bitboard from, Bitboard discs, int direction) {
  if (direction % 8 != 0) discs &= inner_columns;
  Bitboard run = 0;
  for (int length = 1; length <= 6; ++length) run |= step(from | run, direction) & discs;
  return run;
}

/// The discs as the side to move sees them.
struct Board {
  Bitboard own = 0;
  Bitboard other = 0;

  bool operator==(const Board&) const = default;

  [[nodiscard]] constexpr Bitboard empty() const { return ~(own | other); }

  /// The empty squares at the far end of a run of the other side's discs.
  [[nodiscard]] constexpr Bitboard moves() const {
    Bitboard ends = 0;
#pragma GCC unroll 8
    for (const int direction : directions) ends |= step(runs(own, other, direction), direction);
    return ends & empty();
  }

  /// The runs from the square that end at one of the mover's discs.
  [[nodiscard]] constexpr Bitboard flips(Square square) const {
    Bitboard flipped = 0;
#pragma GCC unroll 8
    for (const int direction : directions) {
      const Bitboard run = runs(bit(square), other, direction);
      if ((step(run, direction) & own) != 0) flipped |= run;
    }
    return flipped;
  }

  /// The board for the other side, after a legal move.
  [[nodiscard]] constexpr Board after(Square square) const { return after(square, flips(square)); }
  [[nodiscard]] constexpr Board after(Square square, Bitboard flipped) const {
    return {other ^ flipped, own | flipped | bit(square)};
  }

  [[nodiscard]] constexpr Board after_pass() const { return {other, own}; }

  [[nodiscard]] constexpr bool is_over() const {
    return empty() == 0 || (moves() == 0 && after_pass().moves() == 0);
  }

  /// The mover's official lead if the game ended here: the empty squares go to the winner.
  [[nodiscard]] constexpr int final_margin() const {
    const int lead = count(own) - count(other);
    if (lead == 0) return 0;
    return lead > 0 ? lead + count(empty()) : lead - count(empty());
  }
};

}  // namespace ludex::othello
