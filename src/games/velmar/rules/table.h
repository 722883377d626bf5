#pragma once

#include <array>
#include <bit>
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

// With a deduced type, GCC 12 would not treat the items as constants.
inline constexpr std::array<Location, 3> locations{left, center, right};

template <class T>
using PerLocation = std::array<T, 3>;

constexpr std::string_view name_of(Location location) {
  return PerLocation<std::string_view>{"left", "center", "right"}[location];
}

/// A card's index in its set, or a site's.
using CardId = std::uint8_t;

/// Stands for one that is missing, or that is a secret.
inline constexpr CardId no_card = 255;

inline constexpr int most_spots = 8;

/// One player's cards at one location.
using Row = FixedList<CardId, most_spots>;

/// Only which cards stand where, as in a contest record.
using Table = PerLocation<PerSeat<Row>>;

/// Where a card can be. Under the simultaneous order, a played card is `waiting` until it is shown.
enum class Zone : std::uint8_t { left, center, right, hand, deck, discarded, destroyed, waiting };

/// A bit for each zone.
using Zones = std::uint8_t;

constexpr Zone zone_of(Location location) { return static_cast<Zone>(location); }
constexpr Zones bit(Zone zone) { return static_cast<Zones>(1 << static_cast<int>(zone)); }
constexpr Zones bit(Location location) { return bit(zone_of(location)); }

inline constexpr Zones on_table = bit(left) | bit(center) | bit(right);
inline constexpr Zones out_of_sight = bit(Zone::hand) | bit(Zone::deck);

constexpr bool is_in(Zone zone, Zones zones) { return (bit(zone) & zones) != 0; }

/// There must be one.
constexpr Zone first_zone(Zones zones) { return static_cast<Zone>(std::countr_zero(zones)); }
constexpr Location first_location(Zones zones) { return static_cast<Location>(first_zone(zones)); }

}  // namespace ludex::velmar
