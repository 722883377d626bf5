#include "games/velmar/rules/rules.h"

#include <utility>

namespace ludex::velmar {
namespace {

/// It cycles through the cards, or is a random choice if there are more than enough.
Deck default_deck(const std::vector<CardId>& cards, std::size_t size, Rng& rng) {
  Deck deck;
  if (cards.size() == size) {
    deck.resize(size);
    std::ranges::copy(cards, deck.begin());
  }
  for (std::size_t at = 0; deck.size() < size; at = at + 1 == cards.size() ? 0 : at + 1) {
    if (cards.size() <= size || rng.below(cards.size() - at) < size - deck.size())
      deck.push_back(cards[at]);
  }
  return deck;
}

}  // namespace

VelmarRules::VelmarRules(CardSet set, const PerSeat<std::optional<Deck>>& decks)
    : set_(std::move(set)), decks_(decks) {
  for (const Seat seat : seats) {
    for (std::size_t card = 0; card < set_.cards.size(); ++card)
      in_deck_[seat].push_back(instance_of(set_, static_cast<CardId>(card), Zone::deck, seat));
  }
  for (std::size_t card = 0; card < std::min<std::size_t>(set_.cards.size(), HandIndex::most_cards);
       ++card) {
    for (int energy = set_.cards[card].cost; energy <= most_energy; ++energy)
      affordable_[energy] |= 1ULL << card;
  }
}

Pile sorted_hand(const Board& board, Seat seat) {
  Pile hand = board.hand(seat);
  const auto rank = [&](Handle handle) {
    const Instance& card = board[handle];
    return std::tuple(card.price, card.card, -card.power);
  };
  // Equals keep their order, as copy_for() needs, and std::stable_sort() would allocate.
  for (Handle* next = hand.begin(); next != hand.end(); ++next)
    std::rotate(std::ranges::upper_bound(hand.begin(), next, rank(*next), {}, rank), next,
                next + 1);
  return hand;
}

Pile copies_of(const Board& board, Seat seat, CardId card) {
  Pile copies;
  for (const Handle held : sorted_hand(board, seat)) {
    if (board[held].card == card) copies.push_back(held);
  }
  return copies;
}

Handle copy_for(const Board& board, Seat seat, Play play) {
  const auto may_go = [&](Handle card) {
    return !is_in(zone_of(play.location), board[card].barred);
  };
  if (play.copy != 0) {
    const Pile copies = copies_of(board, seat, play.card);
    return play.copy < copies.size() && may_go(copies[play.copy]) ? copies[play.copy] : nobody;
  }
  if (const HandIndex& index = board.hand_index(seat); index.is_regular())
    return index.holds(play.card) && may_go(index[play.card]) ? index[play.card] : nobody;
  const auto rank = [&](Handle card) { return std::pair(board[card].price, -board[card].power); };
  Handle best = nobody;
  for (const Handle card : board.hand(seat)) {
    if (board[card].card == play.card && may_go(card) &&
        (best == nobody || rank(card) < rank(best)))
      best = card;
  }
  return best;
}

unsigned PlayList::spell_out(const Board& board, Seat seat, Zones open, std::uint64_t affordable,
                             Spelled& plays) {
  const int means = means_of(board.purses[seat]);
  const auto places_for = [&](Handle card) {
    return ~board[card].barred & -static_cast<int>(board[card].price <= means);
  };
  unsigned size = 0;
  const auto add = [&](CardId card, int places) {
    for (const Location location : locations) {
      plays[size] = {card, location};
      size += (places & open) >> location & 1;
    }
  };
  if (const HandIndex& index = board.hand_index(seat); index.is_regular()) {
    for (std::uint64_t rest = index.held() & (affordable | board.cheapened()); rest != 0;
         rest &= rest - 1)
      add(std::countr_zero(rest), places_for(index[std::countr_zero(rest)]));
    return size;
  }
  Pile hand = board.hand(seat);
  std::ranges::sort(hand, {}, [&](Handle card) { return board[card].card; });
  for (const Handle* next = hand.begin(); next != hand.end();) {
    const CardId card = board[*next].card;
    int places = 0;
    while (next != hand.end() && board[*next].card == card) places |= places_for(*next++);
    add(card, places);
  }
  return size;
}

Play play_of(const Board& board, Handle card, Location location) {
  const Instance& held = board[card];
  Play play{held.card, location};
  const Handle usual = copy_for(board, held.seat, play);
  if (usual != nobody && !is_alike(board[usual], held)) {
    const Pile copies = copies_of(board, held.seat, held.card);
    play.copy = static_cast<std::uint16_t>(std::ranges::find(copies, card) - copies.begin());
  }
  return play;
}

VelmarRules::Setup VelmarRules::deal(Rng& rng) const {
  Setup setup;
  if (set_.decks.empty()) setup.decks.fill(default_deck(deck_cards_, set_.rules.deck_size, rng));
  for (const Seat seat : seats) {
    if (decks_[seat])
      setup.decks[seat] = *decks_[seat];
    else if (!set_.decks.empty())
      setup.decks[seat] = rng.pick(set_.decks).cards;
    rng.shuffle(setup.decks[seat]);
  }
  deal_chance(setup, rng);
  return setup;
}

std::uint64_t VelmarRules::draw_chance(PerLocation<CardId>& sites, Rng& rng) const {
  if (table_decides_) return 0;
  const std::uint64_t seed = rng.next();
  for (CardId& site : sites) {
    while (site == no_card && !drawn_sites_.empty()) {
      const CardId drawn = rng.pick(drawn_sites_);
      if (std::ranges::count(sites, drawn) == 0) site = drawn;
    }
  }
  return seed;
}

VelmarRules::State VelmarRules::start(const Setup& setup, Events* events) const {
  State state;
  state.coming = setup.sites;
  Board& board = state.board;
  for (const Seat seat : seats) board.add_deck(in_deck_[seat], setup.decks[seat]);
  state.luck = Rng(setup.seed, "");
  if (is_simultaneous()) board.first = state.luck.pick(seats);
  Resolver resolver(set_, board, state.luck, events);
  resolver.announce(Trigger::game_start);
  resolver.finish();
  for (const Seat seat : {board.first, opponent(board.first)})
    resolver.draw(seat, set_.rules.starting_hand - static_cast<int>(board.hand(seat).size()));
  resolver.finish();
  begin_turn(state, events);
  return state;
}

void VelmarRules::begin_turn(State& state, Events* events) const {
  Board& board = state.board;
  state.mover = lead(++board.turn);
  if (!is_simultaneous())
    board.first = *state.mover;
  else if (board.turn > 1)
    board.first = opponent(board.first);

  Resolver resolver(set_, board, state.luck, events);
  if (board.turn <= std::ssize(locations)) {
    const Location location = locations[board.turn - 1];
    if (state.coming[location] != no_card && board.sites[location] == no_card)
      resolver.show_site(location, state.coming[location]);
    resolver.finish();
  }
  resolver.draw(board.first, 1);
  resolver.draw(opponent(board.first), 1);
  resolver.finish();
  resolver.announce(Trigger::turn_start);
  resolver.finish();
  for (const Seat seat : seats) {
    Purse& purse = board.purses[seat];
    purse.income = purse.energy = std::clamp(purse.energy, 0, most_energy);
  }
  if (board.may_have(rules_plays)) update_offers(set_, board);
}

void VelmarRules::show_plays(State& state, Events* events) const {
  Board& board = state.board;
  const std::size_t early = board.pile(Zone::waiting, board.first).size();
  const std::size_t all = early + board.pile(Zone::waiting, opponent(board.first)).size();
  for (std::size_t shown = 0; shown < all; ++shown) {
    const auto seat = static_cast<Seat>(board.first ^ (shown < early ? 0 : 1));
    resolve_play(state, board.show_next(seat), seat, events);
  }
}

void VelmarRules::finish_turn(State& state, Events* events) const {
  Board& board = state.board;
  if (is_simultaneous()) show_plays(state, events);
  for (Purse& purse : board.purses) purse.unspent = purse.energy;
  Resolver resolver(set_, board, state.luck, events);
  resolver.announce(Trigger::turn_end);
  resolver.finish();
  if (board.turn == set_.rules.turns) {
    resolver.announce(Trigger::game_end);
    resolver.finish();
    state.mover.reset();
    return;
  }
  for (Purse& purse : board.purses) {
    purse.energy = board.turn + 1 + purse.raise + std::exchange(purse.extra, 0);
    purse.plays = 0;
    purse.most_plays = Purse().most_plays;
  }
  begin_turn(state, events);
}

}  // namespace ludex::velmar
