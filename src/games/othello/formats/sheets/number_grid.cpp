#include <fmt/core.h>

#include <algorithm>
#include <span>
#include <tuple>

#include "games/othello/formats/builder.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"
#include "games/othello/formats/sheets/grid_rows.h"
#include "text/fields.h"
#include "text/phrases.h"

// A score sheet: the board, with each move's number in its square.
namespace ludex::othello {
namespace {

constexpr Bitboard centre = ~standard_start.board.empty();

bool opens_grid(LineReader& lines, std::size_t skipped) {
  int rows = 0;
  for (std::size_t at = skipped; at < skipped + 8 && lines.peek(at) != nullptr; ++at) {
    if (is_sheet_decoration(lines.peek(at)->text)) continue;
    const std::optional<SheetRow> row = SheetRow::of(lines.peek(at)->text);
    if (!row || row->fields.size() < 6) return false;
    if (++rows == 2 || lines.empty_rows_above(at) + lines.empty_rows_above(at + 1) >= 7)
      return true;
  }
  return false;
}

/// The players and the event may stand above it.
Likeness resembles(LineReader& lines, std::size_t skipped) {
  constexpr std::size_t most_heading_lines = 6;
  for (std::size_t at = skipped; at <= most_heading_lines && lines.peek(at) != nullptr; ++at) {
    if (opens_grid(lines, at)) return Likeness::faint;
  }
  return Likeness::none;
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

struct RowAhead {
  SheetRow row;
  std::size_t line;
  std::size_t lines_to_take;  ///< Up to and with it.
  bool is_empty = false;
};

/// The next eight rows that have something in them, with the empty ones among and around them.
std::vector<RowAhead> peek_rows(LineReader& lines) {
  constexpr std::size_t most_lines = 64;
  std::vector<RowAhead> rows;
  std::size_t number = lines.peek()->number;
  for (std::size_t at = 0, filled = 0; at < most_lines && filled < 8; ++at) {
    rows.insert(rows.end(), std::min<std::size_t>(lines.empty_rows_above(at), 8),
                {{std::vector<SheetRow::Field>(8)}, number, at, true});
    const Line* line = lines.peek(at);
    if (line == nullptr) break;
    if (is_sheet_decoration(line->text)) continue;
    number = line->number;
    rows.push_back({SheetRow::of(line->text).value_or(SheetRow()), number, at + 1});
    ++filled;
  }
  return rows;
}

Result<Sheet> sheet_of(std::span<const RowAhead> ahead) {
  if (ahead.size() < 8) {
    return fail({.line = ahead.back().line},
                "the grid has fewer than 8 rows; an empty one needs a mark such as '.' in it");
  }
  Sheet sheet;
  std::array<SheetRow, 8> rows;
  std::ranges::transform(ahead, rows.begin(), &RowAhead::row);
  std::ranges::transform(ahead, sheet.lines.begin(), &RowAhead::line);
  const auto refuse = [&](auto row) {
    return fail({.line = sheet.lines[row - rows.begin()]},
                "a row has 8 cells, each a move's number or a mark such as '.'");
  };
  const auto width = [](const SheetRow& row) { return row.fields.size(); };
  if (const auto row = std::ranges::find(rows, 0U, width); row != rows.end()) return refuse(row);
  align(rows);
  if (const auto row = std::ranges::find_if(
          rows, [](std::size_t size) { return size != 8; }, width);
      row != rows.end())
    return refuse(row);
  for (Bitboard rest = ~centre; rest != 0;) {
    const Square square = take_first(rest);
    sheet.numbers[static_cast<int>(square)] =
        parse_number(rows[row_of(square)].fields[column_of(square)].text).value_or(0);
  }
  return sheet;
}

/// An empty row may be the board's, or only space around it. The reading that goes furthest as a
/// game is taken: the first move fits only one.
Result<Sheet> read_sheet(LineReader& lines) {
  const std::vector<RowAhead> all = peek_rows(lines);
  std::vector<RowAhead> filled = all;
  std::erase_if(filled, [](const RowAhead& row) { return row.is_empty; });
  std::vector<std::span<const RowAhead>> readings{filled};
  for (std::size_t top = 0; filled.size() < all.size() && top + 8 <= all.size(); ++top) {
    const auto rows = std::span(all).subspan(top, 8);
    if (rows.back().lines_to_take > 0) readings.push_back(rows);
    if (!rows.front().is_empty) break;
  }
  const auto rows = std::ranges::max(readings, {}, [](std::span<const RowAhead> reading) {
    const Result<Sheet> sheet = sheet_of(reading);
    return std::tuple(reading.size(), sheet.has_value(),
                      sheet ? count_legal(standard_start, sheet->moves()) : 0);
  });
  for (std::size_t left = rows.back().lines_to_take; left > 0; --left) lines.next();
  return sheet_of(rows);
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

/// Gives the next line that is more than a frame, or null.
const Line* peek_content(LineReader& lines) {
  while (lines.peek() != nullptr && is_sheet_decoration(lines.peek()->text)) lines.next();
  return lines.peek();
}

void skip_headings(LineReader& lines, Listener& listener) {
  const auto is_heading = [](std::string_view text) {
    return !SheetRow::of(text) && !parse_number(first_field(text));
  };
  for (const Line* line = nullptr;
       listener.wants_more() && (line = peek_content(lines)) != nullptr && line->flaw == nullptr &&
       is_heading(line->text);
       lines.next()) {
    listener.on_diagnostic(
        {}, diagnose(Severity::warning, {.line = line->number}, "skipped " + quote(line->text)));
  }
}

void read_grid_result(LineReader& lines, GameBuilder& game) {
  const Line* line = peek_content(lines);
  if (line == nullptr || !Sketch(line->text).has_result || SheetRow::of(line->text)) return;
  state_result(game, line->start(), trim(line->text));
  lines.next();
}

void judge_grid(LineReader& lines, ReadMode mode, Listener& listener) {
  for (std::size_t number = 1; listener.wants_more(); ++number) {
    skip_headings(lines, listener);
    if (lines.peek() == nullptr) return;
    GameBuilder game({number, lines.peek()->number});
    if (const Result<Sheet> sheet = read_sheet(lines); !sheet) {
      game.fail(sheet.error());
    } else {
      const Copied moves = sheet->moves();
      if (std::ranges::count(moves, std::optional<Square>()) > 0) {
        report_gap(*sheet, game);
      } else {
        for (const std::optional<Square> move : moves) game.play(sheet->place_of(*move), move);
      }
    }
    if (!mode.keyboard) read_grid_result(lines, game);
    game.finish(listener);
    if (mode.keyboard) return;
  }
}

}  // namespace

Format grid_format() { return {"grid", opens_grid, resembles, judge_grid}; }

}  // namespace ludex::othello
