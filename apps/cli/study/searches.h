#pragma once

#include "base/parallel.h"
#include "cli/inputs.h"
#include "game/analysis.h"

namespace ludex::cli {

struct SearchOptions {
  InputOptions input;
  std::size_t threads = available_cores();
  std::size_t hash_mib = 256;
  double seconds = 0;  ///< 0 for no limit.
  bool json = false;
};

struct SolveOptions : SearchOptions {
  bool all = false;
};
void run_solve(const SolveOptions& options, Console& console);

struct AnalyzeOptions : SearchOptions {
  int depth = AnalysisJob().depth;
  int exact = AnalysisJob().exact_empties;
  int imposed = -1;  ///< -1 if not given.
  std::size_t games = AnalysisJob().games;
};
void run_analyze(const AnalyzeOptions& options, Console& console);

}  // namespace ludex::cli
