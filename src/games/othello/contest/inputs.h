#pragma once

#include <string>
#include <vector>

#include "games/othello/rules/rules.h"
#include "text/fields.h"

// What the contest's tests and its marking both see in an input.
namespace ludex::othello {

/// In the order of `directions`.
inline constexpr std::array direction_names{"up-left", "up",        "up-right", "left",
                                            "right",   "down-left", "down",     "down-right"};

inline constexpr std::array<std::pair<const char*, Bitboard>, 4> board_edges{
    {{"top", 0xff},
     {"bottom", 0xffULL << 56},
     {"left", 0x0101010101010101},
     {"right", 0x8080808080808080}}};

struct ContestInput {
  char start;
  std::vector<Square> moves;
};

/// It must be valid.
inline ContestInput contest_input(std::string_view input) {
  std::string one_line = replace_all(replace_all(input, "\n", " "), "\r", " ");
  std::string_view rest = one_line;
  const char start = take_field(rest).front();
  const auto take_number = [&] { return parse_number(take_field(rest)).value(); };
  std::vector<Square> moves(take_number());
  for (Square& move : moves) {
    const int row = take_number();
    move = square_at(row - 1, take_number() - 1);
  }
  return {start, moves};
}

/// What lies from the move to the edge: x for the mover's discs, o for the other side's, - for
/// empty.
inline std::string line_from(const Board& board, Square move, int direction) {
  const int down = (direction + 12) / 8 - 1;
  const int across = direction - 8 * down;
  std::string line;
  for (int row = row_of(move) + down, column = column_of(move) + across;
       row >= 0 && row < 8 && column >= 0 && column < 8; row += down, column += across) {
    const Square square = square_at(row, column);
    line += contains(board.empty(), square) ? '-' : "ox"[contains(board.own, square) ? 1 : 0];
  }
  return line;
}

}  // namespace ludex::othello
