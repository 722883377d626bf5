#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "base/outcome.h"

namespace ludex::roshambo {

inline constexpr std::string_view game_name = "roshambo";

/// In the order of the contest's table, where each throw beats the next.
enum Throw : std::uint8_t { rock, scissors, paper };

inline constexpr std::array throws{rock, scissors, paper};

constexpr std::string_view name_of(Throw shape) {
  return std::array<std::string_view, 3>{"rock", "scissors", "paper"}[shape];
}

constexpr bool beats(Throw mine, Throw theirs) {
  return theirs == (mine == paper ? rock : mine + 1);
}

using Round = PerSeat<Throw>;

struct Score {
  PerSeat<std::int64_t> points{};
  std::int64_t rounds = 0;

  bool operator==(const Score&) const = default;

  /// The winner of a round gains a point. Equal throws score nothing.
  constexpr void add(Round round) {
    for (const Seat seat : seats) points[seat] += beats(round[seat], round[opponent(seat)]) ? 1 : 0;
    ++rounds;
  }

  [[nodiscard]] constexpr Outcome outcome() const { return {points, leader(points)}; }
};

}  // namespace ludex::roshambo
