#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// A bit for each card of a set.
using CardBits = std::array<std::uint64_t, 4>;

/// There must be that many.
inline CardId nth_card(const CardBits& cards, unsigned index) {
  for (std::size_t word = 0;; ++word) {
    for (std::uint64_t rest = cards[word]; rest != 0; rest &= rest - 1) {
      if (index-- == 0) return static_cast<CardId>(64 * word + std::countr_zero(rest));
    }
  }
}

/// The copies held of each card. Which card comes or goes is unpredictable, and this way neither
/// needs a search or a branch.
class Hand {
 public:
  bool operator==(const Hand&) const = default;

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] int copies(CardId card) const { return copies_[card]; }
  [[nodiscard]] const CardBits& held() const { return held_; }

  void add(CardId card) {
    ++copies_[card];
    held_[card / 64] |= 1ULL << card % 64;
    ++size_;
  }

  /// It must be there.
  void remove(CardId card) {
    held_[card / 64] ^= static_cast<std::uint64_t>(--copies_[card] == 0) << card % 64;
    --size_;
  }

 private:
  CardBits held_{};
  std::array<std::uint8_t, most_in_set> copies_{};
  std::uint8_t size_ = 0;
};

}  // namespace ludex::velmar
