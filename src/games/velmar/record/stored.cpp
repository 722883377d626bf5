#include "games/velmar/record/stored.h"

#include <charconv>
#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/selector_json.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

Table read_table(const JsonValue& json, const CardSet& set) {
  if (!set.table_decides()) json.reject(bare_table_refusal);
  json.allow_keys(location_words());
  Table table;
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      const JsonValue& row = json.at(name_of(location)).of(seat);
      if (std::ssize(row.items()) > set.rules.spots)
        row.reject("a player has " + counted(set.rules.spots, "spot") + " at a location");
      for (const JsonValue& card : row.items())
        table[location][seat].push_back(read_card_name(card, set).id);
    }
  }
  return table;
}

/// It is text, since JSON's numbers lose the last digits of a long one.
std::uint64_t read_seed(const JsonValue& json) {
  const std::string& text = json.text();
  std::uint64_t seed = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), seed);
  if (fault != std::errc() || end != text.data() + text.size())
    json.reject("expected the digits of a whole number below 2^64");
  return seed;
}

VelmarRules::Setup read_setup(const JsonValue& play, const CardSet& set) {
  VelmarRules::Setup setup;
  for (const Seat seat : seats) setup.decks[seat] = read_deck(set, play.at("decks").of(seat));
  // Older records have no seed unless they need one.
  if (play.find("seed") != nullptr || !set.table_decides()) setup.seed = read_seed(play.at("seed"));
  if (set.sites.empty()) return setup;
  const JsonValue& names = play.at("locations");
  if (names.items().size() != locations.size()) names.reject("expected three locations");
  for (const Location location : locations) {
    const JsonValue& name = names.items()[location];
    const CardId site = read_site_name(name, set).id;
    if (set.sites[site].is_token || std::ranges::count(setup.sites, site) > 0)
      name.reject("a game draws three different locations that are no tokens");
    setup.sites[location] = site;
  }
  return setup;
}

Played replay(const JsonValue& play, const CardSet& set, Board& board) {
  Played played{read_setup(play, set)};
  const VelmarRules rules(set);
  VelmarRules::State state = rules.start(played.setup);
  for (const JsonValue& text : play.at("moves").items()) {
    const Result<Play> move =
        state.mover ? rules.parse_move(state, text.text()) : fail("the game is over");
    if (!move)
      text.reject("move " + std::to_string(played.moves.size() + 1) +
                  " is illegal: " + move.error().message);
    rules.play(state, played.moves.emplace_back(*move));
  }
  played.finished = !state.mover;
  board = preview(state.board);
  return played;
}

}  // namespace

void write_stored(const CardSet& set, const VelmarRecord& record, Json& play) {
  if (record.played) {
    const VelmarRules rules(set);
    const auto& [decks, sites, seed] = record.played->setup;
    for (const Deck& deck : decks) play["decks"].push_back(names_of(set, deck));
    for (const CardId site : sites) {
      if (site != no_card) play["locations"].push_back(set.sites[site].name);
    }
    play["seed"] = std::to_string(seed);
    if (set.edition > 1) play["edition"] = set.edition;
    play["moves"] = Json::array();
    for (const Play move : record.played->moves) play["moves"].push_back(rules.name(move));
  } else {
    const Table table = table_of(record.board);
    for (const Location location : locations) {
      for (const Row& row : table[location])
        play["table"][std::string(name_of(location))].push_back(names_of(set, row));
    }
  }
  play["cards"] = to_json(set);
}

void judge_stored(const CardSet* demanded, StoredRecord stored, const JsonValue& play,
                  Listener& listener) {
  const JsonValue* table = play.find("table");
  CardSet set = read_card_set(play.at("cards"));
  Words keys{"table", "cards"};
  if (table == nullptr) keys = {"decks", "moves", "cards", "seed", "edition"};
  if (!set.sites.empty()) keys.emplace_back("locations");
  play.allow_keys(keys);
  if (demanded != nullptr) set.edition = demanded->edition;
  if (demanded != nullptr && set != *demanded)
    play.at("cards").reject("the record has its own cards, which are not those of --cards");
  const JsonValue* edition = play.find("edition");
  set.edition = edition != nullptr ? edition->integer(1, newest_edition) : 1;
  VelmarRecord record{std::move(stored.players), std::move(stored.header)};
  const Origin& origin = stored.origin;
  if (table == nullptr) {
    record.played = replay(play, set, record.board);
  } else {
    const Table cards = read_table(*table, set);
    record.board = board_of(set, cards);
    for (Diagnostic& warning : reachability_warnings(set, cards, {origin.line, origin.line}))
      listener.on_diagnostic(origin, std::move(warning));
  }
  listener.on_verdict(origin, VelmarRuling(set, record));
}

}  // namespace ludex::velmar
