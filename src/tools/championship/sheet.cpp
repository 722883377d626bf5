#include "tools/championship/sheet.h"

#include <fmt/core.h>

#include "game/byes.h"
#include "games/othello/formats/events/events.h"
#include "text/csv.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/championship/entrants.h"
#include "tools/championship/names.h"
#include "tools/championship/settings.h"

namespace ludex::championship {
namespace {

constexpr std::size_t lines_to_tell = 4;

std::optional<Layout> layout_of(std::string_view text) {
  for (const char delimiter : {',', ';', '\t'}) {
    const Cells written = split_row(text, delimiter);
    Cells cells = written;
    for (std::string& cell : cells) {
      cell = heading_key(cell);
      if (cell == "moves") cell = headings[transcript_column];
    }
    Layout layout{.delimiter = delimiter, .width = cells.size()};
    for (std::size_t column = 0; column < headings.size(); ++column) {
      const auto found = std::ranges::find(cells, headings[column]);
      layout.places[column] = found == cells.end() ? std::string::npos : found - cells.begin();
    }
    if (std::ranges::count(std::span(layout.places).first(transcript_column), std::string::npos) >
        0)
      continue;
    for (std::size_t place = 0; place < written.size(); ++place) {
      if (std::ranges::count(layout.places, place) == 0)
        layout.other_headings.push_back(written[place]);
    }
    return layout;
  }
  return std::nullopt;
}

/// A spreadsheet may write 40 as 40.0.
std::optional<int> whole_number(std::string_view cell) {
  return parse_number(cell.ends_with(".0") ? cell.substr(0, cell.size() - 2) : cell);
}

Result<int> round_in(std::string_view text) {
  const std::optional<int> round = whole_number(text);
  if (round && *round >= 1 && *round <= most_rounds) return *round;
  return fail(
      fmt::format("a round is a number from 1 to {}, semi-final, third-place or final, not {}",
                  most_rounds, quote(text)));
}

/// From "Semi-finals", "final 2" and the like.
std::optional<Stage> stage_named(std::string_view text) {
  std::string key = heading_key(trim(text));
  if (key.ends_with(':')) key.pop_back();
  if (key == "3/4") return Stage::third_place;
  key.erase(key.find_last_not_of("0123456789s") + 1);
  if (key == "semifinal" || key == "sf") return Stage::semi_final;
  if (key == "thirdplace" || key == "3rdplace") return Stage::third_place;
  if (key == "final" || key == "f") return Stage::final;
  return key == "extra" ? std::optional(Stage::extra) : std::nullopt;
}

/// Without the quotes and the empty cells that a spreadsheet adds.
std::string lone_cell(std::string_view line) {
  line = trim(line);
  while (!unquote(line) && line.ends_with("\"\"")) line = trim(line.substr(0, line.size() - 2));
  return unquote(line).value_or(std::string(line));
}

/// The name and value in a line such as "# @rounds 7". Any other such line is a comment.
std::optional<std::pair<std::string, std::string>> setting_in(std::string_view line) {
  if (hash_of(line) != Hash::comment) return std::nullopt;
  const std::string cell = lone_cell(line);
  if (!cell.starts_with("# @")) return std::nullopt;
  std::string_view rest = std::string_view(cell).substr(3);
  std::string name = name_key(take_field(rest));
  if (name.ends_with(':')) name.pop_back();
  if (name != "player" && !is_setting(name)) return std::nullopt;
  return std::pair(name, std::string(trim(rest)));
}

/// The number in a line such as "Round 3:".
std::optional<std::string> round_heading(std::string_view text) {
  const std::string key = name_key(trim(text));
  if (!key.starts_with("round ")) return std::nullopt;
  const std::string number = key.substr(6, key.ends_with(':') ? key.size() - 7 : key.size());
  return parse_number(number) ? std::optional(number) : std::nullopt;
}

/// In the order of the headings, from "Ada 40-24 Boris" or "Ada BYE".
std::optional<Cells> cells_of_result(std::string_view line) {
  std::string text = narrowed(trim(line));
  for (const char* dash : {"–", "—", "−"}) text = replace_all(text, dash, "-");
  text = replace_all(replace_all(text, "\u00a0", " "), " - ", "-");
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view word = take_word(rest);
    const std::string before(trim_spaces({text.data(), word.data()}));
    const std::string after(trim_spaces(rest));
    if (before.empty()) continue;
    if (after.empty() && (means_bye(word) || means_absence(word)))
      return Cells{"", before, std::string(word), "", "", ""};
    const std::size_t dash = word.find('-');
    if (dash == std::string_view::npos || after.empty()) continue;
    const std::string first(word.substr(0, dash));
    const std::string second(word.substr(dash + 1));
    const auto is_score = [](std::string_view it) { return parse_number(it) || means_forfeit(it); };
    if (is_score(first) && is_score(second)) return Cells{"", before, after, first, second, ""};
  }
  return std::nullopt;
}

/// Whether it is a comment, and neither a result nor headings that begin with '#'.
bool is_note(std::string_view text) {
  const Hash hash = hash_of(text);
  if (hash == Hash::none || (!text.starts_with("# ") && layout_of(text))) return false;
  return hash == Hash::comment || !cells_of_result(text);
}

/// As it could stand in a table.
std::string comment_of(std::string_view line) {
  const std::string text = lone_cell(line);
  return hash_of(text) == Hash::comment ? text : "# " + text;
}

/// The lines to tell a sheet by. It takes the comments above them.
std::vector<const Line*> first_lines(LineReader& lines, Cells* comments = nullptr) {
  constexpr std::size_t most_peeked = 100 + most_entrants;
  lines.stop_skipping_comments();
  while (lines.peek() != nullptr && is_note(lines.peek()->text) &&
         !setting_in(lines.peek()->text)) {
    if (comments != nullptr && comments->size() < most_rows)
      comments->push_back(comment_of(lines.peek()->text));
    lines.next();
  }
  std::vector<const Line*> first;
  for (std::size_t at = 0;
       at < most_peeked && first.size() < lines_to_tell && lines.peek(at) != nullptr; ++at) {
    if (!is_note(lines.peek(at)->text)) first.push_back(lines.peek(at));
  }
  return first;
}

/// A title may come before them.
const Line* headings_among(const std::vector<const Line*>& lines) {
  const auto found = std::ranges::find_if(
      lines, [](const Line* line) { return layout_of(line->text).has_value(); });
  return found == lines.end() ? nullptr : *found;
}

/// Takes the mark of a forfeit out of the scores, and gives the winner.
Result<std::optional<Seat>> take_forfeit(Cells& cells) {
  const PerSeat<bool> has_lost{means_forfeit(cells[score1]), means_forfeit(cells[score2])};
  if (has_lost.front() && has_lost.back())
    return fail("if neither player came, give each a row with ABSENT");
  const std::optional<Seat> loser = leader(has_lost);
  if (!loser) return std::nullopt;
  cells[has_lost.front() ? score1 : score2] = "0";
  if (std::string& won = cells[has_lost.front() ? score2 : score1]; won.empty()) won = "0";
  return opponent(*loser);
}

Result<Row> row_of(Cells cells) {
  const Result<std::optional<Seat>> awarded = take_forfeit(cells);
  if (!awarded) return Failure(awarded.error());
  const bool is_bye = means_bye(cells[player1]) || means_bye(cells[player2]);
  // A bye's player comes first, wherever the sheet has them.
  const int turn = means_bye(cells[player1]) ? 1 : 0;
  Row row{.transcript = cells[transcript_column],
          .awarded = *awarded,
          .is_forfeit = awarded->has_value(),
          .other_cells = {cells.begin() + headings.size(), cells.end()}};
  if (!cells[score1 + turn].empty() || (!is_bye && !cells[score2].empty())) row.score.emplace();
  for (const Seat seat : seats) {
    const Result<std::string> name = name_in(cells[player1 + (seat + turn) % 2]);
    if (!name) return Failure(name.error());
    if (name_key(*name).empty() && !is_bye)
      return fail("a player's name is missing; for a bye, write BYE");
    row.names[seat] = *name;
    const std::string& cell = cells[score1 + (seat + turn) % 2];
    if (!row.score || (is_bye && cell.empty())) continue;
    const std::optional<int> score = whole_number(cell);
    if (!score) return fail("a score is a whole number from 0 up, not " + quote(cell));
    (*row.score)[seat] = *score;
  }
  if (!is_bye) return row;
  if (row.is_forfeit) return fail("a bye cannot be forfeited; write ABSENT for a missed round");
  if (row.names[first_seat].empty() || means_bye(row.names[first_seat]))
    return fail("the bye is nobody's");
  row.names[second_seat].clear();
  return row;
}

class SheetReader {
 public:
  explicit SheetReader(Sheet& sheet) : sheet_(sheet), layout_(sheet.layout) {}

  /// Above the headings, only settings count.
  Status read(const Line& line, bool is_above_headings) {
    if (const auto setting = setting_in(line.text)) {
      if (line.flaw != nullptr) return line.flaw_error();
      const auto& [name, value] = *setting;
      return name == "player" ? add_entrant(sheet_.entrants, value)
                              : set(sheet_.settings, name, value);
    }
    // A table's row may begin with a spreadsheet's #N/A, which must not pass for a comment.
    if (is_above_headings || (layout_ ? hash_of(line.text) == Hash::comment : is_note(line.text))) {
      if (sheet_.comments.size() < most_rows) sheet_.comments.push_back(comment_of(line.text));
      return {};
    }
    if (line.flaw != nullptr) return line.flaw_error();
    if (trim(line.text).empty() || (layout_ && layout_of(line.text))) return {};
    if (const auto heading = round_heading(line.text)) return set_round(*heading);
    if (stage_named(line.text)) return set_round(line.text);
    const Result<Cells> cells = cells_in(line.text);
    if (!cells) return Failure(cells.error());
    // A spreadsheet's round is often written only on its first row.
    if (!(*cells)[round_column].empty() || (layout_ && round_ == 0 && stage_ == Stage::rounds)) {
      if (Status set = set_round((*cells)[round_column]); !set) return set;
    }
    return row_of(*cells).and_then([&](Row row) { return add(std::move(row), line.number); });
  }

 private:
  Status add(Row row, std::size_t line) {
    row.line = line;
    row.round = round_;
    row.stage = stage_;
    if (means_absence(row.names.front()) && !row.score)
      std::swap(row.names.front(), row.names.back());
    const bool is_absence = means_absence(row.names.back()) && !row.score;
    if (is_absence) row.names.back().clear();
    if (row.is_bye() && stage_ != Stage::rounds) return fail("a play-off needs two players");
    (is_absence ? sheet_.absences : sheet_.rows).push_back(std::move(row));
    return {};
  }

  Status set_round(std::string_view text) {
    const std::optional<Stage> stage = stage_named(text);
    return (stage ? Result<int>(0) : round_in(text)).map([&](int round) {
      round_ = round;
      stage_ = stage.value_or(Stage::rounds);
    });
  }

  [[nodiscard]] Result<Cells> cells_in(std::string_view text) const {
    if (!layout_) {
      if (hash_of(text) == Hash::doubtful)
        return fail("put a space after '#' for a comment; such a name needs a sheet with headings");
      if (std::optional<Cells> cells = cells_of_result(text)) return *cells;
      return fail("expected a line like 'Ada 40-24 Boris', 'Ada BYE' or 'Round 2'");
    }
    const Cells written = split_row(text, layout_->delimiter);
    if (written.empty()) return fail("a quote is not closed on its line");
    if (written.size() > layout_->width + 1)
      return fail("the row has more cells than there are headings; are two rows on one line?");
    Cells cells;
    for (const std::size_t place : layout_->places)
      cells.emplace_back(place < written.size() ? trim_spaces(written[place]) : "");
    for (std::size_t place = 0; place < written.size(); ++place) {
      if (std::ranges::count(layout_->places, place) == 0) cells.push_back(written[place]);
    }
    return cells;
  }

  Sheet& sheet_;
  std::optional<Layout> layout_;
  Stage stage_ = Stage::rounds;
  int round_ = 0;
};

}  // namespace

bool opens_sheet(LineReader& lines) {
  const std::vector<const Line*> first = first_lines(lines);
  if (lines.peek() == nullptr) return false;
  if (setting_in(lines.peek()->text) || headings_among(first) != nullptr ||
      othello::opens_elo(lines, 0) || othello::opens_flip_the_disc(lines, 0))
    return true;
  // One such line alone, among others, may be the title of a record.
  std::size_t fitting = 0;
  bool has_result = false;
  for (const Line* line : first) {
    const std::string_view text = line->text;
    const bool is_result = text.size() < 2 * longest_name && cells_of_result(text) &&
                           text.find_first_of("[{;") == std::string_view::npos;
    has_result = has_result || is_result;
    fitting += is_result || round_heading(text) || stage_named(text) ? 1 : 0;
  }
  return has_result && 4 * fitting >= 3 * first.size();
}

Sheet read_sheet(LineReader& lines) {
  Sheet sheet;
  const Line* heading = headings_among(first_lines(lines, &sheet.comments));
  if (lines.peek() == nullptr) return sheet;
  if (othello::opens_elo(lines, 0)) return othello::read_elo(lines);
  if (othello::opens_flip_the_disc(lines, 0)) return othello::read_flip_the_disc(lines);
  if (heading != nullptr) sheet.layout = layout_of(heading->text);
  const std::size_t heading_line = heading != nullptr ? heading->number : 0;
  SheetReader reader(sheet);
  while (const std::optional<Line> line = lines.next()) {
    if (sheet.rows.size() + sheet.absences.size() + sheet.remarks.size() == most_rows)
      return {{}, {{.message = fmt::format("a sheet has at most {} rows", most_rows)}}};
    const Status read = reader.read(*line, line->number < heading_line);
    if (read) continue;
    sheet.remarks.emplace_back(read.error()).line = line->number;
    // A bad setting is no game left out: it makes the whole table doubtful.
    if (!setting_in(line->text)) ++sheet.refused_rows;
  }
  return sheet;
}

}  // namespace ludex::championship
