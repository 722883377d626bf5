#include "games/othello/formats/events/events.h"

#include <fmt/core.h>

#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"
#include "text/fields.h"

namespace ludex::othello {
namespace {

void read_event_game(const championship::Row& row, const championship::Settings& settings,
                     GameBuilder& game) {
  const Place place{.line = row.line};
  for (const Seat seat : seats) game.set_player(seat, row.names[seat]);
  if (!settings.title.empty()) game.set_tag(place, "Event", settings.title);
  if (!settings.date.empty()) game.set_tag(place, "Date", settings.date);
  if (const std::string round = round_name(row.stage, row.round); round != "0")
    game.set_tag(place, "Round", round);
  if (!row.has_colours) game.set_tag(place, "Colours", "unknown");
  read_game_text({row.transcript, row.line}, row.transcript, game);
  if (!row.score) return;
  if (row.has_discs && leader(*row.score) == row.outcome().winner)
    state_score(game, place, *row.score);
  else
    game.record().header.stated = Stated{row.outcome().winner};
}

void judge_event(const championship::Sheet& sheet, Listener& listener) {
  for (const Diagnostic& remark : sheet.remarks) listener.on_diagnostic({}, remark);
  std::size_t number = 0;
  for (const championship::Row& row : sheet.rows) {
    if (row.is_bye() || !listener.wants_more()) continue;
    GameBuilder game({++number, row.line});
    read_event_game(row, sheet.settings, game);
    game.finish(listener);
  }
}

}  // namespace

championship::Entrant& enter(championship::Sheet& sheet, int id, std::string_view surname,
                             std::string_view given_name) {
  std::string name(trim_spaces(fmt::format("{} {}", given_name, surname)));
  if (name.empty()) name = std::to_string(id);
  const std::string key = name_key(name);
  const auto is_namesake = [&](const auto& other) { return name_key(other.name) == key; };
  if (std::ranges::any_of(sheet.entrants, is_namesake)) name += fmt::format(" ({})", id);
  sheet.entrants.push_back({.name = name, .id = id, .surname = std::string(surname)});
  return sheet.entrants.back();
}

Format elo_format() {
  return {"elo", opens_elo, nullptr, [](LineReader& lines, ReadMode /*mode*/, Listener& listener) {
            judge_event(read_elo(lines), listener);
          }};
}

Format flip_the_disc_format() {
  return {"flipthedisc", opens_flip_the_disc, nullptr,
          [](LineReader& lines, ReadMode /*mode*/, Listener& listener) {
            judge_event(read_flip_the_disc(lines), listener);
          }};
}

}  // namespace ludex::othello
