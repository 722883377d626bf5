#pragma once

#include "cli/inputs.h"
#include "platform/system.h"

namespace ludex::cli {

struct ArchiveOptions {
  InputOptions input;
  bool json = false;
};

struct ExploreOptions : ArchiveOptions {
  std::string moves;
  std::size_t listed = 10;
};
void run_explore(const ExploreOptions& options, Console& console);

struct PuzzlesOptions : ArchiveOptions {
  int empties = 12;
  std::size_t count = 10;
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
};
void run_puzzles(const PuzzlesOptions& options, Console& console);

struct DiagramOptions {
  InputOptions input;
  std::size_t number = 1;
  int at = -1;  ///< -1 for the whole game.
  std::string output;
  bool force = false;
};
void run_diagram(const DiagramOptions& options, Console& console);

}  // namespace ludex::cli
