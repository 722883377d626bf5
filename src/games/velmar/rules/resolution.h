#pragma once

#include <optional>
#include <vector>

#include "games/velmar/cards/cards.h"

// The end of the game: abilities apply, then each location is won, then the game.
namespace ludex::velmar {

/// Power that one ability gives to a card, or to a row's total.
struct Bonus {
  Spot source;
  Location location;
  Seat seat;
  std::optional<std::uint8_t> index;  ///< The card's in its row; none for the total.
  int amount;
};

enum class Decider { most_locations, power, tie };

constexpr std::string_view name_of(Decider decider) {
  return std::array{"locations", "power", "tie"}[static_cast<std::size_t>(decider)];
}

struct Resolution {
  PerLocation<PerSeat<int>> power{};

  [[nodiscard]] PerSeat<int> locations_won() const;
  [[nodiscard]] PerSeat<int> total_power() const;
  [[nodiscard]] Decider decider() const;
  [[nodiscard]] Outcome outcome() const;
};

Resolution resolve(const CardSet& set, const Table& table);

/// Every bonus that resolve() counts.
std::vector<Bonus> bonuses(const CardSet& set, const Table& table);

}  // namespace ludex::velmar
