#include "games/velmar/rules.h"

#include <algorithm>
#include <utility>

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
void VelmarRules::fill_hand(Player& player) const {
  const auto rank = [&](CardId card) { return cost(card) << 8 | card; };
  while (std::ssize(player.hand) < player.resources.in_hand) {
    const CardId card = player.deck.pop_back();
    std::size_t place = player.hand.size();
    player.hand.push_back(card);
    for (; place > 0 && rank(player.hand[place - 1]) > rank(card); --place)
      player.hand[place] = player.hand[place - 1];
    player.hand[place] = card;
  }
}

VelmarRules::MoveList VelmarRules::moves(const State& state) const {
  const Player& player = state.players[*state.mover];
  MoveList list;
  list.push_back(end_turn);
  CardId previous = end_turn.card;
  for (const CardId card : player.hand) {
    if (!player.resources.can_play(cost(card))) break;
    if (std::exchange(previous, card) == card) continue;
    for (const Location location : locations) {
      if (has_room(state.table, location, *state.mover)) list.push_back({card, location});
    }
  }
  return list;
}

void VelmarRules::play(State& state, Play move) const {
  const Seat seat = *state.mover;
  if (move != end_turn) {
    state.players[seat].hand.remove(move.card);
    state.players[seat].resources.play(cost(move.card));
    state.table[move.location][seat].push_back(move.card);
  } else if (seat == lead(state.turn())) {
    state.mover = opponent(seat);
  } else if (state.turn() < set_.rules.turns) {
    begin_turn(state);
  } else {
    state.mover.reset();
  }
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
  while (!rival.hand.empty()) rival.deck.push_back(rival.hand.pop_back());
  for (Player& player : view.known.players) std::ranges::sort(player.deck);
  return view;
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
