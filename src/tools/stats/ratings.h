#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace ludex {

/// The games between two players, from the first one's side.
struct Pairing {
  std::size_t first;
  std::size_t second;
  std::int64_t wins = 0;
  std::int64_t draws = 0;
  std::int64_t losses = 0;

  [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
};

struct Rating {
  double elo = 0;    ///< The mean of a group with no anchor is 0.
  double error = 0;  ///< Half the 95% interval.
  /// From 0, largest first. No games link one group with another, so their ratings do not compare.
  std::size_t group = 0;
  /// The games alone would put the rating infinitely far from the anchor, or else from the bulk of
  /// its group.
  bool unbounded = false;
};

/// A player whose rating is given. The others of that group are rated, and their intervals taken,
/// by how they differ from it.
struct Anchor {
  std::size_t player;
  double elo = 0;

  static constexpr double largest_elo = 100'000;
};

/// Maximum-likelihood Elo, with a draw as half a win. Every player must be in some pairing.
/// docs/championships.md gives the method.
std::vector<Rating> fit_ratings(std::size_t players, const std::vector<Pairing>& pairings,
                                const std::optional<Anchor>& anchor = std::nullopt);

}  // namespace ludex
