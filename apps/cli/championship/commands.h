#pragma once

#include "cli/inputs.h"

namespace ludex::cli {

struct SheetOptions {
  std::string players;
  std::string tie_break = "score";
  std::string trust;  ///< Empty until the director chooses.
};

struct PairOptions {
  GameChoice game;
  std::string results;
  SheetOptions sheet;
  std::string system = "swiss";
  std::uint64_t seed = 1;
  bool json = false;
  bool csv = false;
};
void run_pair(const PairOptions& options, Console& console);

struct StandingsOptions {
  InputOptions input;
  SheetOptions sheet;
  double constant = 6;
  std::string html;
  std::string title = "Standings";
  std::string sort;  ///< Empty for whichever is fair.
  std::string event;
  bool force = false;
  bool pairs = false;
  bool json = false;
  bool csv = false;
};
void run_standings(const StandingsOptions& options, Console& console);

}  // namespace ludex::cli
