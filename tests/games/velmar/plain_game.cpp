#include "games/velmar/plain_game.h"

namespace ludex::test {

using namespace velmar;

namespace {

int within_bounds(int number) { return std::clamp(number, -9999, 9999); }

}  // namespace

PlainGame::PlainGame(const CardSet& set, const VelmarRules::Setup& setup)
    : set_(set), coming_(setup.sites), luck_(setup.seed, "") {
  for (const Site& site : set.sites) {
    for (const Ability& ability : site.abilities) {
      if (set.edition > 1 && steps_for_nobody(ability) > 0)
        shared_[&ability] = steps_for_nobody(ability);
    }
  }
  for (const int seat : {0, 1}) {
    for (const CardId card : std::views::reverse(setup.decks[seat])) add(printed(card, deck, seat));
  }
  if (set.rules.order == Order::simultaneous) first_ = static_cast<int>(luck_.below(2));
  announce(Trigger::game_start);
  finish();
  for (const int seat : {first_, 1 - first_}) {
    while (std::ssize(piles[seat][hand]) < set.rules.starting_hand && draw(seat) != nullptr) {
    }
  }
  finish();
  begin_turn();
}

PlainGame::Piece PlainGame::printed(int card, int zone, int seat) const {
  return {card, card, set_.cards[card].power,       set_.cards[card].cost,
          seat, zone, zone < hand ? zone : nowhere, turn};
}

PlainGame::Piece* PlainGame::add(const Piece& piece) {
  return piles[piece.seat][piece.zone].emplace_back(&pieces_.emplace_back(piece));
}

void PlainGame::send(Piece* piece, int zone, int seat) {
  std::erase(piles[piece->seat][piece->zone], piece);
  piles[seat][zone].push_back(piece);
  if (zone >= hand || piece->zone >= hand) piece->came = turn;
  if (zone != destroyed) piece->at = zone < hand ? zone : nowhere;
  piece->zone = zone;
  piece->seat = seat;
}

PlainGame::Piece* PlainGame::draw(int seat) {
  if (piles[seat][deck].empty() || !has_room(hand, seat)) return nullptr;
  Piece* piece = piles[seat][deck].back();
  send(piece, hand, seat);
  announce(Trigger::draw, piece);
  return piece;
}

void PlainGame::enqueue(const Actor& actor) {
  if (chain_++ < 200) queue_.push_back(actor);
}

void PlainGame::announce(Trigger trigger, Piece* subject) {
  const Powers now = powers();
  Actors all = actors(trigger);
  const auto is_own = [&](const Actor& actor) {
    return subject != nullptr && actor.ability->subject.whom == Whom::self;
  };
  std::ranges::stable_partition(all, is_own);
  for (Actor actor : all) {
    const Ability& ability = *actor.ability;
    if (ability.trigger == Trigger::next_turn && actor.piece->came != turn - 1) continue;
    if (ability.trigger == Trigger::next_card && actor.piece != latest_[actor.seat]) continue;
    if (subject != nullptr) {
      const Reach place = ability.subject.area.place;
      const bool is_near = is_own(actor) || place == Reach::anywhere ||
                           std::ranges::count(places(place, actor.at, {}), subject->at) > 0;
      actor.powers = &now;
      if (!is_near || !fits(actor, ability.subject, subject)) continue;
      actor.it = {subject};
    }
    enqueue(actor);
  }
}

bool PlainGame::reveal(Piece* piece) {
  const Powers now = powers();
  if (!has_text({.has_trigger = Trigger::reveal}, piece->text) ||
      forbids(Deed::reveal, piece, &now))
    return false;
  auto times = 1 + std::ranges::count_if(ongoing(&now), [&](const Actor& actor) {
                 return actor.ability->steps[0].effect == Effect::repeat && covers(actor, piece);
               });
  while (times-- > 0) {
    for (const Ability& ability : set_.cards[piece->text].abilities) {
      if (ability.trigger == Trigger::reveal)
        enqueue({&ability, piece, piece->text, piece->seat, piece->at, {piece}});
    }
  }
  return true;
}

void PlainGame::show_site(int location, int site) {
  sites[location] = site;
  for (const int seat : {first_, 1 - first_}) {
    for (const Ability& ability : set_.sites[site].abilities) {
      if (ability.trigger == Trigger::reveal && !is_left_out(ability, seat))
        enqueue({&ability, nullptr, site, seat, location});
    }
  }
}

void PlainGame::arrive(Piece* piece) {
  if (piece->zone < hand) reveal(piece);
  if (piece->zone != deck) return;
  Pieces& pile = piles[piece->seat][deck];
  const std::uint32_t place = luck_.below(pile.size());
  pile.pop_back();
  pile.insert(pile.begin() + place, piece);
}

void PlainGame::finish() {
  for (; !queue_.empty(); queue_.pop_front()) {
    Actor actor = queue_.front();
    Piece* const piece = actor.piece;
    if (actor.text != (piece != nullptr ? piece->text : sites[actor.at])) continue;
    if (actor.ability->once && piece->spent.contains(actor.ability)) continue;
    const std::size_t steps = actor.ability->steps.size();
    const auto shared = shared_.find(actor.ability);
    if (shared == shared_.end()) {
      take_steps(actor, 0, steps);
    } else if (take_steps(actor, 0, shared->second)) {
      for (const int seat : {first_, 1 - first_}) {
        Actor one = actor;
        one.seat = seat;
        take_steps(one, shared->second, steps);
      }
    }
  }
}

bool PlainGame::take_steps(Actor& actor, std::size_t from, std::size_t to) {
  Piece* const piece = actor.piece;
  for (const Step& step : std::span(actor.ability->steps).subspan(from, to - from)) {
    const Powers now = powers();
    actor.powers = &now;
    if (piece != nullptr) actor.at = piece->at;
    Pieces touched;
    if (!meets(actor, step.when) || (!apply(actor, step, touched) && touched.empty())) return false;
    if (piece != nullptr && piece->text == actor.text) piece->spent.insert(actor.ability);
    if (!touched.empty()) actor.it = touched;
  }
  return true;
}

/// True if it did something to other things than cards.
bool PlainGame::apply(const Actor& actor, const Step& step, Pieces& touched) {
  if (step.effect == Effect::relocate) return relocate(step.model, actor.at);
  if (step.effect == Effect::create) return make(actor, step, nullptr, touched), false;
  const int number = amount(actor, step);
  const auto add_to = [&](int& value) { value = within_bounds(value + number); };
  const std::vector<int> players = sides(step.target.area.side, actor.seat);
  if (step.effect == Effect::draw) {
    for (const int seat : players) {
      for (int drawn = 0; drawn < number; ++drawn) touched.push_back(draw(seat));
    }
    std::erase(touched, nullptr);
    return false;
  }
  if (step.effect == Effect::energy || step.effect == Effect::max_energy) {
    for (const int seat : players) add_energy(actor.ability->trigger, step.effect, seat, number);
    return number != 0;
  }
  if (step.on_totals) {
    const std::vector<int> reached = places(step.target.area.place, actor.at, actor.it);
    for (const int at : reached) {
      for (const int seat : players) add_to(bonus_[seat][at]);
    }
    return number != 0 && !reached.empty();
  }
  for (Piece* piece : select(actor, step.target)) {
    if (step.effect == Effect::copy)
      make(actor, step, piece, touched);
    else if (change(actor, step, number, piece))
      touched.push_back(piece);
  }
  return false;
}

bool PlainGame::change(const Actor& actor, const Step& step, int number, Piece* piece) {
  const auto set_power = [&](int power) {
    if (power < piece->power && is_shielded(Deed::weaken, piece)) return false;
    return std::exchange(piece->power, within_bounds(power)) != within_bounds(power);
  };
  const auto set_cost = [&](int cost) {
    return std::exchange(piece->cost, std::clamp(cost, 0, 100)) != std::clamp(cost, 0, 100);
  };
  const auto set_text = [&](int text) {
    piece->spent.clear();
    piece->text = text;
    return true;
  };
  const auto take_away = [&](int zone, Trigger trigger) {
    if (piece->zone == zone || !has_room(zone, piece->seat) || is_shielded(Deed::destroy, piece))
      return false;
    send(piece, zone, piece->seat);
    announce(trigger, piece);
    return true;
  };
  switch (step.effect) {
    case Effect::add: return set_power(piece->power + number);
    case Effect::multiply: return set_power(piece->power + (number - 1) * power(actor, piece));
    case Effect::set: return set_power(number);
    case Effect::cost:
      return set_cost(std::max(piece->cost + number, std::min(piece->cost, step.minimum)));
    case Effect::set_cost: return set_cost(number);
    case Effect::move: return move(actor, step.to, piece);
    case Effect::destroy: return take_away(destroyed, Trigger::destroy);
    case Effect::discard:
      return (piece->zone == hand || piece->zone == deck) && take_away(discarded, Trigger::discard);
    case Effect::silence: return has_text({.has_ability = true}, piece->text) && set_text(no_card);
    case Effect::repeat: return piece->zone < hand && reveal(piece);
    case Effect::mimic: {
      const Pieces models = select(actor, step.model);
      return !models.empty() && has_text({.has_ability = true}, models[0]->text) &&
             models[0]->text != piece->text && set_text(models[0]->text);
    }
    default: {
      const int card = card_like(step.model);
      if (card == no_card) return false;
      piece->card = card;
      piece->power = set_.cards[card].power;
      piece->cost = set_.cards[card].cost;
      return set_text(card);
    }
  }
}

bool PlainGame::move(const Actor& actor, const Destination& to, Piece* piece) {
  const int from = piece->zone;
  const int seat = to.side ? sides(*to.side, actor.seat)[0] : piece->seat;
  std::vector<int> zones{to.zones == bit(Zone::hand) ? hand : deck};
  if (to.zones == on_table)
    zones = places(to.place, from < hand && to.place != Reach::here ? from : actor.at, actor.it);
  std::erase_if(zones, [&](int zone) {
    return (zone == from && seat == piece->seat) || !has_room(zone, seat);
  });
  if (zones.empty() || is_shielded(Deed::move, piece)) return false;
  send(piece, one_of(zones), seat);
  if (from < hand && piece->zone < hand)
    announce(Trigger::move, piece);
  else if (from == deck && piece->zone == hand)
    announce(Trigger::draw, piece);
  else
    arrive(piece);
  return true;
}

void PlainGame::add_energy(Trigger trigger, Effect effect, int seat, int number) {
  const auto add_to = [&](int& value) { value = within_bounds(value + number); };
  const bool is_now =
      std::set{Trigger::game_start, Trigger::turn_start, Trigger::next_turn}.contains(trigger);
  if (effect == Effect::max_energy) add_to(raise_[seat]);
  if (is_now || effect == Effect::energy) add_to(is_now ? energy[seat] : extra_[seat]);
}

void PlainGame::make_one(const Step& step, const Piece* original, int zone, int seat,
                         Pieces& made) {
  if (pieces_.size() == 250) return;
  const int card = original != nullptr ? original->card : card_like(step.model);
  if (card == no_card) return;
  Piece* piece = made.emplace_back(add(printed(card, zone, seat)));
  piece->created = true;
  if (original != nullptr)
    std::tie(piece->power, piece->cost, piece->text) =
        std::tie(original->power, original->cost, original->text);
  arrive(piece);
}

void PlainGame::make(const Actor& actor, const Step& step, const Piece* original, Pieces& made) {
  for (const int seat : sides(step.to.side.value_or(Side::friendly), actor.seat)) {
    for (int copy = 0; copy < step.amount; ++copy) {
      std::vector<int> zones{step.to.zones == bit(Zone::hand) ? hand : deck};
      if (step.to.zones == on_table) zones = places(step.to.place, actor.at, actor.it);
      std::erase_if(zones, [&](int zone) { return !has_room(zone, seat); });
      if (step.to.just_one && !zones.empty()) zones = {one_of(zones)};
      for (const int zone : zones) make_one(step, original, zone, seat, made);
    }
  }
}

bool PlainGame::relocate(const Selector& model, int location) {
  if (location == nowhere) return false;
  std::vector<int> others;
  for (int site = 0; site < std::ssize(set_.sites); ++site) {
    if (!set_.sites[site].is_token && std::ranges::count(sites, site) == 0) others.push_back(site);
  }
  if (!model.named && others.empty()) return false;
  const int site = model.named ? model.named->id : luck_.pick(others);
  return site != sites[location] && (show_site(location, site), true);
}

bool PlainGame::is_shielded(Deed deed, const Piece* piece) {
  const Powers now = powers();
  return forbids(deed, piece, &now);
}

int PlainGame::card_like(const Selector& model) {
  if (model.named) return model.named->id;
  std::vector<int> cards;
  for (int id = 0; id < std::ssize(set_.cards); ++id) {
    const Card& card = set_.cards[id];
    if (!card.is_token && model.cost.contains(card.cost) && model.power.contains(card.power) &&
        has_text(model, id))
      cards.push_back(id);
  }
  return cards.empty() ? no_card : luck_.pick(cards);
}

int PlainGame::one_of(const std::vector<int>& choices) {
  return choices.size() == 1 ? choices[0] : luck_.pick(choices);
}

void PlainGame::resolve_play(Piece* piece, int location) {
  const int seat = piece->seat;
  chain_ = 0;
  send(piece, location, seat);
  reveal(piece);
  finish();
  announce(Trigger::play, piece);
  finish();
  latest_[seat] = piece;
}

void PlainGame::play(int card, int location) {
  Piece* piece = copy_for(card, location);
  energy[mover] -= piece->price;
  ++plays_[mover];
  piece->played = turn;
  if (set_.rules.order == Order::simultaneous) {
    send(piece, waiting, mover);
    piece->at = location;
  } else {
    resolve_play(piece, location);
    make_offers();
  }
}

int PlainGame::leader() const { return set_.rules.order == Order::alternating ? 1 - turn % 2 : 0; }

void PlainGame::begin_turn() {
  ++turn;
  mover = leader();
  if (set_.rules.order != Order::simultaneous)
    first_ = mover;
  else if (turn > 1)
    first_ = 1 - first_;
  chain_ = 0;
  if (turn <= 3 && coming_[turn - 1] != no_card && sites[turn - 1] == no_card)
    show_site(turn - 1, coming_[turn - 1]);
  finish();
  for (const int seat : {first_, 1 - first_}) draw(seat);
  finish();
  announce(Trigger::turn_start);
  finish();
  for (int& own : energy) own = std::clamp(own, 0, 99);
  make_offers();
}

void PlainGame::end_turn() {
  if (std::exchange(mover, 1 - mover) == leader()) return;
  for (const int seat : {first_, 1 - first_}) {
    for (Piece* piece : Pieces(piles[seat][waiting])) resolve_play(piece, piece->at);
  }
  unspent_ = energy;
  chain_ = 0;
  announce(Trigger::turn_end);
  finish();
  if (turn == set_.rules.turns) {
    announce(Trigger::game_end);
    finish();
    mover = nowhere;
    return;
  }
  for (const int seat : {0, 1})
    energy[seat] = turn + 1 + raise_[seat] + std::exchange(extra_[seat], 0);
  plays_ = {};
  begin_turn();
}

}  // namespace ludex::test
