#pragma once

#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

struct ScheduledPlay {
  int turn;
  CardId card;
  Location location;
};

/// A player's plays in order. A deck that starts with the same cards in the same order allows them.
using Schedule = std::vector<ScheduledPlay>;

/// A way for the player to have played their side of the table, or the reason that there is none.
/// The table must decide the set's games. No row may have more cards than the set has spots.
tl::expected<Schedule, std::string> find_schedule(const CardSet& set, const Table& table,
                                                  Seat seat);

/// Whether there is such a way. It is quicker, since it looks for no reason.
bool is_reachable(const CardSet& set, const Table& table, Seat seat);

}  // namespace ludex::velmar
