#include "games/othello/engine/patterns.h"

namespace ludex::othello {
namespace {

struct FilledRowNumbers : RowNumbers {
  FilledRowNumbers() : RowNumbers{} {
    for (int row = 0; row < 8; ++row) {
      auto& numbers = (*this)[row];
      for (Bitboard bits = 1; bits < 256; ++bits) {
        const Bitboard rest = bits & (bits - 1);
        for (std::size_t at = 0; at < patterns.size(); ++at) {
          numbers[bits][at] = rest == 0 ? patterns[at].number({bits << 8 * row, 0})
                                        : numbers[rest][at] + numbers[bits ^ rest][at];
        }
      }
    }
  }
};

}  // namespace

const RowNumbers& row_numbers() {
  static const FilledRowNumbers numbers;
  return numbers;
}

Features features_of(const Board& board) {
  const RowNumbers& table = row_numbers();
  PatternNumbers numbers{};
  for (int row = 0; row < 8; ++row) {
    const PatternNumbers& own = table[row][board.own >> 8 * row & 255];
    const PatternNumbers& other = table[row][board.other >> 8 * row & 255];
#pragma GCC unroll 1  // Unrolled first, it would not be vectorised.
    for (std::size_t at = 0; at < numbers.size(); ++at) numbers[at] += own[at] + 2 * other[at];
  }
  Features rows;
  auto* next = rows.data();
  for (std::size_t at = 0; at < patterns.size(); ++at)
    *next++ = patterns[at].first_row + numbers[at];
  *next++ = own_moves_row + count(board.moves());
  *next++ = other_moves_row + count(board.after_pass().moves());
  *next++ = empties_row + count(board.empty());
  return rows;
}

}  // namespace ludex::othello
