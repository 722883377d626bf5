#pragma once

#include "bots/spec.h"
#include "game/game.h"
#include "platform/process/confinement.h"
#include "protocols/clock.h"
#include "tools/arena/bot_files.h"
#include "tools/arena/openings.h"
#include "tools/arena/schedule.h"
#include "tools/stats/duel.h"

namespace ludex::arena {

/// Only a roster gives a bot more than its name and command.
struct Contestant : NamedBot {
  std::optional<TimeControl> time;  ///< In place of the tournament's.
  std::string folder;               ///< Where it runs; empty for ours.
  std::string label;                ///< Stands for its files in its version, unless it is empty.
  BotFiles files;
  Paths own_modules;  ///< Those of its imports that a sandbox may show it.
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
  bool force = false;      ///< Logs may replace files of another kind.

  [[nodiscard]] Schedule schedule() const;
  [[nodiscard]] const TimeControl& time_of(std::size_t bot) const {
    return bots[bot].time ? *bots[bot].time : time;
  }
};

/// Equal names are told apart by a number.
Result<std::vector<Contestant>> parse_bots(const std::vector<std::string>& texts);

/// Sets the base and the increment from "BASE+INC", in seconds.
Status read_clock(std::string_view text, TimeControl& time);

/// A version is a hash of a bot's line and clock, and of its label or else its files.
void set_versions(std::vector<Contestant>& bots);

/// It reads the bots' files. The number of games and the SPRT are no settings: they only say when
/// to stop.
Settings settings_of(const Tournament& tournament);

/// A league's bots, sorted by name so that the order of the lines does not matter. docs/arena.md
/// gives the format. A bot's own clock keeps the margins of `usual`. Errors name the file.
Result<std::vector<Contestant>> read_roster(const std::string& path, const TimeControl& usual);

}  // namespace ludex::arena
