#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/fixed_list.h"
#include "base/outcome.h"

namespace ludex::velmar {

inline constexpr std::string_view game_name = "velmar";

constexpr std::string_view player_name(Seat seat) {
  return seat == first_seat ? "Player 1" : "Player 2";
}

enum Location : std::uint8_t { left, center, right };

inline constexpr std::array locations{left, center, right};

template <class T>
using PerLocation = std::array<T, 3>;

constexpr std::string_view name_of(Location location) {
  return PerLocation<std::string_view>{"left", "center", "right"}[location];
}

/// A card's index in its set.
using CardId = std::uint8_t;

inline constexpr int most_spots = 8;

/// One player's cards at one location.
using Row = FixedList<CardId, most_spots>;

using Table = PerLocation<PerSeat<Row>>;

/// Where one card stands.
struct Spot {
  Location location;
  Seat seat;
  std::uint8_t index;

  bool operator==(const Spot&) const = default;
};

}  // namespace ludex::velmar
