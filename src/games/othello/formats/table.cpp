#include <fmt/core.h>

#include <algorithm>

#include "core/csv.h"
#include "core/fields.h"
#include "core/unicode.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"

// A spreadsheet or a data set, with a game in each row.
namespace ludex::othello {
namespace {

enum class Meaning { tag, moves, black_name, white_name, result, black_score, white_score };

struct Column {
  Meaning meaning;
  std::string name;
};

Column column_headed(std::string_view heading) {
  std::string key = fold(heading);
  std::erase_if(key, [](char letter) { return letter == ' ' || letter == '_' || letter == '-'; });
  const auto is = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::count(names, key) > 0;
  };
  const std::string name(heading);
  if (is({"moves", "gamemoves", "movelist", "movesequence", "sequence", "transcript", "kifu",
          "棋譜"}))
    return {Meaning::moves, name};
  if (is({"black", "blackplayer", "blackname", "blackplayername", "playerblack", "黒"}))
    return {Meaning::black_name, name};
  if (is({"white", "whiteplayer", "whitename", "whiteplayername", "playerwhite", "白"}))
    return {Meaning::white_name, name};
  if (is({"result", "score", "finalscore"})) return {Meaning::result, name};
  if (is({"blackscore", "blackdiscs", "scoreblack"})) return {Meaning::black_score, name};
  if (is({"whitescore", "whitediscs", "scorewhite"})) return {Meaning::white_score, name};
  if (is({"event", "tournament", "tournamentname"})) return {Meaning::tag, "Event"};
  for (const char* tag : {"Date", "Site", "Round"}) {
    if (key == fold(tag)) return {Meaning::tag, tag};
  }
  return {Meaning::tag, name};
}

/// How many moves the text has, if it is a list of them.
int count_moves(std::string_view text) {
  const Sketch sketch(narrowed(text));
  return sketch.is_whole ? sketch.moves : 0;
}

struct Layout {
  char delimiter;
  std::vector<Column> columns;
  bool has_header;
};

/// The only cell with at least so many moves.
std::optional<std::size_t> cell_of_moves(const Cells& row, int least) {
  const auto fits = [&](const std::string& cell) { return count_moves(cell) >= least; };
  if (std::ranges::count_if(row, fits) != 1) return std::nullopt;
  return std::ranges::find_if(row, fits) - row.begin();
}

std::optional<Layout> layout_with(char delimiter, LineReader& lines, std::size_t skipped) {
  const Cells first = split_row(lines.peek(skipped)->text, delimiter);
  if (first.size() < 2 || first.size() > 1000) return std::nullopt;
  Layout layout{delimiter, std::vector<Column>(first.size()), false};
  if (std::ranges::any_of(first, count_moves)) {
    const std::optional<std::size_t> moves =
        delimiter == ' ' ? std::nullopt : cell_of_moves(first, 4);
    if (!moves || cell_of_moves(first, 1) != moves) return std::nullopt;
    layout.columns[*moves].meaning = Meaning::moves;
    return layout;
  }

  layout.has_header = true;
  std::ranges::transform(first, layout.columns.begin(), column_headed);
  const bool names_moves = std::ranges::count(layout.columns, Meaning::moves, &Column::meaning) > 0;
  if (!names_moves && delimiter == ' ') return std::nullopt;
  const Line* next = lines.peek(skipped + 1);
  if (next == nullptr)
    return names_moves && delimiter != ' ' ? std::optional(layout) : std::nullopt;
  const Cells second = split_row(next->text, delimiter);
  // A title may stand over a transcript.
  if (count_moves(next->text) > 0 && (second.size() < 2 || !cell_of_moves(second, 1)))
    return std::nullopt;
  if (names_moves) return layout;
  const std::optional<std::size_t> moves = cell_of_moves(second, 2);
  if (!moves || second.size() != first.size()) return std::nullopt;
  layout.columns[*moves].meaning = Meaning::moves;
  return layout;
}

std::optional<Layout> layout_at(LineReader& lines, std::size_t skipped) {
  const std::string_view text = trim(lines.peek(skipped)->text);
  if (text.starts_with('{') || text.starts_with('[')) return std::nullopt;
  for (const char delimiter : {'\t', ',', ';', '|', ' '}) {
    if (std::optional<Layout> layout = layout_with(delimiter, lines, skipped)) return layout;
  }
  return std::nullopt;
}

/// `line` is the row's last.
void read_moves_cell(const Line& line, const std::string& cell, GameBuilder& game) {
  const std::string moves = replace_all(narrowed(cell), "\n", " ");
  const std::string text = narrowed(line.text);
  const std::size_t at = text.find(moves);
  const Line shown{at == std::string::npos ? moves : text, line.number};
  read_game_text(shown, shown.text.substr(at == std::string::npos ? 0 : at, moves.size()), game);
}

/// False if the cell is not one that states a result.
bool read_result_cell(const Place& place, Meaning meaning, const std::string& cell,
                      GameBuilder& game) {
  std::optional<Stated>& stated = game.record().header.stated;
  if (meaning == Meaning::result && Sketch(cell).has_result) {
    state_result(game, place, cell);
  } else if (meaning == Meaning::result && cell.find_first_of("+-") == 0 &&
             parse_real(cell, -64, 64)) {
    stated = Stated::by_margin(*parse_real(cell, -64, 64));
  } else {
    return false;
  }
  return true;
}

void read_row(const std::vector<Column>& columns, const Cells& row, const Line& line,
              GameBuilder& game) {
  const Place place{.line = line.number};
  const std::size_t moves =
      std::ranges::find(columns, Meaning::moves, &Column::meaning) - columns.begin();
  const bool ends_in_moves = moves + 1 == columns.size();
  const auto is_filled = [](const std::string& cell) { return !cell.empty(); };
  if (row.size() <= moves || (!ends_in_moves && row.size() > columns.size() &&
                              std::any_of(row.begin() + std::ssize(columns), row.end(), is_filled)))
    return game.fail(place, fmt::format("the table has {} columns, but this row has {}",
                                        columns.size(), row.size()));
  // In the last column, the delimiter may part the moves too.
  std::string moves_text = row[moves];
  for (std::size_t more = moves + 1; ends_in_moves && more < row.size(); ++more)
    moves_text += ' ' + row[more];
  read_moves_cell(line, moves_text, game);

  PerSeat<std::optional<int>> score;
  for (std::size_t index = 0; index < std::min(row.size(), columns.size()); ++index) {
    const auto& [meaning, name] = columns[index];
    const std::string& cell = row[index];
    if (index == moves || cell.empty() || read_result_cell(place, meaning, cell, game)) continue;
    if (meaning == Meaning::black_name || meaning == Meaning::white_name) {
      game.set_player(meaning == Meaning::black_name ? black : white, cell);
    } else if ((meaning == Meaning::black_score || meaning == Meaning::white_score) &&
               parse_number(cell)) {
      score[meaning == Meaning::black_score ? black : white] = parse_number(cell);
    } else if (name.empty() || game.record().header.tags.size() >= most_tags / 2) {
      game.note_unkept("columns without a heading, and any past the first 50");
    } else {
      game.set_tag(place, name, cell);
    }
  }
  if (score[black] || score[white]) {
    state_result(game, place,
                 fmt::format("{:02}-{:02}", score[black].value_or(64 - score[white].value_or(0)),
                             score[white].value_or(64 - score[black].value_or(0))));
  }
}

void judge(LineReader& lines, ReadMode mode, Listener& listener) {
  const std::optional<Layout> layout = lines.peek() != nullptr ? layout_at(lines, 0) : std::nullopt;
  if (!layout)
    return listener.on_diagnostic({}, {.message = "no column holds moves; head one 'moves'"});
  if (layout->has_header) {
    lines.next();
  } else {
    listener.on_diagnostic(
        {}, {Severity::warning, "the table has no headings, so only its moves are read"});
  }
  CsvSplitter splitter(layout->delimiter);
  std::size_t number = 0;
  for (std::optional<Line> line; listener.wants_more() && (line = lines.next());) {
    const Place start{.line = line->number};
    GameBuilder game({++number, line->number});
    std::optional<Cells> row;
    for (std::size_t size = 0; line && size <= largest_game; line = lines.next_verbatim()) {
      if (line->flaw != nullptr) game.fail(line->flaw_error().value());
      size += line->text.size() + 1;
      if ((row = splitter.add(line->text))) break;
    }
    row ? read_row(layout->columns, *row, *line, game)
        : game.fail(start, "a quote is never closed, so the rest of the table is not read");
    game.finish(listener);
    if (mode.keyboard || !row) return;
  }
}

}  // namespace

Format table_format() {
  return {
      "csv",
      [](LineReader& lines, std::size_t skipped) { return layout_at(lines, skipped).has_value(); },
      nullptr, judge};
}

}  // namespace ludex::othello
