#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "base/rng.h"
#include "games/othello/rules/board.h"

namespace ludex::test {

/// Othello as the statement tells it, a square at a time.
struct PlainOthello {
  std::string cells;  ///< X, O or -, from a1 to h8.
  char mover = 'X';

  static PlainOthello start(char letter) {
    std::string cells(64, '-');
    for (int row = 0; row < 8; ++row) {
      if (letter == 'a' && (row == 3 || row == 4))
        cells.replace(row * 8 + 3, 2, row == 3 ? "OX" : "XO");
      if (letter == 'b') cells[row * 8 + row] = 'X';
      if (letter == 'b') cells[row * 8 + 7 - row] = 'O';
      if (letter == 'c') cells.replace(row * 8 + 2, 4, "XXOO");
    }
    return {cells};
  }

  /// Discs strewn at a random density, so that passes, wipe-outs and full boards all occur.
  static PlainOthello strewn(Rng& rng) {
    const std::uint32_t filled = rng.below(110);
    const std::uint32_t black = rng.below(101);
    std::string cells(64, '-');
    for (char& cell : cells) {
      if (rng.below(100) < filled) cell = rng.below(100) < black ? 'X' : 'O';
    }
    return {cells};
  }

  [[nodiscard]] char waiter() const { return mover == 'X' ? 'O' : 'X'; }
  [[nodiscard]] int count(char cell) const {
    return static_cast<int>(std::ranges::count(cells, cell));
  }

  [[nodiscard]] std::vector<int> flips(int square) const {
    std::vector<int> all;
    if (cells[square] != '-') return all;
    const auto at = [&](int row, int column) {
      return row >= 0 && row < 8 && column >= 0 && column < 8 ? cells[row * 8 + column] : '-';
    };
    for (int direction = 0; direction < 9; ++direction) {
      const int down = direction / 3 - 1;
      const int across = direction % 3 - 1;
      int distance = 1;
      while (at(square / 8 + distance * down, square % 8 + distance * across) == waiter())
        ++distance;
      if (at(square / 8 + distance * down, square % 8 + distance * across) != mover) continue;
      while (--distance > 0) all.push_back(square + distance * (down * 8 + across));
    }
    return all;
  }

  [[nodiscard]] std::vector<int> moves() const {
    std::vector<int> legal;
    for (int square = 0; square < 64; ++square) {
      if (!flips(square).empty()) legal.push_back(square);
    }
    return legal;
  }

  [[nodiscard]] PlainOthello passed() const { return {cells, waiter()}; }

  [[nodiscard]] PlainOthello after(int square) const {
    PlainOthello next = passed();
    for (const int flipped : flips(square)) next.cells[flipped] = mover;
    next.cells[square] = mover;
    return next;
  }

  /// Plays a random move, after a pass if need be. Gives its square, or -1 when the game is over.
  int play_random(Rng& rng) {
    std::vector<int> legal = moves();
    if (legal.empty()) {
      *this = passed();
      legal = moves();
    }
    if (legal.empty()) return -1;
    const int square = legal[rng.below(legal.size())];
    *this = after(square);
    return square;
  }

  [[nodiscard]] int black_margin() const {
    const int lead = count('X') - count('O');
    if (lead == 0) return 0;
    return lead + (lead > 0 ? count('-') : -count('-'));
  }

  [[nodiscard]] othello::Board board() const {
    othello::Board packed;
    for (int square = 0; square < 64; ++square) {
      if (cells[square] == mover) packed.own |= 1ULL << square;
      if (cells[square] == waiter()) packed.other |= 1ULL << square;
    }
    return packed;
  }
};

}  // namespace ludex::test
