#pragma once

#include "games/velmar/rules/instance.h"

namespace ludex::velmar {

/// Finds a card in a hand with no search. That works while the hand is regular: its cards differ,
/// are among the first 64 of the set, cost what is printed, and may go anywhere. Once it has been
/// otherwise, the hand must be read.
class HandIndex {
 public:
  static constexpr CardId most_cards = 64;

  [[nodiscard]] bool is_regular() const { return is_regular_; }
  /// A bit for each card of the set.
  [[nodiscard]] std::uint64_t held() const { return held_; }
  [[nodiscard]] Handle find(CardId card) const {
    return card < most_cards && (held_ >> card & 1) != 0 ? handles_[card] : nobody;
  }

  void add(CardId card, Handle handle) {
    if (card == no_card) return;
    if (card >= most_cards || (held_ >> card & 1) != 0) return give_up();
    held_ |= 1ULL << card;
    handles_[card] = handle;
  }
  void remove(CardId card) {
    if (card < most_cards) held_ &= ~(1ULL << card);
  }
  void give_up() { is_regular_ = false; }

 private:
  std::uint64_t held_ = 0;
  bool is_regular_ = true;
  std::array<Handle, most_cards> handles_;
};

}  // namespace ludex::velmar
