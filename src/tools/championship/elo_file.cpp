#include "tools/championship/elo_file.h"

#include <fmt/core.h>

#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/championship/ranking.h"

namespace ludex::championship {
namespace {

std::string elo_field(std::string_view text) {
  return printable(trim(replace_all(replace_all(text, ", ", " "), ",", " ")));
}

/// "Li, Ada". An unknown surname is what stands before a comma, or else the last word.
std::string surname_first(const Entrant& entrant) {
  std::string given = entrant.name;
  std::string surname = entrant.surname;
  // The federation's list has it in capitals.
  const auto in_any_case = std::ranges::search(
      given, surname, [](char one, char other) { return (one | 0x20) == (other | 0x20); });
  surname.assign(in_any_case.begin(), in_any_case.end());
  if (surname.empty()) {
    const std::size_t comma = given.find(',');
    surname =
        comma != std::string::npos ? given.substr(0, comma) : given.substr(given.rfind(' ') + 1);
  }
  given.erase(given.ends_with(surname) ? given.rfind(surname) : given.find(surname),
              surname.size());
  return elo_field(surname) + ", " + elo_field(given);
}

using ByKey = std::map<std::string, const Entrant*>;

Result<ByKey> players_with_ids(const Sheet& sheet) {
  ByKey players;
  std::map<int, std::string> owners;
  for (const Entrant& entrant : sheet.entrants) {
    if (entrant.id == 0) continue;
    players[name_key(entrant.name)] = &entrant;
    if (const auto [owner, is_new] = owners.emplace(entrant.id, entrant.name); !is_new)
      return fail(quote(owner->second) + " and " + quote(entrant.name) + " have the same id");
  }
  std::set<std::string> lacking;
  for (const Row& row : sheet.rows) {
    if (!row.score && !row.is_bye()) return Failure(row.remark("this game has no result yet"));
    for (const std::string& name : row.names) {
      if (!name.empty() && !players.contains(name_key(name))) lacking.insert(quote(name));
    }
  }
  if (lacking.empty()) return players;
  return fail("the federation's file needs an id for " +
              listed({lacking.begin(), lacking.end()}, "and"));
}

std::string elo_heading(const Row& row) {
  constexpr std::array headings{"", "%Semi-finals", "%3/4 playoff", "%Final", "%%Added results"};
  if (row.stage != Stage::rounds) return headings[static_cast<std::size_t>(row.stage)];
  return row.round > 0 ? fmt::format("%Round: {}", row.round) : "%";
}

std::string elo_game(const Row& row, const ByKey& players) {
  const Outcome outcome = row.outcome();
  const auto discs = [&](Seat seat) {
    return row.has_discs ? fmt::format("({:02})", outcome.score[seat]) : "";
  };
  return fmt::format("{:6} {}{}{} {:6}{}\n", players.at(name_key(row.names.front()))->id,
                     discs(first_seat), "<=>"[outcome.half_points(first_seat)], discs(second_seat),
                     players.at(name_key(row.names.back()))->id, row.has_colours ? "  B" : "");
}

}  // namespace

Result<std::string> elo_file(const Sheet& sheet) {
  const Result<ByKey> players = players_with_ids(sheet);
  if (!players) return Failure(players.error());
  const Settings& settings = sheet.settings;
  std::string text = fmt::format(
      "%%Tournament: {}\n%%Country: {}\n%%Date: {}\n%%Sender: {}\n\n"
      "%        ID, NAME, Firstname, COUNTRY, score, disc-count, rating\n",
      printable(settings.title), printable(settings.country), printable(settings.date),
      printable(settings.sender));
  const Standings standings = standings_of(sheet);
  for (const Standing& player : standings.ranked(RankBy::points)) {
    const Entrant& entrant = *players->at(name_key(player.name));
    text += fmt::format("%_% {:7}, {}, {}, {}, {}, {}\n", entrant.id, surname_first(entrant),
                        elo_field(entrant.country), player.points(), standings.score_of(player.id),
                        entrant.rating);
  }
  std::vector<Row> games = sheet.rows;
  std::erase_if(games, [](const Row& row) { return row.is_bye(); });
  std::ranges::stable_sort(games, {}, &Row::when);
  std::string heading;
  for (const Row& row : games) {
    if (std::exchange(heading, elo_heading(row)) != elo_heading(row)) text += '\n' + heading + '\n';
    text += elo_game(row, *players);
  }
  return text;
}

}  // namespace ludex::championship
