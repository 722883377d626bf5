#include "tools/championship/checks.h"

#include <fmt/core.h>

#include <map>
#include <set>

#include "text/fields.h"
#include "text/phrases.h"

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
  for (const Row& row : sheet.rows) {
    for (const std::string& name : std::span(row.names).first(row.is_bye() ? 1 : 2)) {
      Appearances& own = players.try_emplace(name_key(name), Appearances{name, &row}).first->second;
      ++own.count;
      if (row.round > 0) own.rounds.insert(row.round);
    }
  }
  return players;
}

std::optional<Diagnostic> fault_of_score(const Row& row, int total) {
  if (!row.score || row.is_bye()) return std::nullopt;
  const auto [first, second] = *row.score;
  const std::string score = fmt::format("{}-{}", first, second);
  if (first + second > total || first + second == 0)
    return row.remark(fmt::format("{} is impossible, since the scores add up to {}", score, total));
  if (first + second == total) return std::nullopt;
  return row.remark(
      fmt::format("{} counts as written, though the scores usually add up to {}", score, total),
      Severity::warning);
}

/// `lines` has the row of each player in each round so far.
std::optional<Diagnostic> second_game(const Row& row,
                                      std::map<std::pair<int, std::string>, std::size_t>& lines) {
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

void check_names(Sheet& sheet, const std::vector<Entrant>& entrants) {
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

bool mostly_adds_up(const Sheet& sheet, int total) {
  std::size_t scored = 0;
  std::size_t full = 0;
  for (const Row& row : sheet.rows) {
    if (!row.score || row.is_bye()) continue;
    ++scored;
    full += row.score->front() + row.score->back() == total ? 1 : 0;
  }
  return full > 0 && 2 * full >= scored;
}

void check_rows(Sheet& sheet, const std::vector<Entrant>& entrants, int total) {
  check_names(sheet, entrants);
  std::map<std::pair<int, std::string>, std::size_t> lines;
  for (Row& row : std::exchange(sheet.rows, {})) {
    std::optional<Diagnostic> fault = second_game(row, lines);
    if (!fault && total > 0) fault = fault_of_score(row, total);
    if (fault) sheet.remarks.push_back(*fault);
    if (!fault || fault->severity != Severity::error) sheet.rows.push_back(std::move(row));
  }
  std::ranges::stable_sort(sheet.remarks, {}, &Diagnostic::line);
}

std::vector<std::string> withdrawn_players(const Sheet& sheet,
                                           const std::vector<Entrant>& entrants) {
  std::set<std::string> staying;
  for (const Entrant& entrant : entrants) {
    if (!entrant.has_withdrawn) staying.insert(name_key(entrant.name));
  }
  int last = 0;
  for (const Row& row : sheet.rows) last = std::max(last, row.round);
  std::vector<std::string> names;
  for (const auto& [key, own] : players_on(sheet)) {
    if (entrants.empty() ? last > 0 && !own.rounds.contains(last) : !staying.contains(key))
      names.push_back(own.name);
  }
  return names;
}

std::optional<Diagnostic> check_against(Row& row, PerSeat<std::int64_t> replayed,
                                        bool record_counts) {
  const PerSeat<int> score{static_cast<int>(replayed.front()), static_cast<int>(replayed.back())};
  const PerSeat<int> written = row.score.value_or(score);
  row.score = record_counts ? score : written;
  if (written == score) return std::nullopt;
  return row.remark(
      fmt::format("the sheet has {}-{}, but the transcript gives {}-{}; {}", written.front(),
                  written.back(), score.front(), score.back(),
                  record_counts ? "the transcript counts"
                                : "the sheet counts, unless you add --trust transcripts"),
      Severity::warning);
}

}  // namespace ludex::championship
