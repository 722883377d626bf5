#include "tools/balance/simulator.h"

#include <fmt/core.h>

#include "text/phrases.h"

namespace ludex::balance {
namespace {

using velmar::VelmarRules;

void count_abilities(const CardSet& set, const velmar::Table& table,
                     const Simulator::Watch& watch) {
  std::optional<velmar::Spot> last_source;
  for (const velmar::Bonus& bonus : bonuses(set, table)) {
    const velmar::Spot source = bonus.source;
    if (source.seat != watch.seat ||
        table[source.location][source.seat][source.index] != watch.card)
      continue;
    watch.use.fired += std::exchange(last_source, source) != source ? 1 : 0;
    watch.use.added += bonus.seat == watch.seat ? bonus.amount : -bonus.amount;
  }
}

}  // namespace

CardSet ordered_like(CardSet shuffled, const CardSet& model) {
  std::ranges::stable_sort(shuffled.cards, {}, [&](const velmar::Card& card) {
    return model.find(card.name).value_or(velmar::most_in_set);
  });
  return shuffled;
}

Result<Simulator> Simulator::make(CardSet set, const BotSpec& bot) {
  const auto cards = std::ssize(set.cards);
  const int size = set.rules.deck_size;
  const std::int64_t supply = cards * std::min(set.rules.copies.value_or(size), size);
  if (supply <= size) {
    return fail(fmt::format(
        "with {} and at most {} of each, {} deck of {} can be built, so there is nothing to "
        "compare; "
        "add cards, allow more copies or lower deck_size",
        counted(cards, "card"), supply / cards, supply < size ? "no" : "only one", size));
  }
  return prepare_bot(velmar::bot_makers(), bot).map([&](MakeBot make_bot) {
    return Simulator(std::move(set), std::move(make_bot));
  });
}

Simulator Simulator::with_order(velmar::Order order) const {
  CardSet changed = set();
  changed.rules.order = order;
  return {changed, make_bot_};
}

Deck Simulator::usual_deck(Rng rng) const {
  Deck deck = rules_.deal(rng)[first_seat];
  std::ranges::sort(deck);
  return deck;
}

bool Simulator::has_room_for(const Deck& deck, CardId card) const {
  return !set().rules.copies || std::ranges::count(deck, card) < *set().rules.copies;
}

// Each card rolls for each slot by its name, so adding or reordering cards changes few draws.
Deck Simulator::filled(Deck deck, Rng& rng) const {
  while (std::ssize(deck) < set().rules.deck_size) {
    const std::uint64_t slot = rng.next();
    std::pair<std::uint64_t, CardId> best{};
    for (std::size_t card = 0; card < dice_.size(); ++card) {
      const std::pair roll{dice_[card].fork(slot).next(), static_cast<CardId>(card)};
      if (roll >= best && has_room_for(deck, card)) best = roll;
    }
    deck.push_back(best.second);
  }
  return deck;
}

double Simulator::play(const PerSeat<Side>& sides, const Watch* watch) const {
  VelmarRules::Setup setup;
  PerSeat<TypedBot<VelmarRules>> bots;
  for (const Seat seat : seats) {
    setup[seat] = sides[seat].deck;
    sides[seat].luck.fork(0).shuffle(setup[seat]);
    bots[seat] = make_bot_(rules_, sides[seat].luck.fork(1));
  }
  VelmarRules::State state = rules_.start(setup);
  while (const std::optional<Seat> seat = state.mover) {
    const velmar::Play move = bots[*seat].choose(rules_.view(state, *seat));
    if (watch != nullptr && *seat == watch->seat && move.card == watch->card) {
      ++watch->use.held;
      ++watch->use.played;
      ++watch->use.at[move.location];
      watch->use.turns += state.turn();
    }
    rules_.play(state, move);
  }
  if (watch != nullptr) {
    watch->use.held += state.players[watch->seat].hand.copies(watch->card);
    if (set()[watch->card].ability) count_abilities(set(), state.table, *watch);
  }
  return 50 * rules_.outcome(state).half_points(first_seat);
}

double Simulator::play_pair(const Deck& deck, const Deck& rival, Rng luck, CardId watched,
                            Use* use) const {
  double score = 0;
  for (const Seat seat : seats) {
    PerSeat<Side> sides{{{rival, luck.fork(first_seat)}, {rival, luck.fork(second_seat)}}};
    sides[seat].deck = deck;
    const std::optional<Watch> watch =
        use != nullptr ? std::optional(Watch{seat, watched, *use}) : std::nullopt;
    const double first = play(sides, watch ? &*watch : nullptr);
    score += seat == first_seat ? first : 100 - first;
  }
  return score / 2;
}

}  // namespace ludex::balance
