#include "games/othello/engine/patterns.h"

namespace ludex::othello {
namespace {

struct FilledPlaceValues : PlaceValues {
  FilledPlaceValues() {
    for (std::size_t at = 0; at < offsets.size(); ++at) {
      const Shape& shape = shapes[at / symmetry_count];
      offsets[at] = shape.offset();
      for (int digit = 0; digit < shape.size(); ++digit) {
        const Square square = transformed(shape.square(digit), at % symmetry_count);
        by_line[row_of(square)][1 << column_of(square)][at] = shape.place_value(digit);
      }
    }
    for (auto& line : by_line) {
      for (int bits = 1; bits < 256; ++bits) {
        const PatternNumbers first = line[bits & -bits];
        const PatternNumbers rest = line[bits & (bits - 1)];
        for (std::size_t at = 0; at < offsets.size(); ++at) line[bits][at] = first[at] + rest[at];
      }
    }
  }
};

}  // namespace

const PlaceValues& place_values() {
  static const FilledPlaceValues values;
  return values;
}

PatternNumbers numbers_of(const Board& board, Bitboard moves, Bitboard replies) {
  const PlaceValues& values = place_values();
  PatternNumbers numbers = values.offsets;
  for (int line = 0; line < 8; ++line) {
#pragma GCC unroll 1  // Unrolled first, it would not be vectorised.
    for (std::size_t at = 0; at < numbers.size(); ++at)
      numbers[at] += values.of(board.own, line)[at] + 2 * values.of(board.other, line)[at];
#pragma GCC unroll 1
    for (std::size_t at = PatternNumbers::first_with_moves; at < numbers.size(); ++at)
      numbers[at] -= values.of(moves, line)[at] + 2 * values.of(replies, line)[at];
  }
  return numbers;
}

}  // namespace ludex::othello
