#include "games/velmar/display/scenes.h"

#include <map>
#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/vocabulary.h"
#include "games/velmar/record/ruling.h"
#include "games/velmar/record/story.h"
#include "games/velmar/record/workings.h"

namespace ludex::velmar {
namespace {

Json seat_json(std::optional<Seat> seat) { return seat ? Json(seat_number(*seat)) : Json(); }

/// `text` has the abilities that it has now, or is null.
Json face_json(const Face& face, const Face* text) {
  Json json{{"name", face.name}};
  if (text != nullptr && !text->abilities.empty())
    json["ability"] = {{"name", text->abilities[0].name}, {"text", describe(text->abilities)}};
  if (!face.flavour.empty()) json["flavour"] = face.flavour;
  return json;
}

Json card_json(const CardSet& set, const Instance& card) {
  const Card& printed = set[card.card];
  Json json = face_json(printed, card.text == no_card ? nullptr : &set[card.text]);
  json["cost"] = printed.cost;
  json["power"] = printed.power;
  if (card.price != printed.cost) json["price"] = card.price;
  if (card.power != printed.power) json["final"] = card.power;
  return json;
}

/// Numbers cards as they come to the table, since a handle would tell where one lay in its deck.
class CardIds {
 public:
  /// Gives the id of the event's card, if that is or was on the table.
  std::optional<int> follow(const Event& event) {
    const bool was_there = event.before && is_in(event.before->zone, on_table);
    const bool is_there = event.after && is_in(event.after->zone, on_table);
    if (event.card == nobody || (!was_there && !is_there)) return std::nullopt;
    if (!was_there) ids_[event.card] = ++count_;
    const int id = of(event.card);
    if (!is_there) ids_.erase(event.card);
    return id;
  }

  /// A card that no event has brought, such as one that waits, has an id below zero.
  int of(Handle card) {
    const auto [entry, is_new] = ids_.try_emplace(card);
    return is_new ? entry->second = --unannounced_ : entry->second;
  }

 private:
  std::map<Handle, int> ids_;
  int count_ = 0;
  int unannounced_ = 0;
};

Json row_json(const CardSet& set, const Board& board, const Workings& workings, Location location,
              Seat seat, const VelmarRules::State& state, CardIds& ids) {
  Json cards = Json::array();
  for (const Handle handle : board.row(location, seat)) {
    const Working working = workings.of(location, seat, handle);
    Json& card = cards.emplace_back(card_json(set, board[handle]));
    card["id"] = ids.of(handle);
    card["final"] = working.power;
    card["working"] = working.is_changed ? working.sum : "";
    card["fresh"] = state.mover && board[handle].came == board.turn;
  }
  return {{"cards", cards}, {"bonus", workings.of(location, seat, nobody).sum}};
}

Json player_json(const CardSet& set, const Board& board, Seat seat) {
  const auto cards_json = [&](const Pile& pile) {
    Json cards = Json::array();
    for (const Handle card : pile) {
      if (board[card].card != no_card) cards.push_back(card_json(set, board[card]));
    }
    return cards;
  };
  return {{"hand", cards_json(sorted_hand(board, seat))},
          {"in_hand", board.hand(seat).size()},
          {"in_deck", board.pile(Zone::deck, seat).size()},
          {"energy", board.purses[seat].energy},
          {"discarded", cards_json(board.pile(Zone::discarded, seat))},
          {"destroyed", cards_json(board.pile(Zone::destroyed, seat))}};
}

/// What an event does to the table, for a page to show in motion.
void add_change(const CardSet& set, const Event& event, CardIds& ids, Json& sentence) {
  // A shield's event has no `before`, so its card would be taken for a new one.
  if (event.what == Happening::shield) return;
  const std::optional<int> id = ids.follow(event);
  if (!id) return;
  Json& change = sentence["changes"].emplace_back(Json{{"id", *id}});
  const Instance& card = *event.after;
  if (!is_in(card.zone, on_table)) {
    change["gone"] = card.zone == Zone::destroyed ? "destroyed" : "taken";
    return;
  }
  change["card"] = card_json(set, card);
  change["location"] = name_of(first_location(card.at));
  change["seat"] = seat_number(card.seat);
}

Json story_json(const CardSet& set, const Events& events, std::optional<Seat> viewer,
                CardIds& ids) {
  Json story = Json::array();
  for (const auto& [text, event, size] : tell(set, events, viewer)) {
    Json& line =
        story.emplace_back(Json{{"turn", event->turn}, {"text", text}, {"news", event->is_news}});
    line["event"] = event - events.data();
    for (const Event& told : std::span(event, size)) add_change(set, told, ids, line);
    if (event->cause) line["caused"] = true;
    if (event->what == Happening::site) line["site"] = name_of(event->location);
    if (event->what == Happening::play) {
      line["play"] = {{"seat", seat_number(event->seat)},
                      {"card", set[event->after->card].name},
                      {"location", name_of(first_location(event->after->at))}};
    }
  }
  return story;
}

/// They can be large, so they stand once and apart from the cards.
Json pictures_json(const CardSet& set) {
  const auto by_name = [](const auto& faces) {
    Json pictures = Json::object();
    for (const Face& face : faces) {
      if (!face.picture.empty()) pictures[face.name] = face.picture;
    }
    return pictures;
  };
  return {{"cards", by_name(set.cards)}, {"locations", by_name(set.sites)}};
}

/// Where the copies of a card differ, the list of moves cannot say what each may do. Each then has
/// `plays`: the move that takes it to each location that is open to it.
void add_plays_of_copies(const VelmarRules& rules, const VelmarRules::State& state, Seat seat,
                         Json& hand) {
  const Board& board = state.board;
  const Pile held = sorted_hand(board, seat);
  for (std::size_t index = 0; index < held.size(); ++index) {
    const Instance& card = board[held[index]];
    const Pile copies = copies_of(board, seat, card.card);
    if (std::ranges::all_of(copies, [&](Handle copy) { return is_alike(board[copy], card); }))
      continue;
    Json& plays = hand[index]["plays"] = Json::object();
    for (const Location location : locations) {
      const Play play = play_of(board, held[index], location);
      if (!is_in(zone_of(location), card.barred) && rules.allows(state, seat, play))
        plays[std::string(name_of(location))] = rules.name(play);
    }
  }
}

/// Each card gets `faults`: why it may not go to each location that is closed to it.
void add_faults(const CardSet& set, const Board& board, Seat seat, Json& hand) {
  const Pile held = sorted_hand(board, seat);
  for (std::size_t index = 0; index < held.size(); ++index) {
    for (const Location location : locations) {
      if (const std::string fault = fault_of(set, board, held[index], location); !fault.empty())
        hand[index]["faults"][std::string(name_of(location))] = fault;
    }
  }
}

/// The state with whatever hands it holds, so a player must be given only that of their view.
Json state_json(const VelmarRules& rules, const VelmarRules::State& state, const Events& events,
                CardIds ids) {
  const CardSet& set = rules.set();
  const Board board = preview(state.board);
  const Resolution result = resolve(set, board);
  const Workings workings(set, board, events);
  Json scene{{"turn", state.turn()},
             {"turns", set.rules.turns},
             {"spots", set.rules.spots},
             {"order", name_of(set.rules.order)},
             {"mover", seat_json(state.mover)},
             {"lead", seat_number(rules.lead(state.turn()))},
             {"won", result.locations_won()},
             {"power", result.total_power()},
             {"decided_by", name_of(result.decider())}};
  if (!rules.has_brief_views()) scene["first"] = seat_number(board.first);
  for (const Seat seat : seats) scene["players"].push_back(player_json(set, board, seat));
  for (const Location location : locations) {
    Json& place = scene["locations"].emplace_back(
        Json{{"name", name_of(location)},
             {"power", result.power[location]},
             {"leader", seat_json(leader(result.power[location]))}});
    for (const Seat seat : seats)
      place["rows"].push_back(row_json(set, board, workings, location, seat, state, ids));
    if (const CardId site = board.sites[location]; !set.sites.empty())
      place["site"] = site == no_card ? Json() : face_json(set.sites[site], &set.sites[site]);
  }
  return scene;
}

Json choices_json(const VelmarRules& rules) {
  const CardSet& set = rules.set();
  Json choices;
  Rng rng;
  const Deck usual = rules.deal(rng).decks[first_seat];
  for (const CardId id : set.deck_cards()) {
    choices["cards"].emplace_back(
        card_json(set, instance_of(set, id, Zone::deck, first_seat)))["copies"] =
        std::ranges::count(usual, id);
  }
  choices["rules"] = {{"turns", set.rules.turns},
                      {"starting_hand", set.rules.starting_hand},
                      {"hand_limit", set.rules.hand_limit},
                      {"spots", set.rules.spots}};
  choices["deck_size"] = set.rules.deck_size;
  choices["most_copies"] = set.rules.copies.value_or(set.rules.deck_size);
  for (const Order order : {Order::fixed, Order::alternating, Order::simultaneous}) {
    choices["last_seat"][name_of(order)] = seat_number(opponent(lead_in(order, set.rules.turns)));
  }
  choices["order"] = name_of(set.rules.order);
  choices["decks"] = Json::array();
  for (const auto& [name, cards] : set.decks)
    choices["decks"].push_back({{"name", name}, {"cards", names_of(set, cards)}});
  choices["pictures"] = pictures_json(set);
  return choices;
}

}  // namespace

void write_scene(const VelmarRules& rules, const VelmarRules::State& known,
                 std::optional<Seat> viewer, const Events& events, Json& scene) {
  CardIds ids;
  Json story = story_json(rules.set(), events, viewer, ids);
  scene = state_json(rules, known, events, ids);
  if (viewer) {
    Json& hand = scene["players"][*viewer]["hand"];
    add_plays_of_copies(rules, known, *viewer, hand);
    add_faults(rules.set(), known.board, *viewer, hand);
  }
  scene["story"] = std::move(story);
  scene["pictures"] = pictures_json(rules.set());
}

void VelmarRuling::write_scenes(Json& scenes) const {
  const VelmarRules rules(set_);
  Events events;
  VelmarRules::State state = record_.played ? rules.start(record_.played->setup, &events)
                                            : VelmarRules::State{board_, std::nullopt};
  CardIds ids;
  Events so_far;
  const auto add_scene = [&]() -> Json& {
    so_far.insert(so_far.end(), events.begin(), events.end());
    Json story = story_json(set_, std::exchange(events, {}), std::nullopt, ids);
    Json& scene = scenes.emplace_back(state_json(rules, state, so_far, ids));
    scene["story"] = std::move(story);
    return scene;
  };
  add_scene()["pictures"] = pictures_json(set_);
  if (!record_.played) return;
  for (const Play move : record_.played->moves) {
    const Json last{{"seat", seat_json(state.mover)}, {"move", rules.name(move)}};
    rules.play(state, move, &events);
    add_scene()["last"] = last;
  }
}

void write_choices(const VelmarRules& rules, bool offers_expansion, Json& choices) {
  choices = choices_json(rules);
  if (offers_expansion) choices["expansion"] = choices_json(VelmarRules(expansion_set()));
}

}  // namespace ludex::velmar
