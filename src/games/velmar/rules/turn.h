#pragma once

#include <algorithm>

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// What a player has to play with, whichever cards they are. These are the rules of a turn.
struct Resources {
  int turn = 0;
  int energy = 0;
  int in_hand = 0;
  int in_deck = 0;

  bool operator==(const Resources&) const = default;

  /// Before the first turn, with the starting hand drawn.
  static constexpr Resources dealt(const Settings& rules) {
    const int hand = std::min(rules.starting_hand, rules.deck_size);
    return {.in_hand = hand, .in_deck = rules.deck_size - hand};
  }

  /// Unspent energy is lost. The player draws a card, if there is one and room for it.
  constexpr void begin_turn(const Settings& rules) {
    energy = ++turn;
    if (in_deck > 0 && in_hand < rules.hand_limit) {
      --in_deck;
      ++in_hand;
    }
  }

  [[nodiscard]] constexpr bool can_play(int cost) const { return in_hand > 0 && cost <= energy; }

  constexpr void play(int cost) {
    energy -= cost;
    --in_hand;
  }
};

}  // namespace ludex::velmar
