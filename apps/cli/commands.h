#pragma once

#include <cstdint>
#include <string>

#include "cli/inputs.h"
#include "protocols/clock.h"

// Each command takes plain options, so that only cli/flags pays for compiling the flag parser.
// The families of commands in the folders below declare theirs in the same way.
namespace ludex::cli {

struct JudgeOptions {
  InputOptions input;
  bool json = false;
  bool explain = false;
  bool summary = false;
};
void run_judge(const JudgeOptions& options, Console& console);

struct ConvertOptions {
  InputOptions input;
  std::string to;
  std::string output;
  bool force = false;
};
void run_convert(const ConvertOptions& options, Console& console);

struct ClockOptions {
  int move_time = 0;  ///< 0 if not given.
  std::string clock;
  int margin = static_cast<int>(TimeControl().margin.count());
  int startup_time = static_cast<int>(TimeControl().startup.count());
};
Result<TimeControl> time_control(const ClockOptions& options);

struct PlayOptions {
  GameChoice game;
  std::string bot;  ///< Empty if not given.
  int seat = 0;     ///< The person's, from 1; 0 if not given.
  std::optional<std::uint64_t> seed;
  std::string save;
  std::string resume;
  std::string from;
  int number = 0;  ///< Of the game in that file; 0 if not given.
  int at = -1;     ///< -1 for the record's end.
  ClockOptions time;
};
void run_play(const PlayOptions& options, Console& console);

struct BotsOptions {
  GameChoice game;
};
void run_bots(const BotsOptions& options, Console& console);

struct ServeOptions {
  OptionValues option_values;
  std::vector<std::string> archives;
  int port = 8064;
  std::string listen = "127.0.0.1";
  std::string url;
  std::string data;
};
void run_serve(const ServeOptions& options, Console& console);

struct BenchOptions {
  int depth = 0;
  GameChoice game;
  std::uint64_t games = 2'000'000;
  std::uint64_t seed = 1;
  std::size_t threads = 1;
};
void run_bench_perft(const BenchOptions& options, Console& console);
void run_bench_playouts(const BenchOptions& options, Console& console);

}  // namespace ludex::cli
