#pragma once

#include "cli/inputs.h"
#include "games/othello/study/mistakes.h"

namespace ludex::cli {

struct ReportOptions {
  InputOptions input;        ///< It selects a player.
  othello::Inquiry pattern;  ///< How each game is analysed.
  std::size_t threads;
  std::string cache;  ///< A folder, or empty for the user's own.
  bool json;
};

/// What `ludex analyze --player` does.
void run_report(const ReportOptions& options, Console& console);

}  // namespace ludex::cli
