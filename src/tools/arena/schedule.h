#pragma once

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
  std::uint64_t number;       ///< Of the game in the whole schedule, from 0.
  std::uint64_t round;        ///< All games of a round have the same opening or deal.
  PerSeat<std::size_t> bots;  ///< Their indices.
};

/// In each round, each pairing plays two games with the seats swapped. More games only add rounds,
/// and shards take whole pairs in turn.
class Schedule {
 public:
  /// In a gauntlet, the first bot plays each of the others and they do not meet.
  Schedule(std::size_t bots, bool is_gauntlet, std::uint64_t games_a_pairing, Shard shard)
      : shard_(shard) {
    for (std::size_t first = 0; first < (is_gauntlet ? 1 : bots); ++first) {
      for (std::size_t second = first + 1; second < bots; ++second)
        pairings_.push_back({first, second});
    }
    size_ = shard.games_among(games_a_pairing / 2 * pairings_.size());
  }

  /// The games of this shard.
  [[nodiscard]] std::uint64_t size() const { return size_; }

  Fixture operator[](std::uint64_t index) const {
    const std::uint64_t pair = shard_.piece(index / 2);
    const std::uint64_t round = pair / pairings_.size();
    // Each round begins at some other pairing, or a shard could be left with only the slowest.
    const std::uint64_t turn = pair + Rng().fork(round).below(pairings_.size());
    const PerSeat<std::size_t>& bots = pairings_[turn % pairings_.size()];
    return {2 * pair + index % 2, round, {bots[index % 2], bots[1 - index % 2]}};
  }

 private:
  std::vector<PerSeat<std::size_t>> pairings_;
  Shard shard_;
  std::uint64_t size_;
};

}  // namespace ludex::arena
