// What the arena and its files must agree on.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <string>

#include "base/outcome.h"
#include "base/rng.h"
#include "text/diagnostic.h"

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

/// "K/N".
Result<Shard> parse_shard(std::string_view text);

/// What two runs must agree on if their games are to count together, by name.
using Settings = std::map<std::string, std::string>;

/// The names of the settings that are hashes of files start with this.
inline constexpr std::string_view hash_prefix = "hash of ";

/// A league has such a setting for each bot, with its version in hexadecimal. They may change.
inline constexpr std::string_view version_prefix = "version of ";
inline constexpr std::string_view league_pairings = "league";
inline constexpr std::string_view seed_setting = "seed";
inline constexpr std::string_view edition_setting = "--edition";
inline constexpr std::string_view memory_setting = "memory limit";
inline constexpr std::string_view usual_league_memory = "512 MiB";

inline constexpr std::size_t most_league_bots = 500;
/// The numbers of a league's pairing begin at a multiple of this.
inline constexpr std::uint64_t most_league_games = 1 << 20;

constexpr std::uint64_t first_number_of(std::uint64_t first_version, std::uint64_t second_version) {
  const auto [low, high] = std::minmax(first_version, second_version);
  return Rng().fork(low).fork(high).next() / 4 / most_league_games * most_league_games;
}

/// A row of a tournament file.
struct StoredGame {
  std::uint64_t number = 0;  ///< Its fixture's.
  std::string record;        ///< A line of our own format, without its end.
  PerSeat<double> seconds{};
};

}  // namespace ludex::arena
