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

/// Makes the scores add up to the total, or says why they cannot.
std::optional<Diagnostic> settle_score(Row& row, int total) {
  // PAPP, the federations' program, scores a bye 40 to 24.
  if (row.is_bye() && !row.score) row.score = {total * 5 / 8, total * 3 / 8};
  if (!row.score) return std::nullopt;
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
    if (!row.score) continue;
    const int sum = row.score->front() + row.score->back();
    scored += sum == total || !row.is_bye() ? 1 : 0;
    full += sum == total ? 1 : 0;
    has_more |= sum > total;
  }
  return full > 0 && (2 * full >= scored || !has_more);
}

void check_rows(Sheet& sheet, const std::vector<Entrant>& entrants, int total) {
  check_names(sheet, entrants);
  std::map<std::pair<int, std::string>, std::size_t> lines;
  for (Row& row : std::exchange(sheet.rows, {})) {
    std::optional<Diagnostic> fault = second_game(row, lines);
    if (!fault && total > 0) fault = settle_score(row, total);
    if (fault) sheet.remarks.push_back(*fault);
    if (fault && fault->severity == Severity::error)
      ++sheet.refused_rows;
    else
      sheet.rows.push_back(std::move(row));
  }
  std::ranges::stable_sort(sheet.remarks, {}, &Diagnostic::line);
}

std::vector<std::string> withdrawn_players(const Sheet& sheet,
                                           const std::vector<Entrant>& entrants) {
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

std::optional<Diagnostic> check_against(Row& row, PerSeat<int> replayed, Trust trust) {
  const PerSeat<int> written = row.score.value_or(replayed);
  row.score = trust == Trust::transcripts ? replayed : written;
  if (written == replayed) return std::nullopt;
  const std::string both =
      fmt::format("the sheet has {}-{}, but the transcript gives {}-{}; ", written.front(),
                  written.back(), replayed.front(), replayed.back());
  if (trust != Trust::neither) {
    return row.remark(both + (trust == Trust::sheet ? "the sheet counts" : "the transcript counts"),
                      Severity::warning);
  }
  row.is_disputed = true;
  return row.remark(both + "correct one, or add --trust sheet or --trust transcripts");
}

}  // namespace ludex::championship
