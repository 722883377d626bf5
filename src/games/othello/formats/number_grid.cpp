#include <fmt/core.h>

#include <algorithm>

#include "core/csv.h"
#include "core/fields.h"
#include "core/phrases.h"
#include "core/unicode.h"
#include "games/othello/formats/builder.h"
#include "games/othello/formats/formats.h"

// A score sheet: the board, with each move's number in its square.
namespace ludex::othello {
namespace {

constexpr Bitboard centre = ~standard_start.board.empty();

/// The columns' letters, or a rule between rows.
bool is_decoration(std::string_view text) {
  std::string letters = fold(text);
  std::erase_if(letters,
                [](char c) { return std::string_view(" \t,;|\"").find(c) != std::string::npos; });
  return letters == "abcdefgh" ||
         (text.find_first_of("+=") != std::string::npos &&
          letters.find_first_not_of("+-=") == std::string::npos) ||
         (text.find("---") != std::string::npos &&
          letters.find_first_not_of('-') == std::string::npos);
}

/// Any number may be one for a move, and a word of one character marks the centre or no move.
bool is_cell(const std::string& cell) {
  return parse_number(cell) || count_characters(cell) <= 1 ||
         cell.find_first_not_of("-.XOxo()") == std::string::npos;
}

/// The row's eight cells, without its number at either end.
std::optional<Cells> cells_in(std::string_view line, int row) {
  const std::string text = narrowed(line);
  Cells cells;
  if (const std::size_t at = text.find_first_of("\t,;|"); at != std::string::npos) {
    cells = split_row(text, text[at]);
    // Bars may frame the row.
    if (text[at] == '|' && cells.size() > 8 && cells.back().empty()) cells.pop_back();
    if (text[at] == '|' && cells.size() > 8 && cells.front().empty()) cells.erase(cells.begin());
  } else {
    for (std::string_view rest = text, field; !(field = take_field(rest)).empty();)
      cells.emplace_back(field);
    // A blank centre leaves no field.
    if ((row == 3 || row == 4) && (cells.size() == 6 || cells.size() == 7))
      cells.insert(cells.end() - 3, 2, "");
  }
  const std::string label = std::to_string(row + 1);
  while (cells.size() > 9 && (cells.back().empty() || cells.back() == label)) cells.pop_back();
  if (cells.size() == 9 && cells.front() == label) cells.erase(cells.begin());
  if (cells.size() == 9 && cells.back().empty()) cells.pop_back();
  return cells.size() == 8 && std::ranges::all_of(cells, is_cell) ? std::optional(cells)
                                                                  : std::nullopt;
}

bool opens(LineReader& lines, std::size_t skipped) {
  int row = 0;
  for (std::size_t at = skipped; at < skipped + 8 && lines.peek(at) != nullptr; ++at) {
    const std::string_view text = lines.peek(at)->text;
    if (text.size() > 200) return false;
    if (is_decoration(text)) continue;
    if (!cells_in(text, row)) return false;
    if (++row == 2) return true;
  }
  return false;
}

/// The numbers by square, with 0 where there is none.
struct Sheet {
  std::array<int, 64> numbers{};
  std::array<std::size_t, 8> lines{};

  [[nodiscard]] int count() const { return 64 - static_cast<int>(std::ranges::count(numbers, 0)); }
  [[nodiscard]] Place place_of(Square square) const { return {.line = lines[row_of(square)]}; }

  /// A move is unknown unless just one square has its number.
  [[nodiscard]] Copied moves() const {
    Copied moves;
    for (int number = 1; number <= count(); ++number) {
      const auto square = static_cast<Square>(std::ranges::find(numbers, number) - numbers.begin());
      moves.push_back(std::ranges::count(numbers, number) == 1 ? std::optional(square)
                                                               : std::nullopt);
    }
    return moves;
  }
};

std::optional<Sheet> read_sheet(LineReader& lines, GameBuilder& game) {
  Sheet sheet;
  for (int row = 0; row < 8;) {
    const std::optional<Line> line = lines.next();
    if (!line) {
      game.fail({.line = sheet.lines[std::max(row - 1, 0)]},
                "the grid has fewer than 8 rows; an empty one needs a mark such as '.' in it");
      break;
    }
    if (is_decoration(line->text)) continue;
    sheet.lines[row] = line->number;
    const std::optional<Cells> cells = cells_in(line->text, row);
    if (!cells)
      game.fail(line->start(), "a row has 8 cells, each a move's number or a mark such as '.'");
    for (int column = 0; cells && column < 8; ++column) {
      const Square square = square_at(row, column);
      if (!contains(centre, square))
        sheet.numbers[static_cast<int>(square)] = parse_number((*cells)[column]).value_or(0);
    }
    ++row;
  }
  return game.has_failed() ? std::nullopt : std::optional(sheet);
}

/// For a sheet on which some number is missing.
void report_gap(const Sheet& sheet, GameBuilder& game) {
  int missing = 1;
  while (std::ranges::count(sheet.numbers, missing) > 0) ++missing;
  std::string message = fmt::format("no square has the number {}", missing);
  Place place{.line = sheet.lines.front()};
  std::vector<std::string> repairs;
  for (Bitboard rest = ~centre; rest != 0;) {
    const Square square = take_first(rest);
    Sheet mended = sheet;
    mended.numbers[static_cast<int>(square)] = missing;
    if (std::cmp_less(count_legal(standard_start, mended.moves()), mended.count())) continue;
    repairs.push_back(fmt::format("{} had it", name_of(square)));
    if (sheet.numbers[static_cast<int>(square)] > 0)
      repairs.back() += fmt::format(" in place of {}", sheet.numbers[static_cast<int>(square)]);
    place = sheet.place_of(square);
  }
  if (!repairs.empty()) message += "; the whole game would be legal if " + listed(repairs, "or if");
  game.fail(place, message);
}

void judge(LineReader& lines, ReadMode mode, Listener& listener) {
  for (std::size_t number = 1; listener.wants_more(); ++number) {
    while (lines.peek() != nullptr && is_decoration(lines.peek()->text)) lines.next();
    if (lines.peek() == nullptr) return;
    GameBuilder game({number, lines.peek()->number});
    if (const std::optional<Sheet> sheet = read_sheet(lines, game)) {
      const Copied moves = sheet->moves();
      if (std::ranges::count(moves, std::optional<Square>()) > 0) {
        report_gap(*sheet, game);
      } else {
        for (const std::optional<Square> move : moves) game.play(sheet->place_of(*move), move);
      }
    }
    game.finish(listener);
    if (mode.keyboard) return;
  }
}

}  // namespace

Format grid_format() { return {"grid", opens, nullptr, judge}; }

}  // namespace ludex::othello
