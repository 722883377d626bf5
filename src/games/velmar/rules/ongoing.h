#pragma once

#include <vector>

#include "games/velmar/rules/vantage.h"

// Ongoing abilities change nothing for good. What they do is worked out whenever it is asked for.
namespace ludex::velmar {

/// Power that one ability gives to a card, or to a row's total.
struct Bonus {
  Source source;
  const Ability* ability;
  Location location;
  Seat seat;
  Handle card;  ///< Nobody for the total.
  int amount;
};

Powers powers_of(const CardSet& set, const Board& board);

/// Every bonus that powers_of() counts, by the place of its source.
std::vector<Bonus> bonuses(const CardSet& set, const Board& board);

/// For any deed but a play.
bool is_forbidden(const CardSet& set, const Board& board, Deed deed, Handle card);

/// How many times the card's on-reveal abilities happen.
int reveals_of(const CardSet& set, const Board& board, Handle card);

/// Sets how many cards each seat may play, and the price and the barred places of each in its hand.
void update_offers(const CardSet& set, Board& board, std::optional<Seat> only = std::nullopt);

}  // namespace ludex::velmar
