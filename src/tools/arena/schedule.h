#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "base/outcome.h"
#include "base/rng.h"

namespace ludex::arena {

/// One of `count` equal shares of a schedule.
struct Shard {
  std::uint64_t number = 1;  ///< From 1.
  std::uint64_t count = 1;

  /// Shards take the pieces of a job in turn.
  [[nodiscard]] std::uint64_t share_of(std::uint64_t pieces) const {
    return (pieces + count - number) / count;
  }
  [[nodiscard]] std::uint64_t piece(std::uint64_t index) const {
    return index * count + number - 1;
  }
  [[nodiscard]] std::uint64_t games_among(std::uint64_t pairs) const { return 2 * share_of(pairs); }
};

struct Fixture {
  std::uint64_t number;  ///< In the whole schedule, from 0, or after its league pairing's first.
  std::uint64_t round;   ///< All games of a round have the same opening or deal.
  PerSeat<std::size_t> bots;  ///< Their indices.
  std::uint64_t luck;         ///< Chooses the bots' random streams.
};

/// A league's games must not change as others come and go, so they rest on their bots alone.
struct LeagueKeys {
  std::uint64_t name;
  std::uint64_t version;
};

inline constexpr std::size_t most_league_bots = 500;
/// The numbers of a league's pairing begin at a multiple of this.
inline constexpr std::uint64_t most_league_games = 1 << 20;

constexpr std::uint64_t first_number_of(std::uint64_t first_version, std::uint64_t second_version) {
  const auto [low, high] = std::minmax(first_version, second_version);
  return Rng().fork(low).fork(high).next() / 4 / most_league_games * most_league_games;
}

/// In each round, each pairing plays two games with the seats swapped. More games only add rounds,
/// and shards take whole pairs.
class Schedule {
 public:
  /// In a gauntlet, the first bot plays each of the others and they do not meet. A league has keys
  /// for each bot.
  Schedule(std::size_t bots, bool is_gauntlet, std::uint64_t games_a_pairing, Shard shard,
           std::vector<LeagueKeys> league = {});

  /// The games of this shard.
  [[nodiscard]] std::uint64_t size() const { return size_; }

  Fixture operator[](std::uint64_t index) const;

 private:
  [[nodiscard]] Fixture in_whole(std::uint64_t number) const;

  std::vector<PerSeat<std::size_t>> pairings_;
  Shard shard_;
  std::uint64_t size_;
  std::vector<LeagueKeys> league_;
  std::vector<std::uint32_t> league_pairs_;  // those of this shard
};

}  // namespace ludex::arena
