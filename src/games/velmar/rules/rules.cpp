#include "games/velmar/rules/rules.h"

#include <algorithm>

namespace ludex::velmar {
namespace {

/// It cycles through the set, or is a random choice from a larger one.
Deck default_deck(const CardSet& set, Rng& rng) {
  Deck deck;
  const std::size_t size = set.rules.deck_size;
  const std::size_t cards = set.cards.size();
  for (std::size_t card = 0; deck.size() < size; card = card + 1 == cards ? 0 : card + 1) {
    if (cards <= size || rng.below(cards - card) < size - deck.size())
      deck.push_back(static_cast<CardId>(card));
  }
  return deck;
}

}  // namespace

VelmarRules::VelmarRules(CardSet set, const PerSeat<std::optional<Deck>>& decks)
    : set_(std::move(set)), decks_(decks) {
  std::ranges::transform(set_.cards, costs_.begin(), &Card::cost);
  for (std::size_t card = 0; card < set_.cards.size(); ++card) {
    for (int energy = 0; energy <= most_turns; ++energy) {
      if (Resources{.energy = energy, .in_hand = 1}.can_play(costs_[card]))
        affordable_[energy][card / 64] |= 1ULL << card % 64;
    }
  }
}

FixedList<CardId, most_in_hand> VelmarRules::cards_in(const Hand& hand) const {
  FixedList<CardId, most_in_hand> cards;
  for (std::size_t word = 0; word < words_; ++word) {
    for (std::uint64_t rest = hand.held()[word]; rest != 0; rest &= rest - 1) {
      const auto card = static_cast<CardId>(64 * word + std::countr_zero(rest));
      for (int copy = 0; copy < hand.copies(card); ++copy) cards.push_back(card);
    }
  }
  std::ranges::sort(cards, {}, [&](CardId card) { return cost(card) << 8 | card; });
  return cards;
}

VelmarRules::Setup VelmarRules::deal(Rng& rng) const {
  const Deck usual = default_deck(set_, rng);
  Setup setup{decks_[first_seat].value_or(usual), decks_[second_seat].value_or(usual)};
  for (Deck& deck : setup) rng.shuffle(deck);
  return setup;
}

VelmarRules::State VelmarRules::start(const Setup& setup) const {
  State state;
  for (const Seat seat : seats) {
    Player& player = state.players[seat];
    player.deck = setup[seat];
    std::ranges::reverse(player.deck);
    player.resources = Resources::dealt(set_.rules);
  }
  begin_turn(state);
  return state;
}

void VelmarRules::begin_turn(State& state) const {
  for (const Seat seat : seats) {
    state.players[seat].resources.begin_turn(set_.rules);
    fill_hand(state.players[seat]);
    for (const Location location : locations)
      state.settled[location][seat] = static_cast<std::uint8_t>(state.table[location][seat].size());
  }
  state.mover = lead(state.turn());
}

/// Draws until the hand is as large as the rules of the turn say.
void VelmarRules::fill_hand(Player& player) {
  while (std::ssize(player.hand) < player.resources.in_hand)
    player.hand.add(player.deck.pop_back());
}

VelmarRules::View VelmarRules::view(const State& state, Seat seat) const {
  View view{state, seat};
  const Seat other = opponent(seat);
  Player& rival = view.known.players[other];
  if (set_.rules.order == Order::simultaneous && state.mover) {
    for (const Location location : locations) {
      for (Row& row = view.known.table[location][other];
           row.size() > state.settled[location][other]; ++rival.resources.in_hand) {
        rival.deck.push_back(row.pop_back());
      }
    }
    rival.resources.energy = state.turn();
  }
  for (const CardId card : cards_in(rival.hand)) rival.deck.push_back(card);
  rival.hand = {};
  for (Player& player : view.known.players) std::ranges::sort(player.deck);
  return view;
}

bool VelmarRules::hides_moves(const State& state) const {
  if (set_.rules.order != Order::simultaneous || !state.mover) return false;
  return state.mover != first_seat || std::ranges::any_of(locations, [&](Location location) {
           return state.table[location][first_seat].size() > state.settled[location][first_seat];
         });
}

VelmarRules::Setup VelmarRules::concealed(Setup setup, std::span<const Action> moves) const {
  State state = start(setup);
  PerSeat<CardId*> unplayed{setup[first_seat].begin(), setup[second_seat].begin()};
  for (const Action action : moves) {
    const Play move(action);
    if (const Seat seat = *state.mover; move != end_turn) {
      std::iter_swap(unplayed[seat], std::find(unplayed[seat], setup[seat].end(), move.card));
      ++unplayed[seat];
    }
    play(state, move);
  }
  for (const Seat seat : seats) std::sort(unplayed[seat], setup[seat].end());
  return setup;
}

VelmarRules::State VelmarRules::sample_cards(const View& view, Rng& rng) const {
  State state = view.known;
  for (Player& player : state.players) {
    rng.shuffle(player.deck);
    fill_hand(player);
  }
  if (set_.rules.order == Order::simultaneous) state.mover = lead(state.turn());
  return state;
}

VelmarRules::State VelmarRules::sample(const View& view, Rng& rng) const {
  State state = sample_cards(view, rng);
  while (state.mover != view.seat) play(state, rng.pick(moves(state)));
  return state;
}

}  // namespace ludex::velmar
