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
  for (std::size_t zone = 0; zone < piles_.size(); ++zone) {
    for (const Seat seat : seats) {
      if (!std::ranges::equal(piles_[zone][seat], other.piles_[zone][seat], is_alike)) return false;
    }
  }
  return true;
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
    for (const Handle card : Pile(board.pile(Zone::waiting, seat)))
      board.send(card, first_zone(board[card].at), seat);
  }
  return board;
}

}  // namespace ludex::velmar
