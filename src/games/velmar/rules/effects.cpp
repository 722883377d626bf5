#include "games/velmar/rules/resolver.h"

namespace ludex::velmar {
namespace {

std::int16_t bounded(int power) {
  return static_cast<std::int16_t>(std::clamp(power, -largest_power, largest_power));
}

/// A random one of the ids below `size` that `is_wanted` takes, or none.
CardId any_wanted(std::size_t size, Rng& luck, const auto& is_wanted) {
  FixedList<CardId, most_in_set> wanted;
  for (std::size_t id = 0; id < size; ++id) {
    if (is_wanted(static_cast<CardId>(id))) wanted.push_back(static_cast<CardId>(id));
  }
  return wanted.empty() ? no_card : luck.pick(wanted);
}

}  // namespace

bool Resolver::apply(const Step& step, const Vantage& vantage) {
  if (step.effect == Effect::create) return make_cards(step, vantage, nobody);
  if (step.effect == Effect::relocate) return relocate(step.model, vantage.source.at);
  const int amount = vantage.amount(step);
  bool did = false;
  if (is_for_players(step.effect)) {
    for (const Seat seat : {vantage.source.seat, opponent(vantage.source.seat)}) {
      if (vantage.is_on(step.target.area.side, seat)) did |= apply_to_player(step, amount, seat);
    }
  } else if (step.on_totals) {
    vantage.for_each_pile(step.target.area, [&](Zone zone, Seat seat) {
      did |= add_to_total(amount, static_cast<Location>(zone), seat);
    });
  } else if (step.target.whom == Whom::self) {
    did = apply_to_card(step, vantage, amount, vantage.source.card);
  } else {
    for (const Handle card : vantage.select(step.target))
      did |= apply_to_card(step, vantage, amount, card);
  }
  return did;
}

bool Resolver::apply_to_card(const Step& step, const Vantage& vantage, int amount, Handle card) {
  const Instance& instance = board_[card];
  switch (step.effect) {
    case Effect::add: return add_power(amount, card);
    case Effect::multiply: return add_power((amount - 1) * vantage.power(card), card);
    case Effect::set: return add_power(amount - instance.power, card);
    case Effect::cost:
      return set_cost(std::max(instance.cost + amount, std::min<int>(instance.cost, step.minimum)),
                      card);
    case Effect::set_cost: return set_cost(amount, card);
    case Effect::move: return move(step.to, vantage, card);
    case Effect::copy: return make_cards(step, vantage, card);
    case Effect::become: return become(step.model, card);
    case Effect::silence: return rewrite(step.effect, no_card, card);
    case Effect::mimic: {
      const Handles models = vantage.select(step.model);
      return !models.empty() && rewrite(step.effect, board_[models[0]].text, card);
    }
    case Effect::repeat:
      return is_in(instance.zone, on_table) && reveal(card) &&
             has_changed(step.effect, card, &instance);
    default: return take_away(step.effect, card);
  }
}

bool Resolver::apply_to_player(const Step& step, int amount, Seat seat) {
  if (step.effect == Effect::draw) {
    const int drawn = draw(seat, amount);
    const Pile& hand = board_.hand(seat);
    for (int back = drawn; back > 0; --back) touched_->push_back(hand[hand.size() - back]);
    return drawn > 0;
  }
  if (amount == 0) return false;
  const auto add = [&](int& energy) { energy = bounded(energy + amount); };
  Purse& purse = board_.purses[seat];
  if (step.effect == Effect::max_energy) add(purse.raise);
  if (opens_turn(running_->ability->trigger))
    add(purse.energy);
  else if (step.effect == Effect::energy)
    add(purse.extra);
  if (is_noted())
    note({.what = Happening::effect, .effect = step.effect, .seat = seat, .amount = amount});
  return true;
}

bool Resolver::add_to_total(int amount, Location location, Seat seat) {
  if (amount == 0) return false;
  board_.bonus[location][seat] = bounded(board_.bonus[location][seat] + amount);
  if (is_noted())
    note({.what = Happening::effect, .seat = seat, .location = location, .amount = amount});
  return true;
}

bool Resolver::add_power(int amount, Handle card) {
  const Instance before = board_[card];
  const std::int16_t power = bounded(before.power + amount);
  if (power == before.power || (amount < 0 && is_shielded(Deed::weaken, Effect::add, card)))
    return false;
  board_.set_power(card, power);
  return has_changed(Effect::add, card, &before);
}

bool Resolver::set_cost(int cost, Handle card) {
  const Instance before = board_[card];
  Instance after = before;
  after.price = after.cost = static_cast<std::uint8_t>(std::clamp(cost, 0, largest_cost));
  if (after.cost == before.cost) return false;
  board_.replace(set_, card, after);
  return has_changed(Effect::cost, card, &before);
}

bool Resolver::move(const Destination& to, const Vantage& vantage, Handle card) {
  const Instance before = board_[card];
  const bool was_on_table = is_in(before.zone, on_table);
  Seat seat = before.seat;
  if (to.side)
    seat = to.side == Side::friendly ? vantage.source.seat : opponent(vantage.source.seat);
  Zones options = to.zones;
  if (to.zones == on_table) {
    const bool is_from_card = was_on_table && to.place != Reach::here && to.place != Reach::there;
    options = is_from_card ? locations_in(to.place, before.at) : vantage.reach(to.place);
  }
  if (seat == before.seat) options &= ~bit(before.zone);
  options = with_room(options, seat);
  if (options == 0 || is_shielded(Deed::move, Effect::move, card)) return false;

  const Zone zone = first_zone(one_of(options));
  board_.send(card, zone, seat);
  has_changed(Effect::move, card, &before);
  if (was_on_table && is_in(zone, on_table))
    announce(Trigger::move, card);
  else if (before.zone == Zone::deck && zone == Zone::hand)
    announce(Trigger::draw, card);
  else
    arrive(card);
  return true;
}

/// For destroying and discarding.
bool Resolver::take_away(Effect effect, Handle card) {
  const Instance before = board_[card];
  const bool destroys = effect == Effect::destroy;
  const Zone zone = destroys ? Zone::destroyed : Zone::discarded;
  if (before.zone == zone || (!destroys && !is_in(before.zone, out_of_sight)) ||
      !board_.has_room(set_.rules, zone, before.seat) || is_shielded(Deed::destroy, effect, card))
    return false;
  board_.send(card, zone, before.seat);
  board_[card].listed = before.card;
  has_changed(effect, card, &before);
  announce(destroys ? Trigger::destroy : Trigger::discard, card);
  return true;
}

/// Copies of the original, or cards like the step's model if that is nobody.
bool Resolver::make_cards(const Step& step, const Vantage& vantage, Handle original) {
  const Destination& to = step.to;
  const Zones zones = to.zones == on_table ? vantage.reach(to.place) : to.zones;
  bool did = false;
  for (const Seat seat : {vantage.source.seat, opponent(vantage.source.seat)}) {
    if (!vantage.is_on(to.side.value_or(Side::friendly), seat)) continue;
    for (int copy = 0; copy < step.amount; ++copy) {
      const Zones open = with_room(zones, seat);
      for (Zones rest = to.just_one ? one_of(open) : open; rest != 0; rest &= rest - 1)
        did |= make_card(step, original, first_zone(rest), seat);
    }
  }
  return did;
}

bool Resolver::make_card(const Step& step, Handle original, Zone zone, Seat seat) {
  if (board_.size() == most_in_game) return false;
  const CardId id = original == nobody ? card_like(step.model) : board_[original].card;
  if (id == no_card) return false;
  Instance instance = instance_of(set_, id, zone, seat);
  instance.came = static_cast<std::uint8_t>(board_.turn);
  instance.created = true;
  if (original != nobody) {
    instance.power = board_[original].power;
    instance.cost = instance.price = board_[original].cost;
    instance = with_text(set_, instance, board_[original].text);
  }
  const bool is_known = original == nobody ? step.model.named.has_value()
                                           : !is_in(board_[original].zone, out_of_sight);
  if (!is_known) instance.listed = no_card;
  const Handle card = board_.add(set_, instance);
  has_changed(step.effect, card, nullptr);
  arrive(card);
  return true;
}

bool Resolver::become(const Selector& model, Handle card) {
  const CardId id = card_like(model);
  if (id == no_card) return false;
  const Instance before = board_[card];
  Instance instance = instance_of(set_, id, before.zone, before.seat);
  instance.at = before.at;
  instance.came = before.came;
  instance.played = before.played;
  instance.created = before.created;
  if (is_in(before.zone, out_of_sight)) instance.listed = before.listed;
  board_.replace(set_, card, instance);
  return has_changed(Effect::become, card, &before);
}

bool Resolver::rewrite(Effect effect, CardId text, Handle card) {
  const Instance before = board_[card];
  const auto is_blank = [&](CardId id) { return id == no_card || set_[id].abilities.empty(); };
  if (text == before.text || is_blank(effect == Effect::silence ? before.text : text)) return false;
  board_.replace(set_, card, with_text(set_, before, text));
  board_[card].spent = 0;
  return has_changed(effect, card, &before);
}

bool Resolver::relocate(const Selector& model, Zones at) {
  if (at == 0) return false;
  const CardId site =
      model.named ? model.named->id : any_wanted(set_.sites.size(), luck_, [&](CardId id) {
        return !set_.sites[id].is_token && std::ranges::count(board_.sites, id) == 0;
      });
  if (site == no_card || site == board_.sites[first_location(at)]) return false;
  show_site(first_location(at), site);
  return true;
}

[[gnu::always_inline]] inline bool Resolver::is_shielded(Deed deed, Effect effect, Handle card) {
  if (!board_.may_have(protects) || !is_forbidden(set_, board_, deed, card)) return false;
  note_card(Happening::shield, effect, card);
  return true;
}

/// Makes the card a part of the next step's "it", and is always true. A new one has no `before`.
[[gnu::always_inline]] inline bool Resolver::has_changed(Effect effect, Handle card,
                                                         const Instance* before) {
  touched_->push_back(card);
  if (is_noted())
    note({.what = Happening::effect,
          .effect = effect,
          .before = before == nullptr ? std::nullopt : std::optional(*before),
          .after = board_[card],
          .card = card});
  return true;
}

/// What follows when an ability has put a card on the table, or into a deck.
void Resolver::arrive(Handle card) {
  Instance& instance = board_[card];
  if (instance.zone == Zone::deck)
    board_.sink(card, luck_.below(board_.pile(Zone::deck, instance.seat).size()));
  if (!is_in(instance.zone, on_table)) return;
  instance.listed = instance.card;
  reveal(card);
}

CardId Resolver::card_like(const Selector& model) {
  if (model.named) return model.named->id;
  return any_wanted(set_.cards.size(), luck_, [&](CardId id) {
    const Card& card = set_[id];
    return !card.is_token && model.cost.contains(card.cost) && model.power.contains(card.power) &&
           has_wanted_text(set_, model, id);
  });
}

Zones Resolver::with_room(Zones zones, Seat seat) const {
  for (Zones rest = zones; rest != 0; rest &= rest - 1) {
    if (!board_.has_room(set_.rules, first_zone(rest), seat)) zones &= ~bit(first_zone(rest));
  }
  return zones;
}

/// By chance, if there is a choice.
Zones Resolver::one_of(Zones zones) {
  if (std::popcount(zones) < 2) return zones;
  for (std::uint32_t skipped = luck_.below(std::popcount(zones)); skipped > 0; --skipped)
    zones &= zones - 1;
  return bit(first_zone(zones));
}

}  // namespace ludex::velmar
