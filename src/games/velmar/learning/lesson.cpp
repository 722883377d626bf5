#include "games/velmar/learning/lesson.h"

namespace ludex::velmar {
namespace {

/// Up to `most` either way, and small more often than large.
int nudge(int most, Rng& rng) {
  return static_cast<int>(rng.below(most + 1)) - static_cast<int>(rng.below(most + 1));
}

CardSet varied(CardSet set, Rng& rng) {
  const Order own = set.rules.order;
  set.rules.order = rng.pick(std::array{own, own, own, own, Order::simultaneous,
                                        Order::simultaneous, Order::fixed, Order::alternating});
  const std::uint32_t edits_in_ten = rng.pick(std::array{0, 0, 0, 2, 8});
  for (Card& card : set.cards) {
    if (rng.below(10) >= edits_in_ten) continue;
    card.cost = std::clamp(card.cost + nudge(cost_slack, rng) * static_cast<int>(rng.below(2)), 0,
                           largest_cost);
    card.power = std::clamp(card.power + nudge(power_slack, rng), -largest_printed_power,
                            largest_printed_power);
  }
  return set;
}

}  // namespace

Lesson::Lesson(const VelmarRules& rules, Rng& rng)
    : original_(rules), rules_(varied(rules.set(), rng)) {}

VelmarRules::Setup Lesson::deal(Rng& rng) const {
  VelmarRules::Setup setup = original_.deal(rng);
  if (rng.below(5) < 3) return setup;
  setup.decks.fill(random_deck(rng));
  if (rng.below(2) == 0) setup.decks[second_seat] = random_deck(rng);
  for (Deck& deck : setup.decks) rng.shuffle(deck);
  return setup;
}

/// It keeps to the limit on copies where the set has cards enough.
Deck Lesson::random_deck(Rng& rng) const {
  const Settings& rules = rules_.set().rules;
  const int copies = std::max(rules.copies.value_or(rules.deck_size),
                              (rules.deck_size - 1) / static_cast<int>(cards_.size()) + 1);
  Deck deck;
  while (std::ssize(deck) < rules.deck_size) {
    const CardId card = rng.pick(cards_);
    if (std::ranges::count(deck, card) < copies) deck.push_back(card);
  }
  return deck;
}

}  // namespace ludex::velmar
