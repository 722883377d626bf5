#pragma once

#include "bots/spec.h"
#include "game/game.h"
#include "process/confinement.h"
#include "protocols/clock.h"
#include "tools/arena/openings.h"
#include "tools/arena/schedule.h"
#include "tools/stats/duel.h"

namespace ludex::arena {

/// Only a roster gives a bot more than its name and command.
struct Contestant : NamedBot {
  std::optional<TimeControl> time;  ///< In place of the tournament's.
  std::string folder;               ///< Where it runs; empty for ours.
  std::uint64_t version = 0;
};

/// All that decides which games are played, and how.
struct Tournament {
  std::string game;
  GameOptions game_options;
  std::vector<Contestant> bots;
  bool is_league = false;  ///< So its bots may change from run to run.
  bool is_gauntlet = false;
  std::uint64_t games = 100;  ///< For each pairing.
  std::uint64_t seed = 1;
  Openings openings{0};
  TimeControl time;
  Shard shard;
  std::optional<Sprt> sprt;
  Confinement confinement;
  std::string log_folder;  ///< Empty for none.

  [[nodiscard]] Schedule schedule() const;
  [[nodiscard]] const TimeControl& time_of(std::size_t bot) const {
    return bots[bot].time ? *bots[bot].time : time;
  }
};

/// Equal names are told apart by a number.
Result<std::vector<Contestant>> parse_bots(const std::vector<std::string>& texts);

/// Sets the base and the increment from "BASE+INC", in seconds.
Status read_clock(std::string_view text, TimeControl& time);

/// A hash of a bot's line and clock, and of `label` or else its files.
std::uint64_t version_of(const Contestant& bot, std::string_view label);

/// "K/N".
Result<Shard> parse_shard(std::string_view text);

/// What two runs must agree on if their games are to count together, by name.
using Settings = std::map<std::string, std::string>;

/// The names of the settings that are hashes of files start with this.
inline constexpr std::string_view hash_prefix = "hash of ";

/// A league has such a setting for each bot, with its version in hexadecimal. They may change.
inline constexpr std::string_view version_prefix = "version of ";
inline constexpr std::string_view league_pairings = "league";

/// It reads the bots' files. The number of games and the SPRT are no settings: they only say when
/// to stop.
Settings settings_of(const Tournament& tournament);

}  // namespace ludex::arena
