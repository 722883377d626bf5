#include "games/velmar/display/scenes.h"

#include <nlohmann/json.hpp>

#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/vocabulary.h"
#include "games/velmar/record/ruling.h"
#include "games/velmar/record/workings.h"

namespace ludex::velmar {
namespace {

Json seat_json(std::optional<Seat> seat) { return seat ? Json(seat_number(*seat)) : Json(); }

Json card_json(const Card& card) {
  Json json{{"name", card.name}, {"cost", card.cost}, {"power", card.power}};
  if (card.ability)
    json["ability"] = {{"name", card.ability->name}, {"text", describe(*card.ability)}};
  return json;
}

Json row_json(const Workings& workings, const VelmarRules::State& state, Location location,
              Seat seat) {
  Json cards = Json::array();
  for (Spot spot{location, seat, 0}; spot.index < state.table[location][seat].size();
       ++spot.index) {
    const Working working = workings.of(location, seat, spot.index);
    Json& card = cards.emplace_back(card_json(workings.card_at(spot)));
    card["final"] = working.power;
    card["working"] = working.is_changed ? working.sum : "";
    card["fresh"] = state.mover && spot.index >= state.settled[location][seat];
  }
  return {{"cards", cards}, {"bonus", workings.of(location, seat, std::nullopt).sum}};
}

Json player_json(const VelmarRules& rules, const Player& player) {
  Json hand = Json::array();
  for (const CardId card : rules.cards_in(player.hand))
    hand.push_back(card_json(rules.set()[card]));
  const Resources& resources = player.resources;
  return {{"hand", hand},
          {"in_hand", resources.in_hand},
          {"in_deck", resources.in_deck},
          {"energy", resources.energy}};
}

}  // namespace

void write_scene(const VelmarRules& rules, const VelmarRules::State& state, Json& scene) {
  const CardSet& set = rules.set();
  const Resolution result = resolve(set, state.table);
  const Workings workings(set, state.table);
  scene = {{"turn", state.turn()},
           {"turns", set.rules.turns},
           {"spots", set.rules.spots},
           {"order", order_words()[static_cast<std::size_t>(set.rules.order)]},
           {"mover", seat_json(state.mover)},
           {"won", result.locations_won()},
           {"power", result.total_power()},
           {"decided_by", name_of(result.decider())}};
  for (const Player& player : state.players) scene["players"].push_back(player_json(rules, player));
  for (const Location location : locations) {
    Json rows = Json::array();
    for (const Seat seat : seats) rows.push_back(row_json(workings, state, location, seat));
    scene["locations"].push_back({{"name", name_of(location)},
                                  {"power", result.power[location]},
                                  {"leader", seat_json(leader(result.power[location]))},
                                  {"rows", rows}});
  }
}

void VelmarRuling::write_scenes(Json& scenes) const {
  const VelmarRules rules(set_);
  VelmarRules::State state = record_.played
                                 ? rules.start(record_.played->decks)
                                 : VelmarRules::State{.table = table_, .mover = std::nullopt};
  write_scene(rules, state, scenes.emplace_back());
  if (!record_.played) return;
  for (const Play move : record_.played->moves) {
    const Json last{{"seat", seat_json(state.mover)}, {"move", rules.name(move)}};
    rules.play(state, move);
    write_scene(rules, state, scenes.emplace_back());
    scenes.back()["last"] = last;
  }
}

void write_choices(const VelmarRules& rules, Json& choices) {
  const CardSet& set = rules.set();
  Rng rng;
  const Deck usual = rules.deal(rng)[first_seat];
  for (std::size_t id = 0; id < set.cards.size(); ++id)
    choices["cards"].emplace_back(card_json(set.cards[id]))["copies"] =
        std::ranges::count(usual, id);
  choices["deck_size"] = set.rules.deck_size;
  choices["most_copies"] = set.rules.copies.value_or(set.rules.deck_size);
  for (const Order order : {Order::fixed, Order::alternating, Order::simultaneous}) {
    CardSet ordered = set;
    ordered.rules.order = order;
    choices["last_seat"][order_words()[static_cast<std::size_t>(order)]] =
        seat_number(opponent(VelmarRules(ordered).lead(set.rules.turns)));
  }
  choices["order"] = order_words()[static_cast<std::size_t>(set.rules.order)];
}

}  // namespace ludex::velmar
