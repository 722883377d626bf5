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
