#include "tools/championship/checks.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "game/header.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "tools/championship/entrants.h"

namespace ludex::championship {
namespace {

struct Appearances {
  std::string name;
  const Row* first = nullptr;
  std::size_t count = 0;
  std::set<int> rounds;
};
using Players = std::map<std::string, Appearances>;  // by key

Players players_on(const Sheet& sheet) {
  Players players;
  for (const std::vector<Row>* rows : {&sheet.rows, &sheet.absences}) {
    for (const Row& row : *rows) {
      for (const std::string& name : std::span(row.names).first(row.is_bye() ? 1 : 2)) {
        Appearances& own =
            players.try_emplace(name_key(name), Appearances{name, &row}).first->second;
        ++own.count;
        if (row.round > 0) own.rounds.insert(row.round);
      }
    }
  }
  return players;
}

/// Makes the scores add up to the total, or says why they cannot.
std::optional<Diagnostic> settle_score(Row& row, int total) {
  // PAPP, the federations' program, scores a bye 40 to 24.
  if (row.is_bye() && !row.score) row.score = {total * 5 / 8, total * 3 / 8};
  if (row.is_forfeit) {
    row.score = {0, 0};
    (*row.score)[*row.awarded] = total;
  }
  if (!row.score || !row.has_discs) return std::nullopt;
  const auto [first, second] = *row.score;
  const auto remark = [&](const std::string& text, Severity severity) {
    return row.remark(fmt::format("{}-{} {}", first, second, text), severity);
  };
  if (first + second > total || (first + second == 0 && !row.is_bye()))
    return remark(fmt::format("is impossible, since the scores add up to {}", total),
                  Severity::error);
  if (first + second == total || row.is_bye()) return std::nullopt;
  row.score = {total / 2, total / 2};
  if (first > second) row.score = {total - second, second};
  if (first < second) row.score = {first, total - first};
  return remark(fmt::format("counts as {}-{}, since the scores add up to {}", row.score->front(),
                            row.score->back(), total),
                Severity::warning);
}

/// `lines` has the row of each player in each round so far.
std::optional<Diagnostic> second_game(const Row& row,
                                      std::map<std::pair<int, std::string>, std::size_t>& lines) {
  if (std::ranges::count(row.names, unknown_player) > 0) return std::nullopt;
  if (name_key(row.names[first_seat]) == name_key(row.names[second_seat]))
    return row.remark(quote(row.names[first_seat]) + " is on both sides");
  if (row.round == 0) return std::nullopt;
  const std::span names = std::span(row.names).first(row.is_bye() ? 1 : 2);
  for (const std::string& name : names) {
    if (const auto found = lines.find({row.round, name_key(name)}); found != lines.end()) {
      return row.remark(fmt::format("{} already plays in round {}, on line {}", quote(name),
                                    row.round, found->second));
    }
  }
  for (const std::string& name : names) lines[{row.round, name_key(name)}] = row.line;
  return std::nullopt;
}

using Opponents = std::map<Stage, std::map<std::string, std::string>>;  // by key

std::optional<Diagnostic> stray_play_off(const Row& row, Opponents& opponents) {
  if (!row.is_play_off()) return std::nullopt;
  auto& met = opponents[row.stage];
  const std::string first = name_key(row.names.front());
  const std::string second = name_key(row.names.back());
  if (met.contains(first) && met[first] == second) return std::nullopt;
  const std::size_t room = row.stage == Stage::semi_final ? 4 : 2;
  if (met.size() == room || met.contains(first) || met.contains(second))
    return row.remark(
        fmt::format("an earlier {} row has other players; for a game that decides "
                    "no place, write 'extra' as the round",
                    round_name(row.stage)));
  met[first] = second;
  met[second] = first;
  return std::nullopt;
}

std::string first_few(std::vector<std::string> names) {
  if (constexpr std::size_t most_named = 6; names.size() > most_named) {
    names[most_named - 1] = counted(static_cast<int>(names.size() + 1 - most_named), "other");
    names.resize(most_named);
  }
  return listed(names, "and");
}

/// A game that was deleted leaves its players without a row. So does coming late, which is why a
/// lone newcomer passes.
void check_attendance(Sheet& sheet) {
  std::map<int, const Row*> rounds;
  for (const Row& row : sheet.rows) {
    if (row.round > 0) rounds.try_emplace(row.round, &row);
  }
  Players players = players_on(sheet);
  if (players.size() > 2 * most_entrants) return;
  std::set<std::string> gone;
  for (const std::string& name : withdrawn_players(sheet)) gone.insert(name_key(name));
  for (const Entrant& entrant : sheet.entrants)
    players.try_emplace(name_key(entrant.name), Appearances{entrant.name});
  int previous = 0;
  for (const auto& [round, first_row] : rounds) {
    if (std::exchange(previous, round) != round - 1 && round != rounds.begin()->first)
      sheet.remarks.push_back(
          first_row->remark(fmt::format("round {} has no games", round - 1), Severity::warning));
    std::vector<std::string> missing;
    bool has_begun = false;
    for (const auto& [key, own] : players) {
      if (own.rounds.contains(round)) continue;
      if (gone.contains(key) && own.rounds.upper_bound(round) == own.rounds.end()) continue;
      missing.push_back(quote(own.name));
      has_begun |= !own.rounds.empty() && *own.rounds.begin() < round;
    }
    if (missing.size() < (has_begun ? 1U : 2U)) continue;
    sheet.remarks.push_back(first_row->remark(
        fmt::format("round {} has no row for {}; put back any game that was deleted, or write "
                    "ABSENT as the opponent of whoever missed the round",
                    round, first_few(missing)),
        Severity::warning));
  }
}

/// Two names that are in the same round are two people, however alike.
std::optional<std::string> meant_by(const Appearances& own, std::vector<std::string> known,
                                    const Players& players) {
  std::erase_if(known, [&](const std::string& name) {
    const auto other = players.find(name_key(name));
    return other != players.end() && std::ranges::any_of(own.rounds, [&](int round) {
             return other->second.rounds.contains(round);
           });
  });
  const auto longer = std::ranges::find_if(known, [&](const std::string& name) {
    return (' ' + name_key(name) + ' ').find(' ' + name_key(own.name) + ' ') != std::string::npos;
  });
  return longer != known.end() ? *longer : nearest(own.name, known);
}

void check_names(Sheet& sheet) {
  const std::vector<Entrant>& entrants = sheet.entrants;
  const Players players = players_on(sheet);
  if (players.size() > 2 * most_entrants) return;
  std::vector<std::string> known;
  std::set<std::string> keys;
  for (const Entrant& entrant : entrants) keys.insert(name_key(known.emplace_back(entrant.name)));
  for (const auto& [key, own] : players) {
    if (entrants.empty() && own.count > 1) keys.insert(name_key(known.emplace_back(own.name)));
  }
  for (const auto& [key, own] : players) {
    if (keys.contains(key)) continue;
    const std::optional<std::string> meant = meant_by(own, known, players);
    // After two rounds, the right spelling has come only once too.
    if (entrants.empty() && !own.rounds.empty()) known.push_back(own.name);
    const std::string name = quote(own.name);
    if (entrants.empty() && meant) {
      sheet.remarks.push_back(own.first->remark(
          fmt::format("{} comes only once; did you mean {}?", name, quote(*meant)),
          Severity::warning));
    } else if (meant) {
      sheet.remarks.push_back(own.first->remark(fmt::format(
          "{} is not on the list; did you mean {}? If not, list the name with '(withdrawn)'", name,
          quote(*meant))));
    } else if (!entrants.empty()) {
      sheet.remarks.push_back(own.first->remark(
          name + " is not on the list, and so counts as withdrawn", Severity::warning));
    }
  }
}

}  // namespace

bool adds_up(const Sheet& sheet, int total) {
  std::size_t scored = 0;
  std::size_t full = 0;
  bool has_more = false;
  for (const Row& row : sheet.rows) {
    if (!row.score || row.is_forfeit) continue;
    const int sum = row.score->front() + row.score->back();
    scored += sum == total || !row.is_bye() ? 1 : 0;
    full += sum == total ? 1 : 0;
    has_more |= sum > total;
  }
  return full > 0 && (2 * full >= scored || !has_more);
}

void check_rows(Sheet& sheet, int total) {
  if (!sheet.is_imported) check_names(sheet);
  Opponents opponents;
  std::map<std::pair<int, std::string>, std::size_t> lines;
  for (Row& row : std::exchange(sheet.rows, {})) {
    std::optional<Diagnostic> fault = second_game(row, lines);
    if (!fault) fault = stray_play_off(row, opponents);
    if (!fault && total > 0) fault = settle_score(row, total);
    if (fault) sheet.remarks.push_back(*fault);
    if (fault && fault->severity == Severity::error)
      ++sheet.refused_rows;
    else
      sheet.rows.push_back(std::move(row));
  }
  if (!sheet.is_imported && sheet.refused_rows == 0 && !is_unsound(sheet)) check_attendance(sheet);
  std::ranges::stable_sort(sheet.remarks, {}, &Diagnostic::line);
}

Status first_error(const Sheet& sheet) {
  const auto error = std::ranges::find(sheet.remarks, Severity::error, &Diagnostic::severity);
  return error == sheet.remarks.end() ? Status() : Failure(*error);
}

std::size_t rows_left_out(const Sheet& sheet) {
  return sheet.refused_rows + std::ranges::count_if(sheet.rows, &Row::is_disputed);
}

bool is_unsound(const Sheet& sheet) {
  return std::cmp_greater(std::ranges::count(sheet.remarks, Severity::error, &Diagnostic::severity),
                          rows_left_out(sheet));
}

std::vector<std::string> withdrawn_players(const Sheet& sheet) {
  const std::vector<Entrant>& entrants = sheet.entrants;
  std::vector<std::string> names;
  if (entrants.empty()) return names;
  Players unlisted = players_on(sheet);
  for (const Entrant& entrant : entrants) {
    unlisted.erase(name_key(entrant.name));
    if (entrant.has_withdrawn) names.push_back(entrant.name);
  }
  for (const auto& [key, own] : unlisted) names.push_back(own.name);
  return names;
}

}  // namespace ludex::championship
