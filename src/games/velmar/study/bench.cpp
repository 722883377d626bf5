#include "games/velmar/study/bench.h"

#include "games/velmar/cards/selector_json.h"

namespace ludex::velmar {
namespace {

void lay_out(const CardSet& set, const JsonValue& names, Zone zone, Seat seat, Board& board) {
  // A deck's first card is its next, and a pile is built from the bottom.
  std::vector<const JsonValue*> cards;
  for (const JsonValue& name : names.items()) cards.push_back(&name);
  if (zone == Zone::deck) std::ranges::reverse(cards);
  for (const JsonValue* name : cards) {
    if (!board.has_room(set.rules, zone, seat) || board.size() == most_in_game)
      name->reject("there is no room for " + name->text() + " under '" + names.key + "'");
    Instance card = instance_of(set, read_card_name(*name, set).id, zone, seat);
    card.came = static_cast<std::uint8_t>(board.turn - 1);
    card.played = is_in(zone, on_table) ? card.came : 0;
    card.created = set[card.card].is_token;
    const Handle added = board.add(set, card);
    if (is_in(zone, on_table)) board.latest[seat] = added;
  }
}

}  // namespace

VelmarRules::State read_bench(const CardSet& set, const JsonValue& json) {
  VelmarRules::State state;
  Board& board = state.board;
  board.turn = json.at("turn").integer(1, set.rules.turns);
  state.luck = Rng(json.at("seed").integer(0, 1'000'000'000), "");
  const std::vector<JsonValue>& sites = json.at("locations").items();
  if (sites.size() != locations.size()) json.at("locations").reject("there are three locations");
  for (const Location location : locations) {
    if (sites[location].text().empty()) continue;
    state.coming[location] = read_site_name(sites[location], set).id;
    if (location < board.turn) board.put_site(set, location, state.coming[location]);
  }
  for (const Seat seat : seats) {
    const JsonValue& player = json.at("players").of(seat);
    for (const Location location : locations)
      lay_out(set, player.at(name_of(location)), zone_of(location), seat, board);
    for (const Zone zone : {Zone::hand, Zone::deck, Zone::discarded})
      lay_out(set, player.at(words_for(bit(zone)).front()), zone, seat, board);
    board.purses[seat].income = board.purses[seat].energy =
        json.at("energy").integer(0, most_energy);
  }
  if (board.may_have(rules_plays)) update_offers(set, board);
  return state;
}

}  // namespace ludex::velmar
