#pragma once

#include <bit>
#include <cstring>

#include "base/fixed_list.h"

// Lists of cards. They are short and of any length, so a loop's end is a branch that the processor
// guesses wrong. These functions work on a block of cards at once instead.
namespace ludex::velmar {

inline constexpr int most_in_game = 250;

/// Stands for one card of a game, wherever it goes.
using Handle = std::uint8_t;
inline constexpr Handle nobody = 255;

/// The newest card is last, and so is the top of a deck.
using Pile = FixedList<Handle, 63>;  // 64 bytes, though it holds no more than a deck

inline constexpr std::size_t pile_block = 16;

/// Cards from any piles, with room for append() to write past them.
using Handles = FixedList<Handle, most_in_game + pile_block>;

/// `pile` may be other Handles too.
[[gnu::always_inline]] inline void append(Handles& cards, const auto& pile) {
  const std::size_t before = cards.size();
  const std::size_t more = pile.size();
  std::memcpy(&cards[before], pile.begin(), pile_block);
  if (more > pile_block) [[unlikely]]
    std::memmove(&cards[before], pile.begin(), more);
  cards.resize(before + more);
}

/// Drops the others, and keeps the order.
[[gnu::always_inline]] inline void keep_if(Handles& cards, const auto& is_wanted) {
  std::size_t kept = 0;
  for (const Handle card : cards) {
    cards[kept] = card;
    kept += is_wanted(card) ? 1 : 0;
  }
  cards.resize(kept);
}

/// Eight cards in a word. It gives ones in the bytes before the card, which must be there.
inline std::uint64_t bytes_before(std::uint64_t cards, Handle card) {
  constexpr std::uint64_t ones = 0x0101010101010101;
  const std::uint64_t others = cards ^ card * ones;
  const std::uint64_t matches = (others - ones) & ~others & ones << 7;
  return (matches ^ (matches - 1)) >> 8;
}

inline bool fits_a_word(const Pile& pile) {
  return pile.size() <= 8 && std::endian::native == std::endian::little;
}

inline std::uint64_t word_of(const Pile& pile) {
  std::uint64_t cards = 0;
  std::memcpy(&cards, pile.begin(), sizeof(cards));
  return cards;
}

/// The card must be there.
inline int index_in(const Pile& pile, Handle card) {
  if (!fits_a_word(pile)) return static_cast<int>(std::ranges::find(pile, card) - pile.begin());
  return std::countr_one(bytes_before(word_of(pile), card)) / 8;
}

/// As Pile::remove().
[[gnu::always_inline]] inline void take_from(Pile& pile, Handle card) {
  if (!fits_a_word(pile)) [[unlikely]]
    return pile.remove(card);
  const std::uint64_t before = word_of(pile);
  const std::uint64_t after = before >> 8 ^ ((before ^ before >> 8) & bytes_before(before, card));
  pile.pop_back();
  std::memcpy(pile.begin(), &after, sizeof(after));
}

/// From a pile of at most two blocks.
inline Handle take_first(Pile& pile) {
  const Handle card = pile[0];
  pile.pop_back();
  std::memmove(pile.begin(), pile.begin() + 1, 2 * pile_block);
  return card;
}

}  // namespace ludex::velmar
