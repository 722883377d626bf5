#pragma once

#include <algorithm>
#include <bit>

#include "base/fixed_list.h"
#include "game/rules.h"

// Players take turns to drop a disc into a column. The first with four in a line wins.
namespace connect_four {

using ludex::Seat;

inline constexpr int columns = 7;
inline constexpr int rows = 6;

/// A column after another, each from the bottom, with a spare bit on top so that no line wraps.
using Discs = std::uint64_t;

constexpr Discs cell(int column, int row) { return Discs{1} << (column * (rows + 1) + row); }

constexpr bool has_four(Discs discs) {
  return std::ranges::any_of(std::array{1, rows, rows + 1, rows + 2}, [&](int step) {
    const Discs pairs = discs & discs >> step;
    return (pairs & pairs >> 2 * step) != 0;
  });
}

struct Board {
  ludex::PerSeat<Discs> discs{};

  [[nodiscard]] int count() const { return std::popcount(discs[0] | discs[1]); }
  [[nodiscard]] int height(int column) const {
    return std::popcount((discs[0] | discs[1]) & (cell(column, rows) - cell(column, 0)));
  }
};

struct Rules : ludex::NothingHidden<Board> {
  static constexpr std::string_view game_name = "connect-four";

  using Move = int;  ///< A column, from 0.
  using MoveList = ludex::FixedList<Move, columns>;

  static std::optional<Seat> to_move(const Board& board) {
    if (outcome(board).finished) return std::nullopt;
    return ludex::seats[board.count() % 2];
  }

  static MoveList moves(const Board& board) {
    MoveList open;
    for (int column = 0; column < columns; ++column) {
      if (board.height(column) < rows) open.push_back(column);
    }
    return open;
  }

  static void play(Board& board, Move column) {
    board.discs[board.count() % 2] |= cell(column, board.height(column));
  }

  static ludex::Outcome outcome(const Board& board) {
    ludex::Outcome result;
    for (const Seat seat : ludex::seats) result.score[seat] = has_four(board.discs[seat]) ? 1 : 0;
    result.winner = ludex::leader(result.score);
    return result.if_finished(result.winner || board.count() == columns * rows);
  }

  static std::string name(Move column) { return std::to_string(column + 1); }

  static std::string draw(const Board& board) {
    std::string text;
    for (int row = rows - 1; row >= 0; --row) {
      for (int column = 0; column < columns; ++column) {
        const char mark = (board.discs[ludex::first_seat] & cell(column, row)) != 0 ? 'X' : 'O';
        text += {' ', row < board.height(column) ? mark : '.'};
      }
      text += '\n';
    }
    return text + " 1 2 3 4 5 6 7\n";
  }
};

}  // namespace connect_four
