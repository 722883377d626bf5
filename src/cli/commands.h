#pragma once

#include <cstdint>
#include <string>

#include "cli/inputs.h"

// Each command takes plain options, so that only main.cpp pays for compiling the flag parser.
namespace ludex::cli {

struct JudgeOptions {
  InputOptions input;
  bool json = false;
  bool explain = false;
  bool summary = false;
};
void run_judge(const JudgeOptions& options, Console& console);

struct CardsOptions {
  OptionPaths option_paths;
  bool json = false;
};
void run_cards(const CardsOptions& options, Console& console);

struct BenchOptions {
  int depth = 0;
  std::uint64_t games = 5'000'000;
  std::uint64_t seed = 1;
  std::size_t threads = 1;
};
void run_bench_perft(const BenchOptions& options, Console& console);
void run_bench_playouts(const BenchOptions& options, Console& console);

}  // namespace ludex::cli
