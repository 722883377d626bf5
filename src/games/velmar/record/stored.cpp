#include "games/velmar/record/stored.h"

#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/vocabulary.h"
#include "text/json_input.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

CardId read_card(const JsonValue& json, const CardSet& set) {
  const std::optional<CardId> card = set.find(json.text());
  if (!card) json.reject(unknown("card", json.text(), set.names()));
  return *card;
}

Table read_table(const JsonValue& json, const CardSet& set) {
  json.allow_keys(location_words());
  Table table;
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      const JsonValue& row = json.at(name_of(location)).of(seat);
      if (std::ssize(row.items()) > set.rules.spots)
        row.reject("a player has " + counted(set.rules.spots, "spot") + " at a location");
      for (const JsonValue& card : row.items())
        table[location][seat].push_back(read_card(card, set));
    }
  }
  return table;
}

Played replay(const JsonValue& play, const CardSet& set, Table& table) {
  Played played{};
  for (const Seat seat : seats) {
    const JsonValue& names = play.at("decks").of(seat);
    std::vector<CardId> cards;
    for (const JsonValue& name : names.items()) cards.push_back(read_card(name, set));
    const Result<Deck> deck = make_deck(set, cards);
    if (!deck) names.reject(deck.error().message);
    played.decks[seat] = *deck;
  }
  const VelmarRules rules(set);
  VelmarRules::State state = rules.start(played.decks);
  for (const JsonValue& text : play.at("moves").items()) {
    const Result<Play> move =
        state.mover ? rules.parse_move(state, text.text()) : fail("the game is over");
    if (!move)
      text.reject("move " + std::to_string(played.moves.size() + 1) +
                  " is illegal: " + move.error().message);
    rules.play(state, played.moves.emplace_back(*move));
  }
  played.finished = !state.mover;
  table = state.table;
  return played;
}

template <class Cards>
Json names_of(const CardSet& set, const Cards& cards) {
  Json names = Json::array();
  for (const CardId card : cards) names.push_back(set[card].name);
  return names;
}

}  // namespace

void write_stored(const CardSet& set, const VelmarRecord& record, Json& play) {
  if (record.played) {
    const VelmarRules rules(set);
    for (const Deck& deck : record.played->decks) play["decks"].push_back(names_of(set, deck));
    play["moves"] = Json::array();
    for (const Play move : record.played->moves) play["moves"].push_back(rules.name(move));
  } else {
    for (const Location location : locations) {
      for (const Row& row : record.table[location])
        play["table"][std::string(name_of(location))].push_back(names_of(set, row));
    }
  }
  play["cards"] = to_json(set);
}

void judge_stored(const CardSet* demanded, StoredRecord stored, const JsonValue& play,
                  Listener& listener) {
  const JsonValue* table = play.find("table");
  table != nullptr ? play.allow_keys({"table", "cards"})
                   : play.allow_keys({"decks", "moves", "cards"});
  const CardSet set = read_card_set(play.at("cards"));
  if (demanded != nullptr && set != *demanded)
    play.at("cards").reject("the record has its own cards, which are not those of --cards");
  VelmarRecord record{std::move(stored.players), std::move(stored.header)};
  if (table != nullptr) {
    record.table = read_table(*table, set);
  } else {
    record.played = replay(play, set, record.table);
  }
  const Origin& origin = stored.origin;
  for (Diagnostic& warning : reachability_warnings(set, record.table, {origin.line, origin.line}))
    listener.on_diagnostic(origin, std::move(warning));
  listener.on_verdict(origin, VelmarRuling(set, record));
}

}  // namespace ludex::velmar
