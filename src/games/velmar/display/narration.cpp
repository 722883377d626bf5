#include "games/velmar/display/narration.h"

#include <map>
#include <nlohmann/json.hpp>

#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/vocabulary.h"
#include "games/velmar/record/story.h"

namespace ludex::velmar {
namespace {

using Model = ModelOf<VelmarRules>;

/// `location` matters on the table, and for a card that waits.
Json place_of(Zone zone, Seat seat, Zones location = 0) {
  constexpr std::array names{"table", "table",     "table",     "hand",
                             "deck",  "discarded", "destroyed", "waiting"};
  Json place{{"zone", names[static_cast<std::size_t>(zone)]}, {"seat", seat}};
  if (is_in(zone, on_table | bit(Zone::waiting)))
    place["location"] = name_of(first_location(location));
  return place;
}

Json place_of(const Instance& card) { return place_of(card.zone, card.seat, card.at); }

/// A change to a card that is not seen gives a program nothing to draw.
Events events_shown(const VelmarRules& rules, const Model::Start& start,
                    std::span<const Action> moves, std::optional<Seat> viewer) {
  Events events = rules.events_seen(start.setup, start.state, moves, viewer);
  std::erase_if(events, is_unseen_gain);
  return events;
}

/// The cards as one viewer follows them. A card gets a new id whenever it comes into sight: a
/// handle would tell where it lay in its deck, and an id that it kept in a hidden hand would tell
/// it from its copies.
class Onlooker {
 public:
  /// It has watched the game up to the end of these moves.
  Onlooker(const VelmarRules& rules, const State& state, std::span<const Action> moves,
           std::optional<Seat> viewer)
      : Onlooker(rules, viewer) {
    const Model::Start& start = *Model::of(state).start();
    if (!start.setup) {
      const Board board = known_to(rules, start.state, viewer).board;
      for (Zones zones = ~0; zones != 0; zones &= zones - 1) {
        for (const Seat seat : seats) {
          for (const Handle card : board.pile(first_zone(zones), seat)) follow(card, board[card]);
        }
      }
    }
    for (const Event& event : events_shown(rules, start, moves, viewer)) {
      if (event.after) follow(event.card, *event.after);
      ++events_;
    }
  }

  /// Before the deal.
  Onlooker(const VelmarRules& rules, std::optional<Seat> viewer)
      : set_(rules.set()), viewer_(viewer) {}

  /// How many of the rules' events it has watched.
  [[nodiscard]] std::size_t events() const { return events_; }

  void follow(Handle handle, const Instance& card) {
    if (!is_seen(card, viewer_))
      ids_[handle] = 0;
    else if (ids_[handle] == 0)
      ids_[handle] = ++count_;
  }

  /// Takes note of what ongoing abilities give, and returns the totals.
  PerLocation<PerSeat<int>> weigh(const Board& board) {
    const Powers powers = powers_of(set_, board);
    std::copy_n(powers.gained.begin(), board.size(), gained_.begin());
    return powers.totals;
  }

  [[nodiscard]] int power(Handle handle, const Instance& card) const {
    return card.power + (is_in(card.zone, on_table) ? gained_[handle] : 0);
  }

  /// Null for a secret one.
  [[nodiscard]] Json card(Handle handle, const Instance& card) const {
    if (card.card == no_card) return nullptr;
    const Card& printed = set_[card.card];
    Json json;
    json["id"] = ids_[handle] == 0 ? Json() : Json(ids_[handle]);
    json["name"] = printed.name;
    json["cost"] = card.price;
    json["power"] = power(handle, card);
    json["printed"] = {{"cost", printed.cost}, {"power", printed.power}};
    json["ability"] = card.text == no_card ? "" : describe(set_[card.text].abilities);
    return json;
  }

  [[nodiscard]] Json cards(const Board& board, Zone zone, Seat seat) const {
    Json all = Json::array();
    for (const Handle handle : board.pile(zone, seat)) all.push_back(card(handle, board[handle]));
    return all;
  }

  [[nodiscard]] Json site(CardId id) const {
    if (id == no_card) return nullptr;
    return {{"name", set_.sites[id].name}, {"ability", describe(set_.sites[id].abilities)}};
  }

 private:
  const CardSet& set_;
  std::optional<Seat> viewer_;
  std::array<int, most_in_game> ids_{};  // 0 for a card that is out of sight
  std::array<int, most_in_game> gained_{};
  int count_ = 0;
  std::size_t events_ = 0;
};

/// Tells one move, or the deal. The rules note what lasts. What they work out anew each time, which
/// is all that ongoing abilities do, shows only in the difference that the move has made.
class Telling {
 public:
  Telling(const VelmarRules& rules, Onlooker onlooker, std::optional<Seat> viewer,
          const Board& before)
      : rules_(rules),
        onlooker_(onlooker),
        viewer_(viewer),
        before_(before),
        turn_(before.turn),
        totals_(onlooker_.weigh(before)) {
    for (int at = 0; at < before.size(); ++at) {
      const auto card = static_cast<Handle>(at);
      figures_[card] = figures_of(card, before[card]);
    }
  }

  /// The rules have no event for the end of a turn, or for a play that is not yet shown.
  void tell_move(Seat seat, Play move, const Board& after) {
    if (move == end_turn) {
      add("endTurn")["seat"] = seat;
    } else if (rules_.is_simultaneous() && seat == viewer_) {
      const Handle card = after.pile(Zone::waiting, seat).back();
      add_passage("play", card, place_of(Zone::hand, seat), after[card]);
    }
  }

  void tell_events(std::span<const Event> events) {
    for (const auto& [text, first, size] : tell(rules_.set(), events, viewer_)) {
      for (const Event& event : std::span(first, size)) {
        reach_turn(event.turn);
        // A card is named once more as it goes out of sight.
        if (is_seen(event.after, viewer_)) onlooker_.follow(event.card, *event.after);
        Json& json = add_event(event);
        if (event.cause) json["cause"] = cause_of(*event.cause);
        if (&event == first) json["text"] = text;
        if (event.after) onlooker_.follow(event.card, *event.after);
      }
    }
  }

  Json finish(const Board& after) && {
    reach_turn(after.turn);
    const PerLocation<PerSeat<int>> totals = onlooker_.weigh(after);
    for (Zones zones = ~0; zones != 0; zones &= zones - 1) {
      for (const Seat seat : seats) {
        for (const Handle card : after.pile(first_zone(zones), seat)) settle(card, after[card]);
      }
    }
    for (const Seat seat : seats) {
      for (const Location location : locations) {
        if (totals[location][seat] != totals_[location][seat])
          add_at("total", location, seat)["power"] = totals[location][seat];
      }
      if (const int energy = after.purses[seat].energy; energy != before_.purses[seat].energy)
        add("energy").update({{"seat", seat}, {"energy", energy}});
    }
    return std::move(told_);
  }

 private:
  struct Figures {
    int power;
    int cost;
  };

  [[nodiscard]] Figures figures_of(Handle handle, const Instance& card) const {
    return {onlooker_.power(handle, card), card.price};
  }

  Json& add(std::string_view type) { return told_.emplace_back(Json{{"type", type}}); }

  Json& add_at(std::string_view type, Location location, Seat seat) {
    Json& json = add(type);
    json["location"] = name_of(location);
    json["seat"] = seat;
    return json;
  }

  Json& add_card(std::string_view type, Handle handle, const Instance& card) {
    figures_[handle] = figures_of(handle, card);
    Json& json = add(type);
    json["card"] = onlooker_.card(handle, card);
    return json;
  }

  Json& add_passage(std::string_view type, Handle handle, Json from, const Instance& card) {
    Json& json = add_card(type, handle, card);
    json["from"] = std::move(from);
    json["to"] = place_of(card);
    return json;
  }

  Json& add_change(std::string_view type, int change, Handle handle, const Instance& card) {
    Json& json = add_card(type, handle, card);
    json["change"] = change;
    return json;
  }

  void reach_turn(int turn) {
    if (turn > turn_) add("turn")["turn"] = turn_ = turn;
  }

  void settle(Handle handle, const Instance& card) {
    if (card.card == no_card) return;
    const Figures told = figures_[handle];
    const auto [power, cost] = figures_of(handle, card);
    if (power != told.power) add_change("power", power - told.power, handle, card);
    if (cost != told.cost) add_change("cost", cost - told.cost, handle, card);
  }

  [[nodiscard]] Json cause_of(const Cause& cause) const {
    if (cause.card) return {{"card", onlooker_.card(cause.source.card, *cause.card)}};
    return {{"site", onlooker_.site(cause.source.text)},
            {"location", name_of(first_location(cause.source.at))}};
  }

  Json& add_event(const Event& event) {
    switch (event.what) {
      case Happening::site: {
        Json& json = add("site");
        json["location"] = name_of(event.location);
        json["site"] = onlooker_.site(static_cast<CardId>(event.amount));
        return json;
      }
      case Happening::play: {
        const bool has_waited = rules_.is_simultaneous() && event.seat == viewer_;
        return add_passage(
            rules_.is_simultaneous() ? "reveal" : "play", event.card,
            place_of(has_waited ? Zone::waiting : Zone::hand, event.seat, event.after->at),
            *event.after);
      }
      case Happening::shield: {
        Json& json = add_card("shield", event.card, *event.after);
        json["against"] = word_for(event.effect, effect_words());
        return json;
      }
      case Happening::limit: return add("limit");
      default: return event.after ? add_effect_on_card(event) : add_effect_on_seat(event);
    }
  }

  Json& add_effect_on_seat(const Event& event) {
    const bool is_energy = is_for_players(event.effect);
    Json& json = is_energy ? add("boost") : add_at("bonus", event.location, event.seat);
    if (is_energy) json.update({{"seat", event.seat}, {"lasting", event.effect != Effect::energy}});
    json["change"] = event.amount;
    return json;
  }

  Json& add_effect_on_card(const Event& event) {
    const Instance& card = *event.after;
    const std::string type = word_for(event.effect, effect_words());
    switch (event.effect) {
      case Effect::draw:
        return add_passage(type, event.card, place_of(Zone::deck, card.seat), card);
      case Effect::create:
      case Effect::copy: return add_passage("create", event.card, nullptr, card);
      case Effect::move:
      case Effect::destroy:
      case Effect::discard: return add_passage(type, event.card, place_of(*event.before), card);
      case Effect::add:
        return add_change("power", card.power - event.before->power, event.card, card);
      case Effect::cost:
        return add_change(type, card.price - event.before->price, event.card, card);
      default: return add_card(type, event.card, card);
    }
  }

  const VelmarRules& rules_;
  Onlooker onlooker_;
  std::optional<Seat> viewer_;
  const Board& before_;
  int turn_;
  PerLocation<PerSeat<int>> totals_;
  std::array<Figures, most_in_game> figures_{};  // as they were last told
  Json told_ = Json::array();
};

Json player_of(const VelmarRules& rules, const VelmarRules::State& known, Seat seat,
               const Onlooker& onlooker) {
  const Board& board = known.board;
  Json player;
  player["energy"] = board.purses[seat].energy;
  player["deck"] = board.pile(Zone::deck, seat).size();
  player["hand"] = onlooker.cards(board, Zone::hand, seat);
  player["discarded"] = onlooker.cards(board, Zone::discarded, seat);
  player["destroyed"] = onlooker.cards(board, Zone::destroyed, seat);
  player["plays"] = Json::array();
  if (known.mover != seat) return player;
  for (const Handle card : board.hand(seat)) {
    if (board[card].card == no_card) continue;
    for (const Location location : locations) {
      const Play play = play_of(board, card, location);
      if (is_in(zone_of(location), board[card].barred) || !rules.allows(known, seat, play))
        continue;
      player["plays"].push_back({{"id", onlooker.card(card, board[card])["id"]},
                                 {"location", name_of(location)},
                                 {"move", rules.name(play)}});
    }
  }
  return player;
}

}  // namespace

VelmarRules::State known_to(const VelmarRules& rules, const VelmarRules::State& state,
                            std::optional<Seat> viewer) {
  if (viewer) return rules.view(state, *viewer).known;
  // Each seat's view takes away the other's secrets.
  return rules.view(rules.view(state, first_seat).known, second_seat).known;
}

Json narrated_events(const VelmarRules& rules, const State& state, std::optional<Seat> viewer) {
  const Model& model = Model::of(state);
  const Model::Start& start = *model.start();
  const std::span<const Action> moves = state.history();
  const Events events = events_shown(rules, start, moves, viewer);
  const Board after = known_to(rules, model.now(), viewer).board;
  if (moves.empty()) {
    if (!start.setup) return Json::array();
    Board bare;
    for (Purse& purse : bare.purses) purse.energy = 0;
    Telling deal(rules, Onlooker(rules, viewer), viewer, bare);
    deal.tell_events(events);
    return std::move(deal).finish(after);
  }
  const Onlooker onlooker(rules, state, moves.first(moves.size() - 1), viewer);
  const Board before = known_to(rules, model.before(), viewer).board;
  Telling telling(rules, onlooker, viewer, before);
  telling.tell_move(*model.before().mover, Play(moves.back()), after);
  telling.tell_events(std::span(events).subspan(onlooker.events()));
  return std::move(telling).finish(after);
}

Json narrated_scene(const VelmarRules& rules, const State& state, std::optional<Seat> viewer) {
  const VelmarRules::State known = known_to(rules, Model::of(state).now(), viewer);
  const Board& board = known.board;
  Onlooker onlooker(rules, state, state.history(), viewer);
  const PerLocation<PerSeat<int>> totals = onlooker.weigh(board);
  Json scene{
      {"turn", board.turn}, {"turns", rules.set().rules.turns}, {"spots", rules.set().rules.spots}};
  for (const Seat seat : seats) scene["players"].push_back(player_of(rules, known, seat, onlooker));
  for (const Location location : locations) {
    Json& place = scene["locations"][name_of(location)];
    place["site"] = onlooker.site(board.sites[location]);
    place["power"] = totals[location];
    for (const Seat seat : seats) {
      place["cards"].push_back(onlooker.cards(board, zone_of(location), seat));
      Json& waiting = place["waiting"].emplace_back(Json::array());
      for (const Handle card : board.pile(Zone::waiting, seat)) {
        if (board[card].at == bit(location)) waiting.push_back(onlooker.card(card, board[card]));
      }
    }
  }
  return scene;
}

}  // namespace ludex::velmar
