#pragma once

#include <array>
#include <string_view>

#include "base/fixed_list.h"
#include "games/othello/rules/symmetry.h"

// What the evaluation looks at. Each feature of a board picks one row of the network's table.
namespace ludex::othello {

/// Those of Buro's Logistello. Each is laid on the board in every distinct way.
inline constexpr std::array<std::string_view, 11> shapes{"a1b1c1d1e1f1g1h1b2g2",
                                                         "a1b1c1d1e1a2b2c2d2e2",
                                                         "a1b1c1a2b2c2a3b3c3",
                                                         "a2b2c2d2e2f2g2h2",
                                                         "a3b3c3d3e3f3g3h3",
                                                         "a4b4c4d4e4f4g4h4",
                                                         "a1b2c3d4e5f6g7h8",
                                                         "b1c2d3e4f5g6h7",
                                                         "c1d2e3f4g5h6",
                                                         "d1e2f3g4h5",
                                                         "e1f2g3h4"};

/// A shape in one place. Its squares, the first lowest, are the digits of a number in base 3:
/// 0 for empty, 1 for the mover's and 2 for the other side's.
struct Pattern {
  FixedList<Square, 10> squares{std::in_place};
  std::uint32_t first_row = 0;  ///< Shared by all places of the shape.

  [[nodiscard]] constexpr Pattern transformed_by(int symmetry) const {
    Pattern image{.first_row = first_row};
    for (const Square square : squares) image.squares.push_back(transformed(square, symmetry));
    return image;
  }

  [[nodiscard]] constexpr Bitboard area() const {
    Bitboard set = 0;
    for (const Square square : squares) set |= bit(square);
    return set;
  }

  [[nodiscard]] constexpr std::uint32_t row_count() const {
    std::uint32_t rows = 1;
    for (std::size_t digit = 0; digit < squares.size(); ++digit) rows *= 3;
    return rows;
  }

  [[nodiscard]] constexpr std::uint32_t number(const Board& board) const {
    std::uint32_t sum = 0;
    std::uint32_t place = 1;
    for (const Square square : squares) {
      sum += place * (count(board.own & bit(square)) + 2 * count(board.other & bit(square)));
      place *= 3;
    }
    return sum;
  }
};

inline constexpr auto patterns = [] {
  std::array<Pattern, 46> all;
  auto end = all.begin();
  std::uint32_t first_row = 0;
  for (std::string_view names : shapes) {
    Pattern shape{.first_row = first_row};
    for (; !names.empty(); names.remove_prefix(2))
      shape.squares.push_back(square_at(names[1] - '1', names[0] - 'a'));
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      const Pattern image = shape.transformed_by(symmetry);
      if (std::ranges::count(all.begin(), end, image.area(), &Pattern::area) == 0) *end++ = image;
    }
    first_row += shape.row_count();
  }
  return all;
}();

// Three counts are features too: each side's legal moves, and the empty squares.
inline constexpr std::uint32_t rows_for_a_count = 65;
inline constexpr std::uint32_t own_moves_row =
    patterns.back().first_row + patterns.back().row_count();
inline constexpr std::uint32_t other_moves_row = own_moves_row + rows_for_a_count;
inline constexpr std::uint32_t empties_row = other_moves_row + rows_for_a_count;
inline constexpr std::uint32_t row_count = empties_row + rows_for_a_count;

using Features = std::array<std::uint32_t, patterns.size() + 3>;

/// The rows that a board picks.
Features features_of(const Board& board);

/// The patterns' numbers are linear in the discs, so they add up from the board's eight rows.
/// These are the numbers for the mover's discs alone, by row and by that row's bits.
struct alignas(32) PatternNumbers : std::array<std::uint16_t, 48> {};
using RowNumbers = std::array<std::array<PatternNumbers, 256>, 8>;
const RowNumbers& row_numbers();

}  // namespace ludex::othello
