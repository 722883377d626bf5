#include "games/othello/formats/board_text.h"

#include <algorithm>

#include "games/othello/rules/notation.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

/// X, O or -, or else nothing.
char cell_of(char letter) {
  const std::size_t kind = std::string_view("Xx*BbpOoWwP-._").find(letter);
  return kind == std::string_view::npos ? '\0' : "XXXXXXOOOOO---"[kind];
}

bool take(std::string_view& text, std::string_view word) {
  skip_separators(text);
  const bool is_there = fold(text.substr(0, word.size())) == word;
  if (is_there) text.remove_prefix(word.size());
  return is_there;
}

std::string upside_down(std::string_view cells) {
  std::string turned;
  for (int row = 7; row >= 0; --row) turned += cells.substr(row * 8, 8);
  return turned;
}

/// Between slashes, a digit stands for so many empty squares.
std::optional<std::string> take_cells(std::string_view& text, bool has_slashes) {
  std::string cells;
  bool is_edaxs = false;
  for (std::size_t slashes = 0; cells.size() < 64; text.remove_prefix(1)) {
    skip_separators(text);
    const char letter = text.empty() ? '?' : text.front();
    is_edaxs |= letter == 'p' || letter == 'P';
    if (has_slashes && letter == '/' && cells.size() == 8 * slashes + 8) {
      ++slashes;
    } else if (has_slashes && letter >= '1' && letter <= '8') {
      cells.append(letter - '0', '-');
    } else if (cell_of(letter) != '\0') {
      cells += cell_of(letter);
    } else {
      return std::nullopt;
    }
    if (has_slashes && cells.size() > 8 * slashes + 8) return std::nullopt;
  }
  return is_edaxs ? upside_down(cells) : cells;
}

std::optional<Seat> take_mover(std::string_view& text) {
  if (take(text, "black")) return black;
  if (take(text, "white")) return white;
  const char cell = text.empty() || parse_square(text.substr(0, 2)) ? '-' : cell_of(text.front());
  if (cell != 'X' && cell != 'O') return std::nullopt;
  text.remove_prefix(1);
  return cell == 'X' ? black : white;
}

/// Chess's last fields, as in "- - 0 1", mean nothing here.
void skip_counters(std::string_view& text) {
  for (int left = 4; left > 0; --left) {
    std::string_view rest = text;
    const std::string_view word = take_word(rest);
    if (word == "-" || parse_number(word)) text = rest;
  }
}

std::string with_slashes(std::string_view cells, char black_disc, char white_disc) {
  std::string text;
  for (std::size_t index = 0; index < 64; ++index) {
    if (index % 8 == 0 && index > 0) text += '/';
    if (cells[index] != '-') {
      text += cells[index] == 'X' ? black_disc : white_disc;
    } else if (index % 8 > 0 && cells[index - 1] == '-') {
      ++text.back();
    } else {
      text += '1';
    }
  }
  return text;
}

}  // namespace

std::optional<Position> take_position(std::string_view& text) {
  std::string_view rest = text;
  const bool has_brackets = take(rest, "[");
  take(rest, "8 ");
  const bool has_slashes = rest.substr(0, 9).find('/') != std::string_view::npos;
  const std::optional<std::string> cells = take_cells(rest, has_slashes);
  const std::optional<Seat> mover = cells ? take_mover(rest) : std::nullopt;
  if (!mover) return std::nullopt;
  if (has_slashes) skip_counters(rest);
  if (has_brackets && !take(rest, "]")) return std::nullopt;
  text = rest;
  return mover == black ? position_from(*cells) : position_from(*cells).after_pass();
}

std::optional<Position> parse_position(std::string_view text) {
  const std::optional<Position> position = take_position(text);
  return first_field(text).empty() ? position : std::nullopt;
}

bool resembles_board(std::string_view text) {
  text = text.substr(0, 200);
  const auto count_of = [&](std::string_view letters) {
    return std::ranges::count_if(text, [&](char c) { return letters.find(c) < letters.size(); });
  };
  // With discs written in some way that we do not know.
  if (text.starts_with("--------") || text.starts_with("00000000")) return !is_dash_line(text);
  return count_of("XxOo*") >= 4 &&
         (count_of("XxOo*-") >= 48 || (count_of("/") >= 6 && first_field(text).size() < 80 &&
                                       count_of("XxOo/12345678") >= std::ssize(first_field(text))));
}

std::string slashed_text_of(const Position& position) {
  return with_slashes(cells_of(position), 'x', 'o') + (position.mover == black ? " x" : " o");
}

std::string fen_of(const Position& position) {
  return with_slashes(upside_down(cells_of(position)), 'p', 'P') +
         (position.mover == black ? " b" : " w") + " - - 0 1";
}

}  // namespace ludex::othello
