#include "cli/championship/director.h"

#include "files/files.h"
#include "text/fields.h"

namespace ludex::cli {

bool Director::read_entrants() {
  if (options_.players.empty()) return true;
  const auto entrants = open_file(options_.players).and_then(championship::read_entrants);
  if (!entrants) return console_.report(in_file(options_.players, entrants.error())), false;
  entrants_ = *entrants;
  return true;
}

std::size_t Director::read_sheet(LineReader& lines, const std::string& file) {
  file_ = file;
  sheet_ = championship::read_sheet(lines);
  const auto type = std::ranges::find_if(game_.games, [&](const GameType& game) {
    return game_.name.empty() ? game.total_score > 0 && mostly_adds_up(sheet_, game.total_score)
                              : game_.name == game.name;
  });
  check_rows(sheet_, entrants_, type == game_.games.end() ? 0 : type->total_score);
  for (const Diagnostic& remark : sheet_.remarks) console_.report(in_file(file_, remark));
  replay_transcripts();
  for (std::size_t index = 0; index < sheet_.rows.size(); ++index) {
    const auto& [first, second] = sheet_.rows[index].names;
    unchecked_.insert({{name_key(first), name_key(second)}, index});
  }
  return std::ranges::count(sheet_.remarks, Severity::error, &Diagnostic::severity);
}

void Director::replay_transcripts() {
  std::optional<Referee> referee;
  for (championship::Row& row : sheet_.rows) {
    if (row.transcript.empty() || row.is_bye()) continue;
    if (!referee) referee = make_referee({"", "transcript", {}, game_.games}, console_);
    if (!referee) return;
    const Result<Record> record = find_record(
        [&](Listener& finder) { referee->judge(memory_source(row.transcript), {}, finder); });
    if (record) {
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
  PerSeat<std::int64_t> score = ruling.tie_break();
  if (is_swapped) std::swap(score.front(), score.back());
  if (const auto remark = championship::check_against(row, score, options_.trust != "sheet"))
    console_.report(in_file(file_, *remark));
}

bool Director::check_against(const Ruling& ruling) {
  const PerSeat<std::string> keys{name_key(ruling.players().front()),
                                  name_key(ruling.players().back())};
  const std::optional<int> round = parse_number(ruling.header().tag("Round"));
  for (const bool is_swapped : {false, true}) {
    auto [entry, end] =
        unchecked_.equal_range(is_swapped ? PerSeat<std::string>{keys.back(), keys.front()} : keys);
    for (; entry != end; ++entry) {
      championship::Row& row = sheet_.rows[entry->second];
      if (round && row.round != 0 && row.round != *round) continue;
      check(row, ruling, is_swapped);
      unchecked_.erase(entry);
      return true;
    }
  }
  return false;
}

}  // namespace ludex::cli
