#pragma once

#include "games/velmar/rules/ongoing.h"

// The end of the game: ongoing abilities apply, then each location is won, then the game.
namespace ludex::velmar {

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

inline Resolution resolve(const CardSet& set, const Board& board) {
  return {powers_of(set, board).totals};
}

inline Resolution resolve(const CardSet& set, const Table& table) {
  return resolve(set, board_of(set, table));
}

}  // namespace ludex::velmar
