#include "games/velmar/stored.h"

#include <nlohmann/json.hpp>

#include "core/json_input.h"
#include "core/phrases.h"
#include "games/velmar/card_file.h"
#include "games/velmar/vocabulary.h"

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

}  // namespace

void write_stored(const CardSet& set, const Record& record, Json& play) {
  for (const Location location : locations) {
    for (const Row& row : record.table[location]) {
      Json& names = play["table"][std::string(name_of(location))].emplace_back(Json::array());
      for (const CardId card : row) names.push_back(set[card].name);
    }
  }
  play["cards"] = to_json(set);
}

void judge_stored(const CardSet* demanded, StoredRecord stored, const JsonValue& play,
                  Listener& listener) {
  play.allow_keys({"table", "cards"});
  const CardSet set = read_card_set(play.at("cards"));
  if (demanded != nullptr && set != *demanded)
    play.at("cards").reject("the record has its own cards, which are not those of --cards");
  const Record record{std::move(stored.players), std::move(stored.header),
                      read_table(play.at("table"), set)};
  const Origin& origin = stored.origin;
  for (Diagnostic& warning : reachability_warnings(set, record.table, {origin.line, origin.line}))
    listener.on_diagnostic(origin, std::move(warning));
  listener.on_verdict(origin, VelmarRuling(set, record));
}

}  // namespace ludex::velmar
