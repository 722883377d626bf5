#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/outcome.h"
#include "games/othello/rules/board.h"

namespace ludex::othello {

inline constexpr std::string_view game_name = "othello";

inline constexpr Seat black = first_seat;
inline constexpr Seat white = second_seat;

constexpr std::string_view colour_of(Seat seat) { return seat == black ? "Black" : "White"; }

struct Position {
  Board board;
  Seat mover = black;

  bool operator==(const Position&) const = default;

  [[nodiscard]] constexpr Bitboard discs(Seat seat) const {
    return seat == mover ? board.own : board.other;
  }
  [[nodiscard]] constexpr PerSeat<std::int64_t> disc_counts() const {
    return {count(discs(black)), count(discs(white))};
  }

  [[nodiscard]] constexpr Position after(Square square) const {
    return {board.after(square), opponent(mover)};
  }
  [[nodiscard]] constexpr Position after_pass() const {
    return {board.after_pass(), opponent(mover)};
  }

  /// A side that cannot move passes, unless the game is over.
  [[nodiscard]] constexpr bool must_pass() const {
    return board.moves() == 0 && board.after_pass().moves() != 0;
  }

  [[nodiscard]] constexpr Position after_forced_pass() const {
    return must_pass() ? after_pass() : *this;
  }

  /// The official score out of 64 if the game is over, and otherwise the discs so far.
  [[nodiscard]] constexpr Outcome outcome() const {
    if (!board.is_over()) return {disc_counts(), std::nullopt, false, Ending::open};
    const int black_margin = mover == black ? board.final_margin() : -board.final_margin();
    const PerSeat<std::int64_t> score{32 + black_margin / 2, 32 - black_margin / 2};
    return {score, leader(score)};
  }
};

/// Black to move on 64 cells, a1 to h8: X for Black, O for White, anything else for empty.
constexpr Position position_from(std::string_view cells) {
  Board board;
  for (std::size_t index = 0; index < 64; ++index) {
    if (cells[index] == 'X') board.own |= bit(static_cast<Square>(index));
    if (cells[index] == 'O') board.other |= bit(static_cast<Square>(index));
  }
  return {board, black};
}

// clang-format off
inline constexpr Position standard_start = position_from("........"
                                                         "........"
                                                         "........"
                                                         "...OX..."
                                                         "...XO..."
                                                         "........"
                                                         "........"
                                                         "........");

inline constexpr Position diagonal_start = position_from("X......O"
                                                         ".X....O."
                                                         "..X..O.."
                                                         "...XO..."
                                                         "...OX..."
                                                         "..O..X.."
                                                         ".O....X."
                                                         "O......X");

inline constexpr Position columns_start = position_from("..XXOO.."
                                                        "..XXOO.."
                                                        "..XXOO.."
                                                        "..XXOO.."
                                                        "..XXOO.."
                                                        "..XXOO.."
                                                        "..XXOO.."
                                                        "..XXOO..");
// clang-format on

/// The contest's starts a, b and c.
inline constexpr std::array contest_starts{standard_start, diagonal_start, columns_start};

/// Why the side to move cannot play there, if it cannot.
constexpr std::optional<std::string_view> why_illegal(const Position& position, Square square) {
  if (contains(position.board.moves(), square)) return std::nullopt;
  if (position.board.is_over()) return "the game is over";
  if (!contains(position.board.empty(), square)) return "the square is taken";
  return "it flips no disc";
}

}  // namespace ludex::othello
