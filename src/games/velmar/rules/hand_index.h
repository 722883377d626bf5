#pragma once

#include "games/velmar/rules/instance.h"

namespace ludex::velmar {

/// Finds a card in a hand with no search. That works while the hand is regular: its cards differ,
/// and are among the first 64 of the set. Otherwise the hand must be read.
class HandIndex {
 public:
  static constexpr CardId most_cards = 64;

  [[nodiscard]] bool is_regular() const { return is_regular_; }
  /// A bit for each card of the set.
  [[nodiscard]] std::uint64_t held() const { return held_; }
  [[nodiscard]] bool holds(CardId card) const {
    return card < most_cards && (held_ >> card & 1) != 0;
  }
  /// It must be held.
  Handle operator[](std::size_t card) const { return handles_[card]; }

  void add(CardId card, Handle handle) {
    if (card < most_cards && !holds(card)) [[likely]] {
      held_ |= 1ULL << card;
      handles_[card] = handle;
    } else if (card != no_card) {
      is_regular_ = false;
    }
  }
  void remove(CardId card) {
    if (card < most_cards) held_ &= ~(1ULL << card);
  }
  void clear() {
    held_ = 0;
    is_regular_ = true;
  }

 private:
  std::uint64_t held_ = 0;
  bool is_regular_ = true;
  std::array<Handle, most_cards> handles_;
};

}  // namespace ludex::velmar
