#pragma once

#include "cli/commands.h"
#include "cli/inputs.h"
#include "cli/limits.h"
#include "platform/system.h"
#include "tools/stats/duel.h"

namespace ludex::cli {

struct MatchOptions {
  GameChoice game;
  std::vector<std::string> bots;
  std::string roster;
  LimitOptions limits;
  bool gauntlet = false;
  std::uint64_t games = 0;  ///< 0 if not given.
  std::optional<std::uint64_t> seed;
  std::size_t threads = available_cores();
  std::string openings;
  int opening_moves = -1;  ///< -1 for the game's usual number.
  ClockOptions time;
  std::string sprt;
  std::string sprt_model = "normalized";
  double alpha = Sprt().alpha;
  double beta = Sprt().beta;
  std::string database;
  bool ignore_hashes = false;
  std::string shard;
  std::string log;
  bool force = false;
  bool times = false;
  bool json = false;
};
void run_match(const MatchOptions& options, Console& console);

struct SelfPlayOptions {
  GameChoice game;
  std::string bot = "best";
  std::uint64_t games = 100;
  std::string output;
  double temperature = 1;
  int warm_moves = -1;  ///< -1 for all.
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
  std::string shard = "1/1";
  bool force = false;
};
void run_selfplay(const SelfPlayOptions& options, Console& console);

struct EngineOptions {
  GameChoice game;
  std::string bot = "best";
  std::string protocol = "ugi";
  std::uint64_t seed = 1;
};
void run_engine(const EngineOptions& options, Console& console);

}  // namespace ludex::cli
