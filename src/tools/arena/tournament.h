#pragma once

#include "bots/spec.h"
#include "game/game.h"
#include "protocols/clock.h"
#include "tools/arena/openings.h"
#include "tools/arena/schedule.h"
#include "tools/stats/duel.h"

namespace ludex::arena {

/// All that decides which games are played, and how.
struct Tournament {
  std::string game;
  GameOptions game_options;
  std::vector<NamedBot> bots;
  bool is_gauntlet = false;
  std::uint64_t games = 100;  ///< For each pairing.
  std::uint64_t seed = 1;
  Openings openings{0};
  TimeControl time;
  Shard shard;
  std::optional<Sprt> sprt;
  std::string log_folder;  ///< Empty for none.

  [[nodiscard]] Schedule schedule() const { return {bots.size(), is_gauntlet, games, shard}; }
};

/// Equal names are told apart by a number.
Result<std::vector<NamedBot>> parse_bots(const std::vector<std::string>& texts);

/// "K/N".
Result<Shard> parse_shard(std::string_view text);

/// What two runs must agree on if their games are to count together, by name.
using Settings = std::map<std::string, std::string>;

/// The names of the settings that are hashes of files start with this.
inline constexpr std::string_view hash_prefix = "hash of ";

/// It reads the bots' files. The number of games and the SPRT are no settings: they only say when
/// to stop.
Settings settings_of(const Tournament& tournament);

}  // namespace ludex::arena
