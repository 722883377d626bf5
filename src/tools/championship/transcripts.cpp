#include "tools/championship/transcripts.h"

#include <fmt/core.h>

#include "text/fields.h"
#include "text/phrases.h"
#include "tools/championship/checks.h"
#include "tools/championship/ranking.h"

namespace ludex::championship {
namespace {

PerSeat<int> score_as_row(const Ruling& ruling, bool is_swapped) {
  const PerSeat<std::int64_t> score = ruling.tie_break();
  const Seat first = is_swapped ? second_seat : first_seat;
  return {static_cast<int>(score[first]), static_cast<int>(score[opponent(first)])};
}

/// The row takes the record's score if that counts, or if it has none.
void check_row(Sheet& sheet, Row& row, const Ruling& ruling, bool is_swapped, Trust trust) {
  if (row.is_forfeit) return;
  if (ruling.outcome().ending == Ending::open) {
    if (!sheet.is_imported)
      sheet.remarks.push_back(row.remark("the transcript stops before the end", Severity::note));
    return;
  }
  if (sheet.is_imported && trust == Trust::neither) trust = Trust::sheet;
  const PerSeat<int> replayed = score_as_row(ruling, is_swapped);
  const PerSeat<int> written = row.has_discs ? row.score.value_or(replayed) : replayed;
  row.score = trust == Trust::transcripts ? replayed : written;
  row.has_discs = true;
  if (written == replayed) return;
  if (trust == Trust::transcripts) row.awarded.reset();
  row.is_disputed = trust == Trust::neither;
  constexpr std::array outcomes{"correct one, or add --trust sheet or --trust transcripts",
                                "the sheet counts", "the transcript counts"};
  // All of a site's games may be on one line.
  const std::string game =
      sheet.is_imported
          ? fmt::format("for {} against {}, ", quote(row.names.front()), quote(row.names.back()))
          : "";
  sheet.remarks.push_back(
      row.remark(game + fmt::format("the sheet has {}-{}, but the transcript gives {}-{}; {}",
                                    written.front(), written.back(), replayed.front(),
                                    replayed.back(), outcomes[static_cast<std::size_t>(trust)]),
                 row.is_disputed ? Severity::error : Severity::warning));
}

}  // namespace

void check_sheet(Sheet& sheet, const GameTypes& games, std::string game, Trust trust) {
  std::optional<Result<Referee>> referee;
  const auto replay = [&](const Row& row) -> Result<Record> {
    std::vector<Diagnostic> notes;
    if (!referee) referee = Referee::make({"", "transcript", {}, games}, notes);
    if (!*referee) return fail("no game has transcripts");
    return find_record(
        [&](Listener& finder) { (*referee)->judge(memory_source(row.transcript), {}, finder); });
  };
  for (const Row& row : sheet.rows) {
    if (!game.empty() || row.transcript.empty()) continue;
    if (const Result<Record> record = replay(row)) game = record->ruling().game();
  }
  const auto type = std::ranges::find_if(games, [&](const GameType& one) {
    if (!game.empty()) return game == one.name;
    return one.total_score > 0 &&
           (sheet.settings.is_brightwell || sheet.is_imported || adds_up(sheet, one.total_score));
  });
  check_rows(sheet, type == games.end() ? 0 : type->total_score);
  for (Row& row : sheet.rows) {
    if (row.transcript.empty() || row.is_bye()) continue;
    if (const Result<Record> record = replay(row)) {
      check_row(sheet, row, record->ruling(), false, trust);
    } else {
      const std::string cause = replace_all(record.error().message, "game 1: ", "");
      sheet.remarks.push_back(
          row.remark("the transcript is not used: " + cause, Severity::warning));
    }
  }
  check_finalists(sheet);
}

RecordMatcher::RecordMatcher(Sheet& sheet, Trust trust) : sheet_(sheet), trust_(trust) {
  for (std::size_t index = 0; index < sheet_.rows.size(); ++index) {
    const auto& [first, second] = sheet_.rows[index].names;
    unchecked_.insert({{name_key(first), name_key(second)}, index});
  }
}

bool RecordMatcher::check_against(const Ruling& ruling) {
  const PerSeat<std::string> keys{name_key(ruling.players().front()),
                                  name_key(ruling.players().back())};
  const std::optional<int> round = parse_number(ruling.header().tag("Round"));
  // If the two met more than once, a row with the same score comes before any other.
  for (const auto& [must_agree, is_swapped] :
       {std::pair{true, false}, {true, true}, {false, false}, {false, true}}) {
    auto [entry, end] =
        unchecked_.equal_range(is_swapped ? PerSeat<std::string>{keys.back(), keys.front()} : keys);
    for (; entry != end; ++entry) {
      Row& row = sheet_.rows[entry->second];
      if (round && row.round != 0 && row.round != *round) continue;
      if (must_agree && row.score != score_as_row(ruling, is_swapped)) continue;
      check_row(sheet_, row, ruling, is_swapped, trust_);
      unchecked_.erase(entry);
      return true;
    }
  }
  return false;
}

}  // namespace ludex::championship
