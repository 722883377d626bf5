#include "games/othello/formats/sheets/table_layout.h"

#include <algorithm>

#include "games/othello/formats/move_text.h"
#include "text/csv.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using Meaning = TableLayout::Meaning;
using Column = TableLayout::Column;

constexpr std::size_t most_columns = 1000;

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
  if (is({"winner", "wonby"})) return {Meaning::winner, name};
  if (is({"margin", "discdifference", "discdiff"})) return {Meaning::margin, name};
  if (is({"start", "startposition", "startingposition", "position", "board", "fen"}))
    return {Meaning::start, name};
  if (is({"blackscore", "blackdiscs", "scoreblack"})) return {Meaning::black_score, name};
  if (is({"whitescore", "whitediscs", "scorewhite"})) return {Meaning::white_score, name};
  if (is({"event", "tournament", "tournamentname"})) return {Meaning::tag, "Event"};
  for (const char* tag : {"Date", "Site", "Round"}) {
    if (key == fold(tag)) return {Meaning::tag, tag};
  }
  return {Meaning::tag, name};
}

/// The first row of games settles what the headings leave open.
std::vector<Column> columns_headed(const Cells& headings, const Cells& row) {
  std::vector<Column> columns(headings.size());
  std::ranges::transform(headings, columns.begin(), column_headed);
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

/// The only cell with at least so many moves.
std::optional<std::size_t> cell_of_moves(const Cells& row, int least) {
  const auto fits = [&](const std::string& cell) { return count_moves(cell) >= least; };
  if (std::ranges::count_if(row, fits) != 1) return std::nullopt;
  return std::ranges::find_if(row, fits) - row.begin();
}

std::optional<TableLayout> without_headings(char delimiter, const Line& first) {
  const Cells row = split_row(first.text, delimiter);
  if (delimiter == ' ' || row.size() < 2 || row.size() > most_columns) return std::nullopt;
  const std::optional<std::size_t> moves = cell_of_moves(row, 4);
  if (!moves || cell_of_moves(row, 1) != moves) return std::nullopt;
  return TableLayout{delimiter, std::vector<Column>(row.size()), *moves};
}

/// `next` is null if the input ends with the headings.
std::optional<TableLayout> with_headings(char delimiter, const Line& first, const Line* next) {
  const Cells headings = split_row(first.text, delimiter);
  if (headings.size() < 2 || headings.size() > most_columns ||
      std::ranges::any_of(headings, count_moves))
    return std::nullopt;
  const Cells row = next != nullptr ? split_row(next->text, delimiter) : Cells();
  TableLayout layout{delimiter, columns_headed(headings, row), 0, first.number};
  layout.moves =
      std::ranges::find(layout.columns, Meaning::moves, &Column::meaning) - layout.columns.begin();
  if (layout.moves == headings.size()) {
    const std::optional<std::size_t> moves = cell_of_moves(row, 2);
    if (delimiter == ' ' || !moves || row.size() != headings.size()) return std::nullopt;
    layout.moves = *moves;
  }
  if (next == nullptr) return delimiter != ' ' ? std::optional(layout) : std::nullopt;
  // A title may stand over a transcript.
  const bool is_row = count_moves(next->text) == 0 ||
                      std::ranges::count(next->text, '"') % 2 == 1 ||
                      (row.size() > 1 && cell_of_moves(row, 1)) ||
                      (row.size() == headings.size() && count_moves(row[layout.moves]) > 1);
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
        cell_of_moves(split_row(first.text, delimiter), 2)) {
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
