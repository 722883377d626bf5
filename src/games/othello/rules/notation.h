#pragma once

#include <span>
#include <string>
#include <vector>

#include "games/othello/rules/rules.h"

namespace ludex::othello {

constexpr char column_letter(Square square) { return static_cast<char>('a' + column_of(square)); }
constexpr char row_digit(Square square) { return static_cast<char>('1' + row_of(square)); }

/// "f5", in either case.
constexpr std::optional<Square> parse_square(std::string_view name) {
  if (name.size() != 2) return std::nullopt;
  const int column = (name[0] | 0x20) - 'a';
  const int row = name[1] - '1';
  return column >= 0 && column < 8 && row >= 0 && row < 8 ? std::optional(square_at(row, column))
                                                          : std::nullopt;
}

/// "f5".
std::string name_of(Square square);

/// "F5", as engines' protocols have it.
inline std::string capital_name_of(Square square) {
  return {static_cast<char>('A' + column_of(square)), row_digit(square)};
}

/// "5 6 (f5)": the contest's row and column, then the players' name.
std::string contest_name_of(Square square);

/// "f5d6c3".
std::string transcript_of(std::span<const Square> moves);

using SquareNamer = std::string (*)(Square);
std::vector<std::string> names_of(Bitboard squares, SquareNamer name = name_of);

/// 64 cells of X, O and -, from a1 to h8.
std::string cells_of(const Position& position);

/// The cells, a space, and X or O to move.
std::string text_of(const Position& position);

/// Whether the word is any program's way to write a pass.
bool is_pass(std::string_view word);

/// The contest's a, b or c, in either case.
std::optional<Position> parse_start(std::string_view field);

/// The board on nine lines, with one square in [ ] and others in ( ), and a * on the marked ones.
std::string draw(const Position& position, Bitboard bracketed, Bitboard parenthesised,
                 Bitboard marked = 0);

}  // namespace ludex::othello
