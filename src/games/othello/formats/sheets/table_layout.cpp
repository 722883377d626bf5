#include "games/othello/formats/sheets/table_layout.h"

#include <algorithm>

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/move_text.h"
#include "games/othello/formats/obf.h"
#include "text/csv.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Meaning = TableLayout::Meaning;
using Column = TableLayout::Column;

constexpr std::size_t most_columns = 1000;

Column column_headed(std::string_view heading) {
  const std::string key = heading_key(heading);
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
  if (is({"winner", "wonby"})) return {Meaning::winner, name};
  if (is({"margin", "discdifference", "discdiff"})) return {Meaning::margin, name};
  if (is({"start", "startposition", "startingposition", "position", "board", "fen", "obf"}))
    return {Meaning::start, name};
  if (is({"side", "sidetomove", "tomove", "turn", "player", "color", "colour"}))
    return {Meaning::mover, name};
  if (is({"blackscore", "blackdiscs", "scoreblack"})) return {Meaning::black_score, name};
  if (is({"whitescore", "whitediscs", "scorewhite"})) return {Meaning::white_score, name};
  if (is({"event", "tournament", "tournamentname"})) return {Meaning::tag, "Event"};
  for (const char* tag : {"Date", "Site", "Round"}) {
    if (key == fold(tag)) return {Meaning::tag, tag};
  }
  return {Meaning::tag, name};
}

/// On a director's results sheet, Player 1 has Black.
void seat_numbered_players(std::vector<Column>& columns) {
  if (std::ranges::count(columns, Meaning::black_name, &Column::meaning) > 0) return;
  for (Column& column : columns) {
    const std::string key = heading_key(column.name);
    if (key == "player1") column.meaning = Meaning::black_name;
    if (key == "player2") column.meaning = Meaning::white_name;
    if (key == "score1") column.meaning = Meaning::black_score;
    if (key == "score2") column.meaning = Meaning::white_score;
  }
}

/// The first row of games settles what the headings leave open.
std::vector<Column> columns_headed(const Cells& headings, const Cells& row) {
  std::vector<Column> columns(headings.size());
  std::ranges::transform(headings, columns.begin(), column_headed);
  seat_numbered_players(columns);
  const bool has_two_scores = std::ranges::count(columns, Meaning::result, &Column::meaning) > 1;
  for (std::size_t at = 0; at < std::min(columns.size(), row.size()); ++at) {
    Meaning& meaning = columns[at].meaning;
    if (!parse_number(row[at])) continue;
    if (meaning == Meaning::moves) meaning = Meaning::tag;
    if (meaning != Meaning::result || !has_two_scores || at == 0) continue;
    if (columns[at - 1].meaning == Meaning::black_name) meaning = Meaning::black_score;
    if (columns[at - 1].meaning == Meaning::white_name) meaning = Meaning::white_score;
  }
  return columns;
}

bool is_number(const std::string& cell) { return parse_margin(cell).has_value(); }

/// The only cell with at least so many moves.
std::optional<std::size_t> cell_of_moves(const Cells& row, int least) {
  const auto fits = [&](const std::string& cell) { return count_moves(cell) >= least; };
  if (std::ranges::count_if(row, fits) != 1) return std::nullopt;
  return std::ranges::find_if(row, fits) - row.begin();
}

/// The only cell with a board, or the first under a heading for one. Scores or moves after a board
/// make no table.
std::optional<std::size_t> cell_of_board(const Line& line, const Cells& row,
                                         const std::vector<Column>& columns) {
  if (is_position_line(line.text)) return std::nullopt;
  for (std::size_t at = 0; at < row.size(); ++at) {
    if (resembles_board(row[at]) &&
        (columns[at].meaning == Meaning::start || std::ranges::count_if(row, resembles_board) == 1))
      return at;
  }
  return std::nullopt;
}

std::optional<TableLayout> without_headings(char delimiter, const Line& first) {
  const Cells row = split_row(first.text, delimiter);
  if (delimiter == ' ' || row.size() < 2 || row.size() > most_columns) return std::nullopt;
  const std::vector<Column> columns(row.size());
  const std::optional<std::size_t> moves = cell_of_moves(row, 4);
  if (moves && cell_of_moves(row, 1) == moves) return TableLayout{delimiter, columns, *moves};
  // A semicolon ends a board in OBF, so what follows may be answers or moves with a slip.
  const auto has_move = [](const std::string& cell) {
    return !resembles_board(cell) && Sketch(cell).moves > 0;
  };
  if (std::ranges::any_of(row, has_move)) return std::nullopt;
  const std::optional<std::size_t> board = cell_of_board(first, row, columns);
  if (!board || (delimiter == ';' && *board == 0)) return std::nullopt;
  return TableLayout{delimiter, columns, *board, 0, true};
}

/// `next` is null if the input ends with the headings.
std::optional<TableLayout> with_headings(char delimiter, const Line& first, const Line* next) {
  const Cells headings = split_row(first.text, delimiter);
  if (headings.size() < 2 || headings.size() > most_columns ||
      std::ranges::any_of(headings, count_moves) || std::ranges::any_of(headings, resembles_board))
    return std::nullopt;
  const Cells row = next != nullptr ? split_row(next->text, delimiter) : Cells();
  TableLayout layout{delimiter, columns_headed(headings, row), 0, first.number};
  layout.play =
      std::ranges::find(layout.columns, Meaning::moves, &Column::meaning) - layout.columns.begin();
  if (layout.play == headings.size()) {
    if (delimiter == ' ' || row.size() != headings.size()) return std::nullopt;
    const std::optional<std::size_t> moves = cell_of_moves(row, 2);
    const auto play = moves ? moves : cell_of_board(*next, row, layout.columns);
    // A row that has lost its board must not pass for headings.
    if (!play || (!moves && std::ranges::any_of(headings, is_number))) return std::nullopt;
    layout.play = *play;
    layout.has_only_boards = !moves;
  }
  if (next == nullptr) return delimiter != ' ' ? std::optional(layout) : std::nullopt;
  // A title may stand over a transcript.
  const bool is_row = count_moves(next->text) == 0 ||
                      std::ranges::count(next->text, '"') % 2 == 1 ||
                      (row.size() > 1 && cell_of_moves(row, 1)) ||
                      (row.size() == headings.size() && count_moves(row[layout.play]) > 1);
  return is_row ? std::optional(layout) : std::nullopt;
}

}  // namespace

int count_moves(std::string_view cell) {
  const Sketch sketch(narrowed(cell));
  return sketch.is_whole ? sketch.moves : 0;
}

std::optional<TableLayout> TableLayout::at(LineReader& lines, std::size_t skipped) {
  const Line& first = *lines.peek(skipped);
  if (trim(first.text).find_first_of("{[") == 0) return std::nullopt;
  // Headings may begin with '#', for a column of numbers or as a program's comment.
  const Line* comment = lines.comment_above(first);
  for (const char delimiter : {'\t', ',', ';', '|', ' '}) {
    if (first.text.find(delimiter) == std::string_view::npos) continue;
    if (comment != nullptr && delimiter != ' ' &&
        (cell_of_moves(split_row(first.text, delimiter), 2) ||
         without_headings(delimiter, first))) {
      if (auto layout = with_headings(delimiter, *comment, &first)) return layout;
    }
    if (auto layout = without_headings(delimiter, first)) return layout;
    const Line* next = lines.peek(skipped + 1);
    if (next != nullptr && is_table_rule(next->text)) next = lines.peek(skipped + 2);
    if (auto layout = with_headings(delimiter, first, next)) return layout;
  }
  return std::nullopt;
}

}  // namespace ludex::othello
