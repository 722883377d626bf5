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

/// The powers at one moment, which are worked out only if they are needed.
class LazyPowers {
 public:
  LazyPowers(const CardSet& set, const Board& board) : set_(set), board_(board) {}

  /// For a Vantage. It is null if they are not read, or are the lasting ones.
  const Powers* get(bool are_read) {
    if (!are_read || !board_.may_have(adds_power | adds_power_late | multiplies_totals))
      return nullptr;
    if (!std::exchange(are_known_, true)) work_out();
    return &powers_;
  }

 private:
  [[gnu::noinline]] void work_out();

  const CardSet& set_;
  const Board& board_;
  bool are_known_ = false;
  Powers powers_;
};

/// Every bonus that powers_of() counts, by the place of its source.
std::vector<Bonus> bonuses(const CardSet& set, const Board& board);

/// For any deed but a play or a reveal.
bool is_forbidden(const CardSet& set, const Board& board, Deed deed, Handle card);

/// How many times the card's on-reveal abilities happen.
int reveals_of(const CardSet& set, const Board& board, Handle card);

/// The card or site whose ability keeps a card in a hand from the location, if any does.
std::optional<Source> forbidder_of(const CardSet& set, const Board& board, Handle card,
                                   Location location);

/// Sets how many cards each seat may play, and the price and the barred places of each in its hand.
void update_offers(const CardSet& set, Board& board, std::optional<Seat> only = std::nullopt);

}  // namespace ludex::velmar
