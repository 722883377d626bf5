#pragma once

#include <vector>

#include "database/run.h"

namespace ludex::arena {

struct Fixture {
  std::uint64_t number;  ///< In the whole schedule, from 0, or after its league pairing's first.
  std::uint64_t round;   ///< All games of a round have the same opening.
  PerSeat<std::size_t> bots;  ///< Their indices.
  std::uint64_t luck;         ///< Chooses the bots' random streams.
};

/// A league's games must not change as others come and go, so they rest on their bots alone.
struct LeagueKeys {
  std::uint64_t name;
  std::uint64_t version;
};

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
  /// Any game between two bots of the league, also of a round that is beyond the schedule.
  [[nodiscard]] Fixture league_game(std::uint64_t number) const;

 private:
  [[nodiscard]] Fixture in_whole(std::uint64_t number) const;

  std::vector<PerSeat<std::size_t>> pairings_;
  Shard shard_;
  std::uint64_t size_;
  std::vector<LeagueKeys> league_;
  std::map<std::uint64_t, std::size_t> by_first_number_;  // a league's pairings
  std::vector<std::uint32_t> league_pairs_;               // those of this shard
};

}  // namespace ludex::arena
