#include "games/velmar/rules/board.h"

#include <tuple>

namespace ludex::velmar {

bool Board::operator==(const Board& other) const {
  if (std::tie(turn, first, sites, bonus, purses) !=
      std::tie(other.turn, other.first, other.sites, other.bonus, other.purses))
    return false;
  const auto is_alike = [&](Handle ours, Handle theirs) {
    return (*this)[ours] == other[theirs] &&
           std::ranges::count(latest, ours) == std::ranges::count(other.latest, theirs);
  };
  for (std::size_t zone = 0; zone < pool_.piles.size(); ++zone) {
    for (const Seat seat : seats) {
      if (!std::ranges::equal(pool_.piles[zone][seat], other.pool_.piles[zone][seat], is_alike))
        return false;
    }
  }
  return true;
}

Handle Board::add(const CardSet& set, const Instance& instance) {
  const auto card = static_cast<Handle>(pool_.size++);
  own_pile(instance).push_back(card);
  taken_[instance.seat] += spot_of(instance);
  enter(set, card, instance);
  return card;
}

void Board::add_deck(std::span<const Instance> printed, const Deck& deck) {
  Pile& pile = own_pile(printed[0]);
  const std::size_t bottom = pool_.size;
  const std::size_t size = deck.size();
  Zones watched_from = 0;
  for (std::size_t index = 0; index < size; ++index) {
    const Instance& instance = printed[deck[size - 1 - index]];
    watched_from |= instance.watches_from;
    pool_.cards[bottom + index] = instance;
    pile[index] = static_cast<Handle>(bottom + index);
  }
  pile.resize(size);
  pool_.size = static_cast<int>(bottom + size);
  if (!is_in(Zone::deck, watched_from)) return;
  for (const Handle card : pile) note_watcher(card, Zone::deck);
}

void Board::replace(const CardSet& set, Handle card, const Instance& other) {
  if (other.zone == Zone::hand) pool_.indexes[other.seat].remove((*this)[card].card);
  power_in(other) -= (*this)[card].power;
  enter(set, card, other);
  if (other.zone == Zone::hand) mend_index(other.seat);
}

void Board::uncover(Handle card, const Instance& printed) {
  const Zone zone = (*this)[card].zone;
  (*this)[card] = printed;
  (*this)[card].zone = zone;
  if (zone == Zone::hand) pool_.indexes[printed.seat].add(printed.card, card);
  if (is_in(zone, printed.watches_from)) note_watcher(card, zone);
}

void Board::enter(const CardSet& set, Handle card, const Instance& instance) {
  (*this)[card] = instance;
  power_in(instance) += instance.power;
  if (instance.card != no_card) note_offer(instance, set[instance.card].cost);
  if (instance.zone == Zone::hand) pool_.indexes[instance.seat].add(instance.card, card);
  note_watcher(card, instance.zone);
}

void Board::note_offer(const Instance& card, int usual_cost) {
  const std::uint64_t mark = 1ULL << card.card % HandIndex::most_cards;
  if (std::min(card.price, card.cost) < usual_cost) cheapened_ |= mark;
  if (std::max(card.price, card.cost) > usual_cost || card.barred != 0) hindered_ |= mark;
}

void Board::set_price(Handle card, int price) {
  Instance& instance = (*this)[card];
  instance.price = static_cast<std::uint8_t>(price);
  note_offer(instance, instance.cost);
}

void Board::bar(Handle card, Zones places) {
  Instance& instance = (*this)[card];
  instance.barred |= places;
  note_offer(instance, instance.cost);
}

void Board::put_site(const CardSet& set, Location location, CardId site) {
  sites[location] = site;
  site_traits_[location] = set.sites[site].abilities.traits();
  traits_ |= site_traits_[location];
}

void Board::send(Handle card, Zone zone, Seat seat) {
  Instance& instance = (*this)[card];
  const Instance before = instance;
  if (before.zone == Zone::hand)
    take_from_hand(card, before.seat);
  else
    take_from(own_pile(before), card);
  taken_[before.seat] -= spot_of(before);
  power_in(before) -= before.power;

  instance.seat = seat;
  put(card, zone, zone == Zone::destroyed ? before.at : bit(zone) & on_table, seat);
  taken_[seat] += spot_of(instance);
  power_in(instance) += instance.power;
  if (is_in(zone, on_table) && is_in(before.zone, on_table)) instance.came = before.came;
  if (zone == Zone::hand) pool_.indexes[seat].add(instance.card, card);
}

void Board::hide_from(Seat seat) {
  const auto hide = [&](Zone zone, Seat owner) {
    const Instance secret = secret_card(zone, owner);
    for (const Handle card : pile(zone, owner)) (*this)[card] = secret;
  };
  hide(Zone::hand, opponent(seat));
  pool_.indexes[opponent(seat)].clear();
  for (const Seat owner : seats) hide(Zone::deck, owner);
  for (Handle& card : latest) {
    if (card != nobody && (*this)[card].card == no_card) card = nobody;
  }
}

void Board::index_anew(Seat seat) {
  pool_.indexes[seat].clear();
  for (const Handle card : hand(seat)) pool_.indexes[seat].add((*this)[card].card, card);
}

Board board_of(const CardSet& set, const Table& table) {
  Board board;
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      for (const CardId card : table[location][seat])
        board.add(set, instance_of(set, card, zone_of(location), seat));
    }
  }
  return board;
}

Table table_of(const Board& board) {
  Table table;
  for (const Location location : locations) {
    for (const Seat seat : seats) {
      for (const Handle card : board.row(location, seat))
        table[location][seat].push_back(board[card].card);
    }
  }
  return table;
}

Board preview(Board board) {
  for (const Seat seat : seats) {
    while (!board.pile(Zone::waiting, seat).empty()) board.show_next(seat);
  }
  return board;
}

}  // namespace ludex::velmar
