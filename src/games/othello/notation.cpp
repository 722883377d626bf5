#include "games/othello/notation.h"

#include <fmt/core.h>

#include "core/fields.h"
#include "core/unicode.h"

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

std::string cells_of(const Position& position) {
  std::string cells;
  for (Bitboard rest = ~Bitboard{0}; rest != 0;) cells += cell_of(position, take_first(rest), '-');
  return cells;
}

std::string text_of(const Position& position) {
  return cells_of(position) + (position.mover == black ? " X" : " O");
}

std::optional<Position> parse_position(std::string_view text) {
  std::string cells;
  for (skip_spaces(text); !text.empty(); text.remove_prefix(1), skip_spaces(text)) {
    const std::size_t kind = std::string_view("Xx*Oo-.").find(text.front());
    if (kind == std::string_view::npos) return std::nullopt;
    cells += "XXXOO--"[kind];
  }
  if (cells.size() != 65 || cells.back() == '-') return std::nullopt;
  return cells.back() == 'X' ? position_from(cells) : position_from(cells).after_pass();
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
