#include "cli/championship/director.h"

#include "platform/files.h"
#include "text/fields.h"

namespace ludex::cli {
namespace {

PerSeat<int> score_as_row(const Ruling& ruling, bool is_swapped) {
  const PerSeat<std::int64_t> score = ruling.tie_break();
  const Seat first = is_swapped ? second_seat : first_seat;
  return {static_cast<int>(score[first]), static_cast<int>(score[opponent(first)])};
}

championship::Trust trust_named(std::string_view name) {
  using championship::Trust;
  if (name.empty()) return Trust::neither;
  return name == "sheet" ? Trust::sheet : Trust::transcripts;
}

}  // namespace

void add_sheet_options(Flags& command, SheetOptions& sheet) {
  command.text("--players", sheet.players, "FILE",
               "The entrants: a name a line, perhaps with '(withdrawn)', or a table");
  command.choice("--trust", sheet.trust, "WHICH", {"sheet", "transcripts"},
                 "What counts if they differ: sheet or transcripts");
}

bool Director::read_entrants() {
  if (options_.players.empty()) return true;
  const auto entrants = open_file(options_.players).and_then(championship::read_entrants);
  if (!entrants) return console_.report(in_file(options_.players, entrants.error())), false;
  entrants_ = *entrants;
  return true;
}

Result<Record> Director::replay(const championship::Row& row) {
  if (!referee_) referee_ = make_referee({"", "transcript", {}, game_.games}, console_);
  if (!referee_) return fail("no game has transcripts");
  return find_record(
      [&](Listener& finder) { referee_->judge(memory_source(row.transcript), {}, finder); });
}

int Director::total_score() {
  std::string name = game_.name;
  for (const championship::Row& row : sheet_.rows) {
    if (!name.empty() || row.transcript.empty()) continue;
    if (const Result<Record> record = replay(row)) name = record->ruling().game();
  }
  const auto type = std::ranges::find_if(game_.games, [&](const GameType& game) {
    return name.empty() ? game.total_score > 0 && (options_.tie_break == "brightwell" ||
                                                   adds_up(sheet_, game.total_score))
                        : name == game.name;
  });
  return type == game_.games.end() ? 0 : type->total_score;
}

void Director::read_sheet(LineReader& lines, const std::string& file) {
  file_ = file;
  sheet_ = championship::read_sheet(lines);
  check_rows(sheet_, entrants_, total_score());
  for (const Diagnostic& remark : sheet_.remarks) console_.report(in_file(file_, remark));
  replay_transcripts();
  for (std::size_t index = 0; index < sheet_.rows.size(); ++index) {
    const auto& [first, second] = sheet_.rows[index].names;
    unchecked_.insert({{name_key(first), name_key(second)}, index});
  }
}

std::size_t Director::refused_rows() const {
  return sheet_.refused_rows + std::ranges::count_if(sheet_.rows, &championship::Row::is_disputed);
}

bool Director::is_unsound() const {
  return std::cmp_greater(
      std::ranges::count(sheet_.remarks, Severity::error, &Diagnostic::severity),
      sheet_.refused_rows);
}

void Director::replay_transcripts() {
  for (championship::Row& row : sheet_.rows) {
    if (row.transcript.empty() || row.is_bye()) continue;
    if (const Result<Record> record = replay(row)) {
      check(row, record->ruling(), false);
    } else {
      const std::string cause = replace_all(record.error().message, "game 1: ", "");
      console_.report(
          in_file(file_, row.remark("the transcript is not used: " + cause, Severity::warning)));
    }
  }
}

void Director::check(championship::Row& row, const Ruling& ruling, bool is_swapped) {
  if (ruling.outcome().ending == Ending::open) {
    const auto remark = row.remark("the transcript stops before the end", Severity::note);
    return console_.report(in_file(file_, remark));
  }
  const PerSeat<int> score = score_as_row(ruling, is_swapped);
  if (const auto remark = championship::check_against(row, score, trust_named(options_.trust)))
    console_.report(in_file(file_, *remark));
}

bool Director::check_against(const Ruling& ruling) {
  const PerSeat<std::string> keys{name_key(ruling.players().front()),
                                  name_key(ruling.players().back())};
  const std::optional<int> round = parse_number(ruling.header().tag("Round"));
  // If the two met more than once, a row with the same score comes before any other.
  for (const auto& [must_agree, is_swapped] :
       {std::pair{true, false}, {true, true}, {false, false}, {false, true}}) {
    auto [entry, end] =
        unchecked_.equal_range(is_swapped ? PerSeat<std::string>{keys.back(), keys.front()} : keys);
    for (; entry != end; ++entry) {
      championship::Row& row = sheet_.rows[entry->second];
      if (round && row.round != 0 && row.round != *round) continue;
      if (must_agree && row.score != score_as_row(ruling, is_swapped)) continue;
      check(row, ruling, is_swapped);
      unchecked_.erase(entry);
      return true;
    }
  }
  return false;
}

}  // namespace ludex::cli
