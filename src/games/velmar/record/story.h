#pragma once

#include <span>

#include "games/velmar/rules/events.h"

namespace ludex::velmar {

/// A play, a site, some draws, or all that one ability did.
struct Sentence {
  std::string text;
  const Event* event;  ///< The first that it tells.
  std::size_t size;    ///< How many.
};

/// The viewer, if there is one, is "you".
std::vector<Sentence> tell(const CardSet& set, std::span<const Event> events,
                           std::optional<Seat> viewer);

}  // namespace ludex::velmar
