#include "games/othello/rules/notation.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/unicode.h"

namespace ludex::othello {
namespace {

char cell_of(const Position& position, Square square, char empty) {
  if (contains(position.discs(black), square)) return 'X';
  return contains(position.discs(white), square) ? 'O' : empty;
}

}  // namespace

std::string name_of(Square square) { return {column_letter(square), row_digit(square)}; }

std::string contest_name_of(Square square) {
  return fmt::format("{} {} ({})", row_of(square) + 1, column_of(square) + 1, name_of(square));
}

std::vector<std::string> names_of(Bitboard squares, SquareNamer name) {
  std::vector<std::string> names;
  while (squares != 0) names.push_back(name(take_first(squares)));
  return names;
}

std::string transcript_of(std::span<const Square> moves) {
  std::string text;
  for (const Square move : moves) text += name_of(move);
  return text;
}

std::string cells_of(const Position& position) {
  std::string cells;
  for (Bitboard rest = ~Bitboard{0}; rest != 0;) cells += cell_of(position, take_first(rest), '-');
  return cells;
}

std::string text_of(const Position& position) {
  return cells_of(position) + (position.mover == black ? " X" : " O");
}

bool is_pass(std::string_view word) {
  constexpr std::array<std::string_view, 6> spellings{"pass", "pa", "ps", "--", "@@@@", "0000"};
  return std::ranges::count(spellings, fold(word)) > 0;
}

std::optional<Position> parse_start(std::string_view field) {
  const std::string letter = fold(field);
  if (letter.size() != 1 || letter[0] < 'a' || letter[0] > 'c') return std::nullopt;
  return contest_starts[letter[0] - 'a'];
}

std::string draw(const Position& position, Bitboard bracketed, Bitboard parenthesised,
                 Bitboard marked) {
  std::string drawing = "    a  b  c  d  e  f  g  h\n";
  for (int row = 0; row < 8; ++row) {
    std::string line = fmt::format(" {} ", row + 1);
    for (int column = 0; column < 8; ++column) {
      const Square square = square_at(row, column);
      std::string_view frame = "  ";
      if (contains(parenthesised, square)) frame = "()";
      if (contains(bracketed, square)) frame = "[]";
      line += {frame[0], cell_of(position, square, contains(marked, square) ? '*' : '.'), frame[1]};
    }
    drawing += line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
  }
  return drawing;
}

}  // namespace ludex::othello
