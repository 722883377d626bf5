#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/rng.h"
#include "games/velmar/cards/cards.h"
#include "text/diagnostic.h"

namespace ludex::velmar {

/// All that training has found, for no set in particular. A policy file holds it.
struct Knowledge {
  std::uint64_t games = 0;         ///< That it has learned from.
  std::vector<std::string> cards;  ///< The names in the set that it has met last.
  std::vector<std::string> words;  ///< Each has a row at the end of the weights.
  std::vector<float> weights;      ///< As network.h lays them out.

  static Knowledge none(Rng rng);
  /// Gives a row to each word of the set that has none yet.
  void meet(const CardSet& set, Rng rng);
  /// The names of the set's cards that it has not met last, or that do something new to it.
  [[nodiscard]] std::vector<std::string> strangers_in(const CardSet& set) const;
};

/// docs/learning.md has the format.
Result<Knowledge> read_knowledge(std::string_view bytes);
std::string to_bytes(const Knowledge& knowledge);
bool begins_as_knowledge(std::string_view head);

}  // namespace ludex::velmar
