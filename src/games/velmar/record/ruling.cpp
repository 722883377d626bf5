#include "games/velmar/record/ruling.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/describe.h"
#include "games/velmar/record/stored.h"
#include "games/velmar/record/story.h"
#include "games/velmar/record/workings.h"
#include "games/velmar/rules/reachability.h"
#include "text/grid.h"

namespace ludex::velmar {
namespace {

/// A row for each turn, with each player's plays.
std::string turn_table(const CardSet& set, const PerSeat<Schedule>& schedules, int turns) {
  std::vector<GridRow> rows{{"Turn"}};
  for (int turn = 1; turn <= turns; ++turn) rows.push_back({std::to_string(turn), "-", "-"});
  for (const Seat seat : seats) {
    rows.front().emplace_back(player_name(seat));
    for (const auto& [turn, card, location] : schedules[seat]) {
      std::string& plays = rows[turn][1 + seat];
      if (plays == "-") plays.clear();
      plays += fmt::format("{}{}@{}", plays.empty() ? "" : " ", set[card].name, name_of(location));
    }
  }
  std::string text;
  append_grid(text, rows, "rll");
  return text;
}

std::string story_by_turn(const CardSet& set, const Events& events) {
  std::string text;
  int turn = -1;
  for (const auto& [sentence, event, size] : tell(set, events, std::nullopt)) {
    if (std::exchange(turn, event->turn) != event->turn)
      text += turn == 0 ? "The deal\n" : fmt::format("Turn {}\n", turn);
    text += (event->cause ? "    " : "  ") + sentence;
    if (event->what == Happening::site && !set.sites[event->amount].abilities.empty())
      text += ' ' + describe(set.sites[event->amount].abilities);
    text += '\n';
  }
  return text;
}

/// If the order of the plays does not matter, a table of them tells all.
std::string turns_of(const CardSet& set, const Played& played) {
  const VelmarRules rules(set);
  Events events;
  VelmarRules::State state = rules.start(played.setup, &events);
  int turns = 0;
  for (const Play move : played.moves) {
    turns = state.turn();
    rules.play(state, move, &events);
  }
  if (!rules.plays_commute()) return story_by_turn(set, events);
  rules.show_plays(state, &events);
  PerSeat<Schedule> schedules;
  for (const Event& event : events) {
    if (event.what == Happening::play)
      schedules[event.seat].push_back(
          {event.turn, event.after->card, first_location(event.after->at)});
  }
  return turns == 0 ? "No turns were played.\n" : turn_table(set, schedules, turns);
}

/// "Player 1 wins, 12 to 6".
std::string comparison(const PerSeat<int>& amounts, std::string_view verb) {
  const std::optional<Seat> ahead = leader(amounts);
  if (!ahead) return fmt::format("level at {} each", amounts[first_seat]);
  return fmt::format("{} {}, {} to {}", player_name(*ahead), verb, amounts[*ahead],
                     amounts[opponent(*ahead)]);
}

}  // namespace

std::vector<Diagnostic> reachability_warnings(const CardSet& set, const Table& table,
                                              const PerSeat<std::size_t>& lines) {
  std::vector<Diagnostic> warnings;
  for (const Seat seat : seats) {
    if (const auto schedule = find_schedule(set, table, seat); !schedule) {
      warnings.push_back(diagnose(Severity::warning, {.line = lines[seat]},
                                  "no game reaches this table: " + schedule.error()));
    }
  }
  return warnings;
}

Record make_record(std::shared_ptr<const CardSet> set, VelmarRecord record) {
  return {std::pair(std::move(set), std::move(record)),
          [](const auto& kept) { return VelmarRuling(*kept.first, kept.second); }};
}

Record VelmarRuling::keep() const { return make_record(std::make_shared<CardSet>(set_), record_); }

Fingerprint VelmarRuling::fingerprint() const {
  Rng mixer;
  for (const PerSeat<Row>& rows : table_of(board_)) {
    for (const Row& row : rows) mixer = mixer.fork(hash_of_moves(row));
  }
  if (!record_.played) return {mixer.next(), false};
  for (const auto& deck : record_.played->setup.decks) mixer = mixer.fork(hash_of_moves(deck));
  return {mixer.fork(hash_of_moves(record_.played->moves)).next(), record_.played->finished};
}

void VelmarRuling::write_play(Json& play) const { write_stored(set_, record_, play); }

void VelmarRuling::write_text(std::string& out) const {
  const std::optional<Seat> winner = outcome().winner;
  const std::string_view undecided = outcome().ending == Ending::open ? "Unfinished" : "Tie";
  out += winner ? player_name(*winner) : undecided;
  if (const std::optional<std::string> how = early_end(*this)) out += " (" + *how + ')';
  out += '\n';
}

void VelmarRuling::write_explanation(std::string& out) const {
  if (record_.played) out += turns_of(set_, *record_.played) + '\n';
  if (early_end(*this) && !outcome().finished) return write_text(out);
  const Workings workings(set_, board_);
  for (const Location location : locations) {
    std::vector<GridRow> rows;
    for (const Seat seat : seats) {
      const std::size_t first_row = rows.size();
      for (const Handle card : board_.row(location, seat)) {
        const Working working = workings.of(location, seat, card);
        rows.push_back(
            {"", set_[board_[card].card].name, std::to_string(working.power), working.sum});
      }
      if (rows.size() == first_row) rows.push_back({"", "no cards"});
      if (const Working total = workings.of(location, seat, nobody); !total.sum.empty()) {
        rows.push_back({"", "to the total", std::to_string(total.power), total.sum});
      }
      rows[first_row].front() = player_name(seat);
    }
    const CardId site = board_.sites[location];
    out += fmt::format("The {} location{}: {}\n", name_of(location),
                       site == no_card ? "" : ", " + set_.sites[site].name,
                       comparison(resolution_.power[location], "wins it"));
    append_grid(out, rows, "llrl", "  ");
    out += '\n';
  }
  out += fmt::format("Locations won: {}\n", comparison(resolution_.locations_won(), "wins"));
  if (resolution_.decider() != Decider::most_locations) {
    out += fmt::format("Tie-break on total power: {}\n",
                       comparison(resolution_.total_power(), "wins"));
  }
  write_text(out);
}

void VelmarRuling::write_history(std::string& out) const {
  if (record_.played) return write_explanation(out);
  PerSeat<Schedule> schedules;
  for (const Seat seat : seats) {
    schedules[seat] = find_schedule(set_, table_of(board_), seat).value();
    std::vector<std::string> deck;
    for (const ScheduledPlay& play : schedules[seat]) deck.push_back(set_[play.card].name);
    if (std::ssize(deck) < set_.rules.deck_size)
      deck.emplace_back(deck.empty() ? "any cards" : "then any others");
    out += fmt::format("{}'s deck, from the top: {}\n", player_name(seat), fmt::join(deck, ", "));
  }
  out += turn_table(set_, schedules, set_.rules.turns);
}

void VelmarRuling::write_detail(Json& verdict) const {
  const Workings workings(set_, board_);
  for (const Location location : locations) {
    Json cards{Json::array(), Json::array()};
    for (const Seat seat : seats) {
      for (const Handle card : board_.row(location, seat)) {
        cards[seat].push_back({{"name", set_[board_[card].card].name},
                               {"power", workings.of(location, seat, card).power}});
      }
    }
    const std::optional<Seat> winner = leader(resolution_.power[location]);
    verdict["locations"].push_back({{"name", name_of(location)},
                                    {"power", resolution_.power[location]},
                                    {"winner", winner ? Json(seat_number(*winner)) : Json()},
                                    {"cards", cards}});
    if (const CardId site = board_.sites[location]; site != no_card)
      verdict["locations"].back()["site"] = set_.sites[site].name;
  }
  verdict["power"] = resolution_.total_power();
  verdict["decided_by"] = name_of(resolution_.decider());
  verdict["reachable"] = record_.played || std::ranges::all_of(seats, [&](Seat seat) {
                           return is_reachable(set_, table_of(board_), seat);
                         });
}

}  // namespace ludex::velmar
