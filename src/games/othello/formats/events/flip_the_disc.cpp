#include <map>

#include "game/byes.h"
#include "games/othello/formats/events/events.h"
#include "text/json_input.h"

namespace ludex::othello {
namespace {

using championship::Stage;

constexpr int largest_id = 1'000'000'000;

/// The site writes null for whatever it does not know.
const JsonValue* given(const JsonValue& object, std::string_view name) {
  const JsonValue* value = object.find(name);
  return value != nullptr && value->kind != JsonValue::Kind::null ? value : nullptr;
}

std::string text_in(const JsonValue& object, std::string_view name) {
  const JsonValue* value = given(object, name);
  return value != nullptr ? std::string(trim_spaces(value->text())) : "";
}

int number_in(const JsonValue& object, std::string_view name, int most = largest_id) {
  const JsonValue* value = given(object, name);
  return value != nullptr ? value->integer(-largest_id, most) : 0;
}

using NamesById = std::map<int, std::string>;

/// Empty for the bye.
std::string side_name(const JsonValue& side, const NamesById& names) {
  if (side.kind == JsonValue::Kind::null || means_bye(text_in(side, "surname"))) return "";
  const int id = number_in(side, "id");
  if (id > 0 && !names.contains(id)) side.reject("this player is not in 'players_list'");
  return id > 0 ? names.at(id) : "";
}

championship::Row row_of_pair(const JsonValue& pair, int round, const NamesById& names) {
  championship::Row row{.round = round};
  // The site numbers the play-offs up to 110, the final.
  if (round > 100) {
    constexpr std::array stages{Stage::extra, Stage::semi_final, Stage::third_place, Stage::final};
    row = {.stage = stages[round > 107 && round <= 110 ? round - 107 : 0]};
  }
  const std::vector<JsonValue>& sides = pair.items();
  for (std::size_t at = 0; at < 2 && at < sides.size(); ++at)
    row.names[at] = side_name(sides[at], names);
  if (row.names.front().empty()) std::swap(row.names.front(), row.names.back());
  if (row.names.front().empty()) pair.reject("this pair has no player");
  if (row.is_bye()) return row;
  row.transcript = text_in(sides.front(), "transcript");
  if (const JsonValue* score = given(sides.front(), "score")) {
    row.score = {score->integer(0, 64), 64 - score->integer(0, 64)};
    if (const JsonValue* result = given(sides.front(), "result"))
      row.awarded = leader(PerSeat<int>{result->integer(0, 2), 1});
  }
  return row;
}

void read_site_round(const JsonValue& round, const NamesById& names, championship::Sheet& sheet) {
  const int number = round.at("currentRound").integer(1, championship::most_rounds);
  // A category's name heads its play-offs, and only the first category's decide the table.
  int categories = 0;
  for (const JsonValue& pair : round.at("pairing").items()) {
    if (pair.kind == JsonValue::Kind::string) {
      ++categories;
      continue;
    }
    championship::Row& row = sheet.rows.emplace_back(row_of_pair(pair, number, names));
    row.line = pair.offset;  // until the text is at hand
    if (categories > 1 && row.stage != Stage::rounds) row.stage = Stage::extra;
  }
}

void read_site_event(const JsonValue& root, championship::Sheet& sheet) {
  NamesById names;
  for (const JsonValue& player : root.at("players_list").items()) {
    if (sheet.entrants.size() == most_event_players) player.reject("there are too many players");
    championship::Entrant& entrant = enter(sheet, std::max(number_in(player, "wof_id"), 0),
                                           text_in(player, "surname"), text_in(player, "name"));
    entrant.rating = number_in(player, "rating");
    entrant.country = text_in(player, "country_code");
    entrant.has_withdrawn = given(player, "left_after_round") != nullptr;
    names[number_in(player, "id")] = entrant.name;
  }
  for (const JsonValue& round : root.at("rounds").items()) read_site_round(round, names, sheet);
  const JsonValue* info = given(root, "info");
  if (info == nullptr) return;
  championship::Settings& settings = sheet.settings;
  settings.title = text_in(*info, "name");
  settings.country = text_in(*info, "country_code");
  settings.rounds = std::max(number_in(*info, "rounds", championship::most_rounds), 0);
  if (const std::string date = text_in(*info, "start_date"); date.size() >= 10)
    settings.date = date.substr(8, 2) + '/' + date.substr(5, 2) + '/' + date.substr(0, 4);
}

}  // namespace

bool opens_flip_the_disc(LineReader& lines, std::size_t skipped) {
  const std::string_view first = trim_spaces(lines.peek(skipped)->text);
  if (!first.starts_with('{')) return false;
  // If it is laid out, its keys may have been sorted too.
  const std::size_t end = skipped + (first == "{" ? 200 : 1);
  for (std::size_t at = skipped; at < end && lines.peek(at) != nullptr; ++at) {
    if (lines.peek(at)->text.find(R"("players_list":)") != std::string_view::npos) return true;
  }
  return false;
}

championship::Sheet read_flip_the_disc(LineReader& lines) {
  championship::Sheet sheet{.settings = {.is_brightwell = true, .constant = std::nullopt},
                            .is_imported = true};
  std::string text;
  std::vector<std::size_t> ends;
  const auto end_line = [&] {
    ends.push_back(text.size());
    text += '\n';
  };
  while (const std::optional<Line> line = lines.next()) {
    if (line->flaw != nullptr) return {.remarks = {line->flaw_error().value()}};
    if (text.size() > largest_json_mib * mib) break;
    while (ends.size() + 1 < line->number && text.size() <= largest_json_mib * mib) end_line();
    text += line->text;
    end_line();
  }
  const Status read = read_json(text, [&](const JsonValue& root) { read_site_event(root, sheet); });
  if (!read) return {.remarks = {read.error()}};
  for (championship::Row& row : sheet.rows)
    row.line = 1 + (std::ranges::lower_bound(ends, row.line) - ends.begin());
  return sheet;
}

}  // namespace ludex::othello
