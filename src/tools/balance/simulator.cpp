#include "tools/balance/simulator.h"

#include <fmt/core.h>

#include <bitset>
#include <nlohmann/json.hpp>

#include "games/velmar/bots/policies.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/learning/lesson.h"
#include "games/velmar/learning/shipped.h"
#include "text/phrases.h"

namespace ludex::balance {
namespace {

using velmar::VelmarRules;

constexpr std::size_t usual_events = 128;

/// The power that an event has added to the seat's lead.
int lead_from(const velmar::Event& event, Seat seat) {
  if (event.what != velmar::Happening::effect) return 0;
  const auto on_table = [&](const std::optional<velmar::Instance>& card) {
    if (!card || !is_in(card->zone, velmar::on_table)) return 0;
    return card->seat == seat ? card->power : -card->power;
  };
  if (event.after) return on_table(event.after) - on_table(event.before);
  return event.effect != velmar::Effect::add ? 0 : event.amount * (event.seat == seat ? 1 : -1);
}

void count_use(const CardSet& set, const Simulator::Game& game, Seat seat, CardId card, Use& use) {
  // A card may be held, played and fire many times, and counts once in each share.
  std::bitset<velmar::most_in_game> held;
  std::bitset<velmar::most_in_game> played;
  std::bitset<velmar::most_in_game> fired;
  const auto count_firing = [&](const velmar::Source& source, int lead) {
    if (source.is_site() || source.seat != seat || source.text != card) return;
    fired.set(source.card);
    use.added += lead;
  };
  for (const velmar::Event& event : game.events) {
    if (event.cause && event.what != velmar::Happening::shield)
      count_firing(event.cause->source, lead_from(event, seat));
    if (!event.after || event.after->seat != seat || event.after->card != card) continue;
    if (event.after->zone == velmar::Zone::hand) held.set(event.card);
    if (event.what != velmar::Happening::play) continue;
    played.set(event.card);
    ++use.plays;
    ++use.at[velmar::first_location(event.after->at)];
    use.turns += event.turn;
  }
  use.held += static_cast<int>((held | played).count());
  use.played += static_cast<int>(played.count());
  if (set[card].abilities.empty()) return;
  for (const velmar::Bonus& bonus : bonuses(set, game.end.board))
    count_firing(bonus.source, bonus.seat == seat ? bonus.amount : -bonus.amount);
  use.fired += static_cast<int>(fired.count());
  use.played_or_fired += static_cast<int>((played | fired).count());
}

bool takes_policy(const BotKind& kind) {
  return std::ranges::count(kind.settings, policy_setting.name, &Setting::name) > 0;
}

}  // namespace

bool shows_firing(const velmar::Card& card) {
  return std::ranges::any_of(card.abilities, [](const velmar::Ability& ability) {
    return ability.trigger != velmar::Trigger::ongoing || changes_power(ability.steps[0].effect);
  });
}

// Abilities and decks hold the cards' positions, so the set is read anew.
CardSet ordered_like(const CardSet& shuffled, const CardSet& model) {
  Json json = to_json(shuffled);
  std::ranges::stable_sort(json["cards"].get_ref<Json::array_t&>(), {}, [&](const Json& card) {
    return model.find(card["name"].get<std::string>()).value_or(velmar::no_card);
  });
  std::vector<Diagnostic> notes;
  CardSet ordered = velmar::read_card_set(ludex::to_text(json), notes).value();
  ordered.edition = model.edition;
  return ordered;
}

// A policy that has never met a card would misjudge just the card that is being measured. Its
// likeliest plays are stronger than drawn ones, and the figures are no noisier for them.
std::string usual_bot(const CardSet& set, const std::optional<CardSet>& old) {
  const auto fits = [](const CardSet& one) { return shipped_fit(one) == velmar::Fit::whole; };
  return fits(set) && (!old || fits(*old)) ? "learned:temperature=0" : "greedy";
}

Result<Simulator> Simulator::make(CardSet set, const BotSpec& bot) {
  const auto cards = std::ssize(set.deck_cards());
  const int size = set.rules.deck_size;
  const std::int64_t supply = cards * std::min(set.rules.copies.value_or(size), size);
  if (supply <= size) {
    return fail(fmt::format(
        "with {} and at most {} of each, {} deck of {} can be built, so there is nothing to "
        "compare; "
        "add cards, allow more copies or lower deck_size",
        counted(cards, "card"), supply / cards, supply < size ? "no" : "only one", size));
  }
  Simulator simulator(std::move(set), bot);
  Result<velmar::MakeBot> make_bot = velmar::prepare_bot(*simulator.rules_, bot);
  if (!make_bot) return Failure(make_bot.error());
  simulator.make_bot_ = std::move(*make_bot);
  const std::vector<BotKind> kinds = kinds_of(velmar::bot_makers());
  const BotKind& kind = kinds[find_kind(kinds, bot.kind).value()];
  if (takes_policy(kind))
    simulator.policy_ = velmar::Policies().of(simulator.set(), bot.policy).value();
  if (bot.kind == "learned" && simulator.rules_->plays_commute())
    simulator.temperature_ = static_cast<float>(settle(kind, bot)->settings.at("temperature"));
  return simulator;
}

Simulator::Simulator(CardSet set, BotSpec bot)
    : rules_(std::make_shared<VelmarRules>(std::move(set))), bot_(std::move(bot)) {
  for (const velmar::Card& card : rules_->set().cards) dice_.emplace_back(0, card.name);
}

// A file does not say at which costs and powers it was trained, so they are taken to be this set's.
bool Simulator::suits(const CardSet& edited) const {
  if (!policy_) return true;
  return std::ranges::equal(edited.cards, set().cards, velmar::is_within_slack) &&
         (bot_.policy || velmar::shipped_fit(edited) >= velmar::shipped_fit(set()));
}

Simulator Simulator::with_order(velmar::Order order) const {
  CardSet changed = set();
  changed.rules.order = order;
  return with_set(changed);
}

Deck Simulator::usual_deck(Rng rng) const {
  Deck deck = rules_->deal(rng).decks[first_seat];
  std::ranges::sort(deck);
  return deck;
}

bool Simulator::has_room_for(const Deck& deck, CardId card) const {
  if (set()[card].is_token) return false;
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

VelmarRules::Setup Simulator::deal(const PerSeat<Side>& sides) const {
  VelmarRules::Setup setup;
  for (const Seat seat : seats) {
    setup.decks[seat] = sides[seat].deck;
    sides[seat].luck.fork(0).shuffle(setup.decks[seat]);
  }
  Rng chance = sides[first_seat].luck.fork(2);
  rules_->deal_chance(setup, chance);
  // Such rules draw no seed, so hidden plays would always be shown in the same order. That changes
  // no game, but a policy could tell the seats apart by it.
  if (rules_->plays_commute()) setup.seed = chance.next();
  return setup;
}

Simulator::Game Simulator::play(const VelmarRules::Setup& setup, const PerSeat<Side>& sides,
                                bool keeps_events) const {
  const VelmarRules& rules = *rules_;
  Game game;
  velmar::Events* events = keeps_events ? &game.events : nullptr;
  if (keeps_events) game.events.reserve(usual_events);
  game.end = rules.start(setup, events);
  const PerSeat<Rng> luck{sides[first_seat].luck.fork(1), sides[second_seat].luck.fork(1)};
  if (temperature_) {
    while (const std::optional<Seat> seat = game.end.mover)
      rules.play(game.end, policy_->choose(rules, game.end, luck[*seat], *temperature_), events);
  } else {
    const std::array bots{make_bot_(luck[first_seat]), make_bot_(luck[second_seat])};
    while (const std::optional<Seat> seat = game.end.mover)
      rules.play(game.end, bots[*seat].choose(rules.view(game.end, *seat)), events);
  }
  game.score = 50 * rules.outcome(game.end).half_points(first_seat);
  return game;
}

double Simulator::play_pair(const Deck& deck, const Deck& rival, Rng luck, CardId watched,
                            Use* use) const {
  double score = 0;
  Game game;
  for (const Seat seat : seats) {
    PerSeat<Side> sides{{{rival, luck.fork(first_seat)}, {rival, luck.fork(second_seat)}}};
    sides[seat].deck = deck;
    // With equal decks the second game is the first again.
    if (seat == first_seat || deck != rival) game = play(deal(sides), sides, use != nullptr);
    if (use != nullptr) count_use(set(), game, seat, watched, *use);
    score += seat == first_seat ? game.score : 100 - game.score;
  }
  return score / 2;
}

}  // namespace ludex::balance
