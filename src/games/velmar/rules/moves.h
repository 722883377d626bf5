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

inline bool may_play(const Purse& purse) { return purse.plays < purse.most_plays; }

/// What the seat can pay for one more card. It is negative if no more may be played.
inline int means_of(const Purse& purse) { return may_play(purse) ? purse.energy : -1; }

/// Those in the hand: the cheapest first, then the strongest, and then the oldest.
Pile copies_of(const Board& board, Seat seat, CardId card);

/// The play that takes this card of a hand, or one that is just like it.
Play play_of(const Board& board, Handle card, Location location);

/// The card in the hand that a play takes, or nobody.
Handle copy_for(const Board& board, Seat seat, Play play);

/// The same for a play that is offered, which is quicker.
inline Handle offered_copy(const Board& board, Seat seat, Play play) {
  const HandIndex& index = board.hand_index(seat);
  if (index.is_regular()) [[likely]]
    return index[play.card];
  return copy_for(board, seat, {play.card, play.location, play.copy});
}

/// Whether the seat may make the play, if the location has room.
inline bool is_offered(const Board& board, Seat seat, Play play) {
  const Handle card = copy_for(board, seat, play);
  return card != nobody && board[card].price <= means_of(board.purses[seat]);
}

/// Ending the turn, and then each playable card at each open location, in the order of the set. It
/// is seldom spelled out, since a random game wants only one move of it.
class PlayList {
 public:
  /// `affordable` has a bit for each of the first cards whose printed cost the seat's energy pays.
  [[gnu::always_inline]] PlayList(const Settings& rules, const Board& board, Seat seat,
                                  std::uint64_t affordable) {
    const HandIndex& index = board.hand_index(seat);
    if (!board.offers_as_printed(seat, affordable)) [[unlikely]] {
      plays_ = spell_out(board, seat, board.open_places(rules, seat), affordable, spelled_);
    } else if ((index.held() & affordable) != 0 && may_play(board.purses[seat])) {
      cards_ = index.held() & affordable;
      open_ = &places_in[board.open_places(rules, seat)];
      plays_ = count_bits(cards_) * open_->size;
    }
  }

  [[nodiscard]] std::size_t size() const { return 1 + plays_; }
  [[gnu::always_inline]] Play operator[](std::size_t index) const {
    if (index == 0) return end_turn;
    const auto play = static_cast<unsigned>(index - 1);
    if (cards_ == 0) return spelled_[play];
    const unsigned card = play * open_->share >> 7;
    return {nth_bit(cards_, card), open_->list[play - card * open_->size]};
  }

 private:
  struct Places {
    PerLocation<Location> list;
    std::uint8_t size;
    unsigned share;  // 128 / size, rounded up, since a division takes long
  };
  using Spelled = std::array<Play, 3 * most_in_hand>;

  static constexpr std::array<Places, on_table + 1> places_in = [] {
    std::array<Places, on_table + 1> all{};
    for (Zones zones = 0; zones <= on_table; ++zones) {
      for (Zones rest = zones; rest != 0; rest &= rest - 1)
        all[zones].list[all[zones].size++] = first_location(rest);
      if (zones != 0) all[zones].share = 1 + 127 / all[zones].size;
    }
    return all;
  }();

  /// Without the instruction, std::popcount() is a call that takes longer than this.
  static unsigned count_bits(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555555555555555;
    bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
    return ((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56;
  }

  static CardId nth_bit(std::uint64_t bits, unsigned skipped) {
    std::array<std::uint64_t, 5> rests;  // so many take no branch
    for (std::uint64_t& rest : rests) rest = std::exchange(bits, bits & (bits - 1));
    if (skipped < rests.size()) [[likely]]
      return static_cast<CardId>(std::countr_zero(rests[skipped]));
    for (; skipped > rests.size(); --skipped) bits &= bits - 1;
    return static_cast<CardId>(std::countr_zero(bits));
  }

  /// Gives how many there are.
  [[gnu::noinline]] static unsigned spell_out(const Board& board, Seat seat, Zones open,
                                              std::uint64_t affordable, Spelled& plays);

  const Places* open_ = nullptr;
  unsigned plays_ = 0;
  std::uint64_t cards_ = 0;  // a bit for each of the set, unless the plays are spelled out
  Spelled spelled_;
};

}  // namespace ludex::velmar
