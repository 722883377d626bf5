#pragma once

#include <array>
#include <string_view>

#include "games/othello/rules/symmetry.h"

// What the evaluation looks at. Each shape is laid on the board in all eight ways. What it covers
// there is read as a number, and that number picks one row of the network's table.
namespace ludex::othello {

/// Its squares, the first lowest, are the digits: 0 if empty, 1 for the mover's disc and 2 for the
/// other side's. A shape that sees moves has three more, for an empty square where the mover may
/// play (-1), the other side may (-2), or both may (-3).
struct Shape {
  std::string_view squares;
  bool sees_moves = false;

  [[nodiscard]] constexpr int size() const { return static_cast<int>(squares.size()) / 2; }
  [[nodiscard]] constexpr Square square(int digit) const {
    return square_at(squares[2 * digit + 1] - '1', squares[2 * digit] - 'a');
  }
  [[nodiscard]] constexpr int place_value(int digit) const {
    return digit == 0 ? 1 : (sees_moves ? 6 : 3) * place_value(digit - 1);
  }
  [[nodiscard]] constexpr int row_count() const { return place_value(size()); }
  /// It is added to the number, so that none is below zero.
  [[nodiscard]] constexpr int offset() const { return sees_moves ? (row_count() - 1) / 5 * 3 : 0; }
};

/// Most are those of Buro's Logistello. The ones that see moves come last.
inline constexpr std::array<Shape, 12> shapes{{{"a1b1c1d1e1f1g1h1b2g2"},
                                               {"a1b1c1d1e1a2b2c2d2e2"},
                                               {"a1b1c1a2b2c2a3b3c3"},
                                               {"a2b2c2d2e2f2g2h2"},
                                               {"a3b3c3d3e3f3g3h3"},
                                               {"a4b4c4d4e4f4g4h4"},
                                               {"a1b2c3d4e5f6g7h8"},
                                               {"b1c2d3e4f5g6h7"},
                                               {"d1c2b3a4e1d2c3b4a5"},
                                               {"f1e2d3c4b5a6"},
                                               {"a1b1c1a2b2c2", true},
                                               {"a1b1c1d1e1", true}}};

/// Of each shape, and then the end of the last one's rows.
inline constexpr auto first_rows = [] {
  std::array<std::uint32_t, shapes.size() + 1> firsts{};
  for (std::size_t at = 0; at < shapes.size(); ++at)
    firsts[at + 1] = firsts[at] + shapes[at].row_count();
  return firsts;
}();

/// For each shape, and within that for each symmetry.
struct alignas(64) PatternNumbers : std::array<std::uint16_t, shapes.size() * symmetry_count> {
  static constexpr std::size_t first_with_moves =
      (std::ranges::find(shapes, true, &Shape::sees_moves) - shapes.begin()) * symmetry_count;

  [[nodiscard]] constexpr std::size_t row(std::size_t shape, int symmetry) const {
    return std::size_t{first_rows[shape]} + (*this)[shape * symmetry_count + symmetry];
  }
};

/// The numbers are linear in the squares, so they add up from the board's eight lines.
struct PlaceValues {
  /// The sums of the place values of some squares, by their line and their bits in it.
  std::array<std::array<PatternNumbers, 256>, 8> by_line{};
  PatternNumbers offsets{};

  [[nodiscard]] const PatternNumbers& of(Bitboard squares, int line) const {
    return by_line[line][squares >> 8 * line & 255];
  }
};
const PlaceValues& place_values();

/// `moves` are the board's own, and `replies` those of the other side if it were to move.
PatternNumbers numbers_of(const Board& board, Bitboard moves, Bitboard replies);

}  // namespace ludex::othello
