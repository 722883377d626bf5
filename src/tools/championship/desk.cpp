#include "tools/championship/desk.h"

#include <fmt/core.h>

#include "game/byes.h"
#include "games/othello/rules/notation.h"
#include "games/othello/study/line.h"
#include "text/phrases.h"
#include "tools/championship/by_hand.h"
#include "tools/championship/checks.h"
#include "tools/championship/entrants.h"
#include "tools/championship/sheet.h"
#include "tools/championship/transcripts.h"

namespace ludex::championship {
namespace {

constexpr int all_discs = 64;

Sheet checked_copy(Sheet sheet) {
  check_sheet(sheet, game_types(), "othello", Trust::neither);
  return sheet;
}

/// None unless the transcript goes to the end.
std::optional<PerSeat<int>> score_by_moves(Row row) {
  if (row.is_forfeit || row.transcript.empty()) return std::nullopt;
  row.score.reset();
  const Sheet alone = checked_copy({.rows = {row}});
  return alone.rows.empty() ? std::nullopt : alone.rows.front().score;
}

/// The pairs that the results lead to, for the last round if the game is in an earlier one, or for
/// the play-offs' first stage after the game's.
std::vector<PerSeat<std::string>> pairs_after(const Row& game, Sheet sheet) {
  if (game.stage > Stage::semi_final) return {};
  const std::size_t dropped = std::erase_if(sheet.rows, [&](const Row& row) {
    return row.stage > game.stage && row.stage != Stage::extra;
  });
  if (dropped == 0 && take_last_draw(sheet.rows).front().when() == game.when()) return {};
  return draw_round(checked_copy(std::move(sheet))).value_or(Draw()).pairs;
}

}  // namespace

Result<Draw> next_draw(const Sheet& checked) {
  return first_error(checked).and_then([&] { return draw_round(checked); });
}

Result<Desk> Desk::open(std::string_view bytes) {
  LineReader lines(memory_source(bytes), [](const Diagnostic& /*comment*/) {});
  Desk desk;
  Sheet& sheet = desk.sheet_ = read_sheet(lines);
  if (const Status read = first_error(sheet); !read) return Failure(read.error());
  if (!sheet.entrants.empty()) return desk;
  std::set<std::string> listed{""};
  for (const std::vector<Row>* rows : {&sheet.rows, &sheet.absences}) {
    for (const Row& row : *rows) {
      for (const std::string& name : row.names) {
        if (!listed.insert(name_key(name)).second) continue;
        if (const Status added = enrol(sheet.entrants, {name}); !added)
          return Failure(row.remark(added.error().message));
      }
    }
  }
  return desk;
}

Sheet Desk::checked() const { return checked_copy(sheet_); }

int Desk::next_round() const {
  int last = 0;
  for (const Row& row : sheet_.rows) last = std::max(last, row.round);
  return last + 1;
}

Status Desk::set(const WrittenSettings& changes) {
  const WrittenSettings before = written(sheet_.settings);
  std::map<std::string, std::string> values(before.begin(), before.end());
  for (const auto& [name, value] : changes) {
    if (!is_setting(name)) return fail("there is no setting " + quote(name));
    values[name] = trim_spaces(value);
  }
  sheet_.settings = {};
  for (const auto& [name, value] : values) {
    if (value.empty()) continue;
    if (const Status set = championship::set(sheet_.settings, name, value); !set)
      return fail(name + ": " + set.error().message);
  }
  if (!sheet_.settings.is_closed) return check_rounds_known(sheet_.settings);
  const Sheet whole = checked();
  for (const Row& row : whole.rows) {
    if (row.score) continue;
    return fail(fmt::format("{} against {} in {} has no result yet", quote(row.names.front()),
                            quote(row.names.back()), title_of(row)));
  }
  return first_error(whole);
}

Result<Entrant*> Desk::entrant_named(std::string_view name) {
  for (Entrant& entrant : sheet_.entrants) {
    if (name_key(entrant.name) == name_key(name)) return &entrant;
  }
  return fail(quote(name) + " is not among the players");
}

void Desk::mark_missed_rounds(const std::string& name) {
  std::set<int> missed;
  for (const Row& row : sheet_.rows) missed.insert(row.round);
  missed.erase(0);
  const auto is_own = with(name);
  for (const std::vector<Row>* rows : {&sheet_.rows, &sheet_.absences}) {
    for (const Row& row : *rows) {
      if (is_own(row)) missed.erase(row.round);
    }
  }
  for (const int round : missed) sheet_.absences.push_back({.round = round, .names = {name, ""}});
}

Status Desk::enter(const Entrant& entrant) {
  return enrol(sheet_.entrants, entrant).map([&] {
    if (!entrant.has_withdrawn) mark_missed_rounds(sheet_.entrants.back().name);
  });
}

Status Desk::enter_list(std::string_view bytes) {
  const Result<std::vector<Entrant>> list = read_entrants(memory_source(bytes));
  if (!list) return Failure(list.error());
  for (const Entrant& entrant : *list) {
    if (entrant_named(entrant.name))
      notes_.push_back(quote(entrant.name) + " was registered already, and stays so");
    else if (Status entered = enter(entrant); !entered)
      return entered;
  }
  return {};
}

Status Desk::amend(std::string_view name, const Entrant& entrant) {
  const Result<Entrant*> found = entrant_named(name);
  if (!found) return Failure(found.error());
  std::vector<Entrant>& entrants = sheet_.entrants;
  const Entrant before = **found;
  const std::ptrdiff_t place = *found - entrants.data();
  entrants.erase(entrants.begin() + place);
  if (Status added = enrol(entrants, entrant); !added) return added;
  // A round robin goes by the order of the list.
  std::rotate(entrants.begin() + place, entrants.end() - 1, entrants.end());
  const Entrant& after = entrants[place];
  for (std::vector<Row>* rows : {&sheet_.rows, &sheet_.absences}) {
    for (Row& row : *rows)
      std::ranges::replace_if(
          row.names, [&](const std::string& one) { return name_key(one) == name_key(before.name); },
          after.name);
  }
  if (before.has_withdrawn && !after.has_withdrawn) mark_missed_rounds(after.name);
  for (const Row& row : sheet_.rows) {
    if (!after.has_withdrawn || row.is_bye() || has_result(row) || !with(after.name)(row)) continue;
    notes_.push_back(fmt::format("{} still has a game in {}: enter FF, or change the pairing",
                                 quote(after.name), title_of(row)));
  }
  return {};
}

Status Desk::remove(std::string_view name) {
  return entrant_named(name).and_then([&](const Entrant* entrant) -> Status {
    if (std::ranges::any_of(sheet_.rows, with(name)))
      return fail(quote(name) + " has been paired, and so can only withdraw");
    std::erase_if(sheet_.absences, with(name));
    sheet_.entrants.erase(sheet_.entrants.begin() + (entrant - sheet_.entrants.data()));
    return {};
  });
}

Status Desk::look_up(std::string_view federation_list) {
  return championship::look_up(sheet_.entrants, memory_source(federation_list))
      .map([&](const std::vector<Diagnostic>& warnings) {
        for (const Diagnostic& warning : warnings) notes_.push_back(warning.message);
      });
}

Status Desk::set_absent(std::string_view name, bool is_absent) {
  return entrant_named(name).map([&](const Entrant* entrant) {
    const int round = next_round();
    std::erase_if(sheet_.absences,
                  [&](const Row& row) { return row.round == round && with(name)(row); });
    if (is_absent) sheet_.absences.push_back({.round = round, .names = {entrant->name, ""}});
  });
}

Status Desk::pair() {
  return next_draw(checked()).map([&](const Draw& draw) {
    for (std::size_t at = 0; at < draw.pairs.size(); ++at) {
      sheet_.rows.push_back({.round = draw.round,
                             .names = draw.pairs[at],
                             .stage = draw.stages.empty() ? Stage::rounds : draw.stages[at]});
    }
    if (draw.bye) sheet_.rows.push_back({.round = draw.round, .names = {*draw.bye, ""}});
    for (const std::string& name : draw.resting)
      sheet_.absences.push_back({.round = draw.round, .names = {name, ""}});
    if (!draw.warning.empty()) notes_.push_back(draw.warning);
  });
}

Status Desk::unpair() {
  const std::vector<Row> taken = take_last_draw(sheet_.rows);
  if (taken.empty()) return fail("nothing has been paired yet");
  if (std::ranges::any_of(taken, has_result))
    return fail(title_of(taken.front()) + " has results; clear them first");
  // Those who came late, or had to rest, were absent only from that draw.
  const bool is_swiss = sheet_.settings.system == System::swiss;
  std::erase_if(sheet_.absences, [&](const Row& row) {
    if (row.when() != taken.front().when()) return false;
    const bool stays = is_swiss && std::ranges::any_of(sheet_.rows, with(row.names.front()));
    notes_.push_back(fmt::format("{} is {} absent from {}", quote(row.names.front()),
                                 stays ? "still" : "no longer", title_of(row)));
    return !stays;
  });
  return {};
}

Status Desk::seat(std::string_view round, std::string_view black, std::string_view white) {
  const auto first = std::ranges::find_if(
      sheet_.rows, [&](const Row& row) { return round_name(row.stage, row.round) == round; });
  if (first == sheet_.rows.end()) return fail(quote(round) + " has not been paired");
  if (name_key(black) == name_key(white)) return fail(quote(black) + " cannot be on both sides");
  Row game{.round = first->round, .stage = first->stage};
  for (const Seat seat : std::span(seats).first(means_bye(white) || means_absence(white) ? 1 : 2)) {
    const Result<Entrant*> entrant = entrant_named(seat == first_seat ? black : white);
    if (!entrant) return Failure(entrant.error());
    if ((*entrant)->has_withdrawn && !means_absence(white))
      return fail(quote((*entrant)->name) + " has withdrawn, and must rejoin first");
    game.names[seat] = (*entrant)->name;
  }
  return seat_by_hand(sheet_, game, means_absence(white)).map([&](std::vector<std::string> notes) {
    notes_ = std::move(notes);
  });
}

Result<Row*> Desk::game_at(std::size_t line, std::string_view name) {
  const auto row = std::ranges::find(sheet_.rows, line, &Row::line);
  if (row != sheet_.rows.end() && !row->is_bye() && with(name)(*row)) return &*row;
  return fail(fmt::format("{} has no game on line {}", quote(name), line));
}

void Desk::correct(Row& game, Row corrected) {
  const std::vector before = pairs_after(game, sheet_);
  game = std::move(corrected);
  const std::vector after = pairs_after(game, sheet_);
  if (before == after || after.empty()) return;
  notes_.emplace_back(
      "with this result, the latest pairings would have been different; they stand unless you take "
      "them back");
}

Status Desk::record(std::size_t line, std::string_view name, std::string_view discs) {
  return game_at(line, name).and_then([&](Row* game) -> Status {
    const Seat seat = name_key(game->names.front()) == name_key(name) ? first_seat : second_seat;
    Row row = *game;
    discs = trim_spaces(discs);
    row.is_forfeit = means_forfeit(discs);
    row.awarded = row.is_forfeit ? std::optional(opponent(seat)) : std::nullopt;
    row.score.reset();
    const std::optional<int> own = row.is_forfeit ? 0 : parse_number(discs);
    if (!discs.empty() && (!own || *own > all_discs))
      return fail("a result is the player's discs, from 0 to 64, or FF, not " + quote(discs));
    if (!discs.empty()) {
      row.score = {all_discs - *own, all_discs - *own};
      (*row.score)[seat] = *own;
    }
    const std::optional replayed = score_by_moves(row);
    if (game->is_forfeit && !row.score) row.score = replayed;
    if (replayed && replayed != row.score) {
      return fail(fmt::format("the game's transcript gives {}-{}; change or clear that first",
                              replayed->front(), replayed->back()));
    }
    correct(*game, std::move(row));
    return {};
  });
}

Status Desk::transcribe(std::size_t line, std::string_view name, std::string_view moves) {
  const Result<Row*> game = game_at(line, name);
  if (!game) return Failure(game.error());
  return othello::StudyLine::parse(moves).and_then([&](const othello::StudyLine& played) -> Status {
    if (played.start != othello::standard_start)
      return fail("a transcript begins at the usual start");
    Row row = **game;
    row.transcript = othello::transcript_of(played.moves);
    if (row.is_forfeit) notes_.emplace_back("the forfeit stands, whatever the moves give");
    if (const auto replayed = score_by_moves(row)) {
      if (row.score && row.score != replayed) {
        notes_.push_back(fmt::format("the moves give {}-{}, which replaces {}-{}",
                                     replayed->front(), replayed->back(), row.score->front(),
                                     row.score->back()));
      }
      row.score = replayed;
    }
    correct(**game, std::move(row));
    return {};
  });
}

}  // namespace ludex::championship
