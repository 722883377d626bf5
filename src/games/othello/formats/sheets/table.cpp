#include <fmt/core.h>

#include <algorithm>
#include <span>

#include "game/byes.h"
#include "games/othello/formats/board_text.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"
#include "games/othello/formats/sheets/result_cells.h"
#include "text/csv.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

// A spreadsheet or a data set, with a game or a position in each row.
namespace ludex::othello {
namespace {

using Meaning = TableLayout::Meaning;

/// `line` is the row's last.
void read_moves_cell(const Line& line, const std::string& cell, GameBuilder& game) {
  const std::string moves = replace_all(narrowed(cell), "\n", " ");
  const std::string text = narrowed(line.text);
  const std::size_t at = text.find(moves);
  const Line shown{at == std::string::npos ? moves : text, line.number};
  read_game_text(shown, shown.text.substr(at == std::string::npos ? 0 : at, moves.size()), game);
}

class TableReader {
 public:
  TableReader(TableLayout layout, LineReader& lines, Listener& listener)
      : layout_(std::move(layout)), lines_(lines), listener_(listener) {}

  void read(ReadMode mode) {
    CsvSplitter splitter(layout_.delimiter);
    std::size_t number = 0;
    for (std::optional<Line> line; listener_.wants_more() && (line = lines_.next());) {
      if (line->number == layout_.heading_line || is_table_rule(line->text)) continue;
      if (is_remark(*line)) {
        continue;
      }
      const Place start{.line = line->number};
      GameBuilder game({++number, line->number});
      std::optional<Cells> row;
      for (std::size_t size = 0; line && size <= largest_game; line = lines_.next_verbatim()) {
        if (line->flaw != nullptr) game.fail(line->flaw_error().value());
        size += line->text.size() + 1;
        row = splitter.add(line->text);
        if (row) break;
      }
      if (row && is_bye(*row)) {
        --number;
        continue;
      }
      row ? read_row(*row, *line, game)
          : game.fail(start, "a quote is never closed, so the rest of the table is not read");
      game.finish(listener_);
      if (mode.keyboard || !row) return;
    }
    if (number == 0) listener_.on_diagnostic({}, {.message = "the table has headings but no rows"});
  }

 private:
  /// A name or a number may begin with '#' too, but not with a space after it.
  [[nodiscard]] bool is_remark(const Line& line) const {
    std::string_view text = line.text;
    skip_separators(text);
    if (!text.starts_with('#') || line.text.starts_with(layout_.delimiter)) return false;
    return text.starts_with("# ") || line.number < layout_.heading_line ||
           split_row(line.text, layout_.delimiter).size() <= std::max<std::size_t>(layout_.play, 1);
  }

  [[nodiscard]] std::string_view cell_for(Meaning meaning, const Cells& row) const {
    const auto column = std::ranges::find(layout_.columns, meaning, &TableLayout::Column::meaning);
    const auto at = static_cast<std::size_t>(column - layout_.columns.begin());
    return column != layout_.columns.end() && at < row.size() ? row[at] : std::string_view();
  }

  [[nodiscard]] bool is_bye(const Cells& row) const {
    return (layout_.play >= row.size() || row[layout_.play].empty()) &&
           std::ranges::any_of(
               std::array{Meaning::black_name, Meaning::white_name}, [&](Meaning side) {
                 return means_bye(cell_for(side, row)) || means_absence(cell_for(side, row));
               });
  }

  /// The side to move may have a column of its own.
  [[nodiscard]] std::string with_mover(const std::string& board, const Cells& row) const {
    std::string_view rest = board;
    return take_position(rest) ? board : board + ' ' + std::string(cell_for(Meaning::mover, row));
  }

  /// Gives the game its start and moves.
  void read_play(const Cells& row, const Line& line, GameBuilder& game) const {
    const Place place{.line = line.number};
    const std::size_t width = layout_.columns.size();
    // In the last column, the delimiter may part the moves too.
    std::string play = row[layout_.play];
    for (std::size_t more = width; layout_.play + 1 == width && more < row.size(); ++more)
      play += ' ' + row[more];
    if (layout_.has_only_boards) {
      play = with_mover(play, row);
      if (std::string_view rest = play; !take_position(rest))
        game.fail(place, std::string(board_help));
    }
    for (std::size_t at = 0; at < std::min(row.size(), width); ++at) {
      if (!is_start(layout_.columns[at].meaning, row[at])) continue;
      const std::optional<Position> start = parse_position(with_mover(row[at], row));
      start ? game.set_start(place, *start) : game.fail(place, std::string(board_help));
    }
    read_moves_cell(line, play, game);
  }

  void read_row(const Cells& row, const Line& line, GameBuilder& game) {
    const Place place{.line = line.number};
    const std::size_t width = layout_.columns.size();
    const std::size_t cells = std::min(row.size(), width);
    const bool ends_in_moves = layout_.play + 1 == width;
    const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
    if (row.size() <= layout_.play ||
        (!ends_in_moves && std::ranges::any_of(std::span(row).subspan(cells), is_filled))) {
      return game.fail(
          place, fmt::format("the table has {} columns, but this row has {}", width, row.size()));
    }
    read_play(row, line, game);
    game.set_player(black, csv_text(cell_for(Meaning::black_name, row)));
    game.set_player(white, csv_text(cell_for(Meaning::white_name, row)));

    ResultCells result;
    for (std::size_t at = 0; at < cells; ++at) {
      const TableLayout::Column& column = layout_.columns[at];
      if (at != layout_.play && !row[at].empty() &&
          !result.read(column.meaning, row[at], place, game))
        keep_cell(column, row[at], place, game);
    }
    result.settle(place, game);
  }

  /// Under the same heading there may be a time, or a table's number.
  [[nodiscard]] bool is_start(Meaning meaning, const std::string& cell) const {
    return !layout_.has_only_boards && meaning == Meaning::start &&
           (resembles_board(cell) || parse_position(cell));
  }

  void keep_cell(const TableLayout::Column& column, const std::string& cell, const Place& place,
                 GameBuilder& game) {
    const auto& [meaning, name] = column;
    if (meaning == Meaning::black_name || meaning == Meaning::white_name || is_start(meaning, cell))
      return;
    if (name.empty() || game.record().header.tags.size() >= most_tags / 2)
      return game.note_unkept("columns without a heading, and any past the first 50");
    game.set_tag(place, name, cell);
    // Data sets number their winners in many ways, and the replay tells anyway. A board's score is
    // someone's estimate.
    if (meaning == Meaning::tag || meaning == Meaning::start || meaning == Meaning::mover ||
        layout_.has_only_boards || (meaning == Meaning::winner && parse_margin(cell)) ||
        std::exchange(has_doubted_, true))
      return;
    game.warn(place, quote(cell) + " under " + quote(name) +
                         " is no result; write discs as 40-24, or head a column of numbers "
                         "'Black score' or 'Margin'");
  }

  TableLayout layout_;
  LineReader& lines_;
  Listener& listener_;
  bool has_doubted_ = false;
};

void judge_table(LineReader& lines, ReadMode mode, Listener& listener) {
  const std::optional<TableLayout> layout =
      lines.peek() != nullptr ? TableLayout::at(lines, 0) : std::nullopt;
  if (!layout)
    return listener.on_diagnostic({},
                                  {.message = "no column holds moves or boards; head one 'moves'"});
  if (!lines.stop_skipping_comments()) {
    return listener.on_diagnostic(
        {}, {.message = "too many of the table's first rows begin with '#', as comments do; put "
                        "another column first"});
  }
  if (layout->heading_line == 0) {
    listener.on_diagnostic(
        {}, {Severity::warning, fmt::format("the table has no headings, so only its {} are read",
                                            layout->has_only_boards ? "boards" : "moves")});
  }
  TableReader(*layout, lines, listener).read(mode);
}

}  // namespace

Format table_format() {
  const auto opens = [](LineReader& lines, std::size_t skipped) {
    return TableLayout::at(lines, skipped).has_value();
  };
  return {"csv", opens, nullptr, judge_table};
}

}  // namespace ludex::othello
