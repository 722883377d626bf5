#pragma once

#include "game/state.h"
#include "games/velmar/rules/board.h"

namespace ludex::velmar {

/// A card played at a location, or the end of the player's turn, which is action 0.
struct Play {
  /// More than any set has actions. A play of a chosen copy is numbered in multiples of it.
  static constexpr Action per_copy = 1024;

  constexpr Play() = default;
  constexpr Play(CardId played, Location place, std::uint16_t chosen = 0)
      : card(played), location(place), copy(chosen) {}
  constexpr explicit Play(Action action)
      : card(action == 0 ? no_card : static_cast<CardId>((action - 1) % per_copy / 3)),
        location(action == 0 ? left : locations[(action - 1) % per_copy % 3]),
        copy(static_cast<std::uint16_t>(action / per_copy)) {}
  constexpr explicit operator Action() const {
    return card == no_card ? 0 : 1 + 3 * card + location + per_copy * copy;
  }

  bool operator==(const Play&) const = default;

  CardId card;
  Location location;
  /// An index of copies_of(), or 0 for the first that may go there. No list of moves has another.
  std::uint16_t copy;  // four bytes are quicker to pass than three
};
inline constexpr Play end_turn{no_card, left};

/// What the seat can pay for one more card. It is negative if no more may be played.
inline int means_of(const Purse& purse) {
  return purse.plays < purse.most_plays ? purse.energy : -1;
}

/// Those in the hand: the cheapest first, then the strongest, and then the oldest.
Pile copies_of(const Board& board, Seat seat, CardId card);

/// The play that takes this card of a hand, or one that is just like it.
Play play_of(const Board& board, Handle card, Location location);

/// copy_for() of a play that has a copy of its own.
Handle chosen_copy(const Board& board, Seat seat, Play play);

/// The card in the hand that a play takes, or nobody.
inline Handle copy_for(const Board& board, Seat seat, Play play) {
  if (const HandIndex& index = board.hand_index(seat); index.is_regular())
    return index.find(play.card);
  if (play.copy != 0) return chosen_copy(board, seat, play);
  const auto rank = [&](Handle card) { return std::pair(board[card].price, -board[card].power); };
  Handle best = nobody;
  for (const Handle card : board.hand(seat)) {
    if (board[card].card == play.card && !is_in(zone_of(play.location), board[card].barred) &&
        (best == nobody || rank(card) < rank(best)))
      best = card;
  }
  return best;
}

/// Whether the seat may make the play, if the location has room.
inline bool is_offered(const Board& board, Seat seat, Play play) {
  const Handle card = copy_for(board, seat, play);
  return card != nobody && board[card].price <= means_of(board.purses[seat]);
}

/// Ending the turn, and then each playable card at each open location, in the order of the set. It
/// is not spelled out, since a random game wants only one move of it.
class PlayList {
 public:
  /// `affordable` has a bit for each of the first cards whose printed cost the seat's energy pays.
  PlayList(const Settings& rules, const Board& board, Seat seat, std::uint64_t affordable) {
    unsigned places = 0;
    for (const Location location : locations) {
      open_[places] = location;
      places += board.free_spots(rules, location, seat) > 0 ? 1 : 0;
    }
    places_ = places;
    const HandIndex& index = board.hand_index(seat);
    if (index.is_regular() && means_of(board.purses[seat]) >= 0) {
      cards_[0] = index.held() & affordable;
      pairs_ = count_bits(cards_[0]) * places;
    } else {
      read_hand(board, seat);
    }
  }

  [[nodiscard]] std::size_t size() const { return 1 + pairs_ - skipped_.size(); }
  Play operator[](std::size_t index) const {
    if (index-- == 0) return end_turn;
    for (const std::size_t skipped : skipped_) index += index >= skipped ? 1 : 0;
    return pair(static_cast<unsigned>(index));
  }

 private:
  /// Without the instruction, std::popcount() is a call that takes longer than this.
  static unsigned count_bits(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
  }

  [[gnu::noinline]] void read_hand(const Board& board, Seat seat) {
    const int means = means_of(board.purses[seat]);
    Zones barred = 0;
    for (const Handle handle : board.hand(seat)) {
      const Instance& card = board[handle];
      cards_[card.card / 64] |= static_cast<std::uint64_t>(card.price <= means) << card.card % 64;
      barred |= card.barred;
    }
    for (const std::uint64_t word : cards_) pairs_ += word == 0 ? 0 : count_bits(word) * places_;
    for (unsigned index = 0; barred != 0 && index < pairs_; ++index) {
      if (!is_offered(board, seat, pair(index))) skipped_.push_back(index);
    }
  }

  [[nodiscard]] Play pair(unsigned index) const {
    for (unsigned word = 0, before = index / places_;; ++word) {
      for (std::uint64_t rest = cards_[word]; rest != 0; rest &= rest - 1) {
        if (before-- == 0)
          return {static_cast<CardId>(64 * word + std::countr_zero(rest)), open_[index % places_]};
      }
    }
  }

  std::array<std::uint64_t, 4> cards_{};  // a bit for each of the set
  PerLocation<Location> open_{};
  unsigned places_ = 0;
  unsigned pairs_ = 0;
  FixedList<std::uint8_t, 3 * most_in_hand> skipped_;  // the pairs that are forbidden
};

}  // namespace ludex::velmar
