#include <fmt/core.h>

#include <map>
#include <set>

#include "game/header.h"
#include "games/othello/formats/events/events.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

using championship::Row;
using championship::Stage;

constexpr std::string_view decimal_digits = "0123456789";

bool take_sign(std::string_view& text, char sign) {
  skip_spaces(text);
  if (!text.starts_with(sign)) return false;
  text.remove_prefix(1);
  return true;
}

std::optional<int> take_number(std::string_view& text) {
  skip_spaces(text);
  const std::string_view digits = text.substr(0, text.find_first_not_of(decimal_digits));
  text.remove_prefix(digits.size());
  return parse_number(digits);
}

/// Question marks stand for someone without an id, and give 0.
std::optional<int> take_id(std::string_view& text) {
  take_sign(text, '+');
  if (!take_sign(text, '?')) return take_number(text);
  text.remove_prefix(std::min(text.find_first_not_of('?'), text.size()));
  return 0;
}

std::optional<int> take_discs(std::string_view& text) {
  std::string_view rest = text;
  const std::optional<int> discs = take_sign(rest, '(') ? take_number(rest) : std::nullopt;
  if (!discs || !take_sign(rest, ')')) return std::nullopt;
  text = rest;
  return discs;
}

/// The number in a folded comment such as "round: 3", "day 2 - round 3" or "r3".
std::optional<int> round_headed(std::string_view comment) {
  for (const std::string_view word : {"round", "ronde", "runde", "turno", "rodada", "r"}) {
    const std::size_t at = comment.find(word);
    if (at == std::string_view::npos || (word == "r" && at > 0)) continue;
    std::string_view rest = comment.substr(at + word.size());
    take_sign(rest, ':');
    const std::optional<int> round = take_number(rest);
    if (round && *round >= 1 && *round <= championship::most_rounds) return round;
  }
  return comment.size() <= 2 ? parse_number(comment) : std::nullopt;
}

std::optional<Stage> stage_headed(std::string_view comment) {
  const auto has = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::any_of(
        words, [&](std::string_view word) { return comment.find(word) != std::string_view::npos; });
  };
  if (comment.starts_with("added results")) return Stage::extra;
  if (has({"standing", "ranking", "classement"})) return std::nullopt;
  const bool is_play_off = has({"final", "playoff", "play-off", "play off", "match", "place"});
  if (comment.starts_with("3/4") || (is_play_off && has({"3/4", "3-4", "3rd", "third", "petite"})))
    return Stage::third_place;
  if (is_play_off && (comment.starts_with("semi") || comment.starts_with("demi")))
    return Stage::semi_final;
  if (comment.starts_with("final")) return Stage::final;
  return has({"final", "playoff", "play-off"}) ? std::optional(Stage::extra) : std::nullopt;
}

class EloReader {
 public:
  void read(Line line) {
    std::string recoded;
    if (valid_prefix(line.text) < line.text.size())
      line = {recoded = from_latin1(line.text), line.number};
    if (line.flaw != nullptr) return sheet_.refuse(line.flaw_error().value());
    std::string_view text = trim(line.text);
    if (text.starts_with("%_%")) return read_player(text.substr(3));
    if (text.starts_with('%')) return read_comment(text);
    // A few files have lost the ends of their lines.
    for (text = text.substr(0, text.find('%')); !trim(text).empty();) {
      if (!take_game(text, line.number))
        return sheet_.refuse(diagnose(Severity::error, line.at(text),
                                      "expected a game like '150001 (46)>(18) 150002 B'"));
    }
  }

  [[nodiscard]] bool is_full() const {
    return sheet_.rows.size() + sheet_.refused_rows > championship::most_rows ||
           sheet_.entrants.size() > most_event_players;
  }

  championship::Sheet finish() {
    settle_play_offs();
    add_byes();
    return std::move(sheet_);
  }

 private:
  struct Tally {
    double unexplained = 0;  ///< The listed score, less the points of the games.
    int games = 0;
    std::set<int> rounds;
  };

  /// Only the id is written alike in all files, so the rest is taken where it makes sense.
  void read_player(std::string_view text) {
    const int id = take_id(text).value_or(0);
    if (id == 0 || names_.contains(id)) return;
    std::vector<std::string_view> fields;
    for (take_sign(text, ','); !text.empty(); take_sign(text, ',')) {
      fields.push_back(trim_spaces(text.substr(0, text.find(','))));
      text.remove_prefix(std::min(text.find(','), text.size()));
    }
    if (fields.size() > 2 && parse_real(fields[2], 0, 1000)) fields.insert(fields.begin() + 2, "");
    const bool has_rating = fields.size() == 6 && !fields[2].empty();
    fields.resize(6);
    championship::Entrant& entrant = enter(sheet_, id, fields[0], fields[1]);
    if (starts_with_letter(fields[2])) entrant.country = first_field(fields[2]);
    if (has_rating) entrant.rating = parse_number(fields[5]).value_or(0);
    names_[id] = entrant.name;
    tallies_[entrant.name].unexplained = parse_real(fields[3], 0, 1000).value_or(0);
  }

  void read_comment(std::string_view text) {
    const bool is_header = text.starts_with("%%");
    text.remove_prefix(std::min(text.find_first_not_of("% \t"), text.size()));
    const std::string comment = name_key(text);
    championship::Settings& settings = sheet_.settings;
    for (const auto& [name, value] : {std::pair{"tournament:", &settings.title},
                                      {"country:", &settings.country},
                                      {"date:", &settings.date},
                                      {"sender:", &settings.sender}}) {
      if (!is_header || !comment.starts_with(name)) continue;
      *value = trim_spaces(text.substr(text.find(':') + 1));
      return;
    }
    const std::optional<Stage> stage = sheet_.rows.empty() ? std::nullopt : stage_headed(comment);
    const std::optional<int> round = round_headed(comment);
    if (stage) {
      stage_ = *stage;
    } else if (round) {
      stage_ = Stage::rounds;
      round_ = *round;
    }
  }

  std::string name_of_id(int id) {
    if (id == 0) return std::string(unknown_player);
    if (!names_.contains(id)) names_[id] = enter(sheet_, id, "", "").name;
    return names_[id];
  }

  bool take_game(std::string_view& text, std::size_t line) {
    const std::optional<int> first = take_id(text);
    const std::optional<int> first_discs = take_discs(text);
    Row row{.line = line, .stage = stage_};
    if (take_sign(text, '>'))
      row.awarded = first_seat;
    else if (take_sign(text, '<'))
      row.awarded = second_seat;
    else if (!take_sign(text, '='))
      return false;
    const std::optional<int> second_discs = take_discs(text);
    const std::optional<int> second = take_id(text);
    if (!first || !second || first_discs.has_value() != second_discs.has_value()) return false;
    row.names = {name_of_id(*first), name_of_id(*second)};
    PerSeat<int> score{first_discs.value_or(0), second_discs.value_or(0)};
    if (leader(score) && leader(score) != row.awarded) {
      sheet_.remarks.push_back(row.remark(
          "the discs do not fit the sign between them; the sign counts", Severity::warning));
      if (!row.awarded) score = {32, 32};
    }
    row.has_discs = score.front() + score.back() > 0;
    const bool is_white = take_sign(text, 'W') || take_sign(text, 'w');
    row.has_colours = is_white || take_sign(text, 'B') || take_sign(text, 'b');
    if (is_white) {
      std::swap(row.names.front(), row.names.back());
      std::swap(score.front(), score.back());
      if (row.awarded) row.awarded = opponent(*row.awarded);
    }
    row.score = score;
    if (stage_ == Stage::rounds) place_in_round(row);
    sheet_.rows.push_back(std::move(row));
    return true;
  }

  /// Rounds are only comments, so a second game under one heading is of an unknown round.
  void place_in_round(Row& row) {
    const auto has_played = [&](const std::string& name) {
      return name != unknown_player && tallies_[name].rounds.contains(round_);
    };
    row.round = std::ranges::any_of(row.names, has_played) ? 0 : round_;
    for (const Seat seat : seats) {
      Tally& tally = tallies_[row.names[seat]];
      tally.unexplained -= row.outcome().half_points(seat) / 2.0;
      ++tally.games;
      tally.rounds.insert(row.round);
    }
  }

  /// "Finals" may head several matches, and then it does not say which was for what.
  void settle_play_offs() {
    for (const Stage stage : {Stage::semi_final, Stage::third_place, Stage::final}) {
      std::set<std::pair<std::string, std::string>> matches;
      std::set<std::string> players;
      for (const Row& row : sheet_.rows) {
        if (row.stage != stage) continue;
        matches.insert(std::minmax(row.names.front(), row.names.back()));
        players.insert(row.names.begin(), row.names.end());
      }
      if (matches.size() <= (stage == Stage::semi_final ? 2U : 1U) &&
          players.size() == 2 * matches.size() && !players.contains(std::string(unknown_player)))
        continue;
      for (Row& row : sheet_.rows) {
        if (row.stage == stage) row.stage = Stage::extra;
      }
    }
  }

  /// A bye is not listed. It shows as a point too many of someone who has a game too few.
  void add_byes() {
    int most_games = 0;
    std::set<int> rounds;
    for (const auto& [name, tally] : tallies_) {
      if (name != unknown_player) most_games = std::max(most_games, tally.games);
      rounds.insert(tally.rounds.begin(), tally.rounds.end());
    }
    rounds.erase(0);
    most_games = std::max(most_games, static_cast<int>(rounds.size()));
    // In an odd field without rounds, everyone may have had one.
    if (rounds.empty() && names_.size() % 2 == 1) ++most_games;
    for (auto& [name, tally] : tallies_) {
      if (name == unknown_player || tally.games == 0) continue;
      for (; tally.unexplained >= 1 && tally.games < most_games && !is_full(); ++tally.games) {
        const auto free = std::ranges::find_if(
            rounds, [&played = tally.rounds](int round) { return !played.contains(round); });
        sheet_.rows.push_back({.round = free == rounds.end() ? 0 : *free, .names = {name, ""}});
        tally.rounds.insert(sheet_.rows.back().round);
        tally.unexplained -= 1;
      }
    }
  }

  championship::Sheet sheet_{.is_imported = true};
  std::map<int, std::string> names_;
  std::map<std::string, Tally> tallies_;
  Stage stage_ = Stage::rounds;
  int round_ = 0;
};

}  // namespace

bool opens_elo(LineReader& lines, std::size_t skipped) {
  constexpr std::size_t most_lines = 20;
  for (std::size_t at = skipped; at < skipped + most_lines && lines.peek(at) != nullptr; ++at) {
    const std::string_view text = trim_spaces(lines.peek(at)->text);
    if (!text.starts_with('%')) break;
    if (text.starts_with("%_%") || fold(text).starts_with("%%tournament")) return true;
  }
  return false;
}

championship::Sheet read_elo(LineReader& lines) {
  EloReader reader;
  while (const std::optional<Line> line = lines.next()) {
    reader.read(*line);
    if (!reader.is_full()) continue;
    return {.remarks = {{.message = fmt::format("an event has at most {} players and {} games",
                                                most_event_players, championship::most_rows)}}};
  }
  return reader.finish();
}

}  // namespace ludex::othello
