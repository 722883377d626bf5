#pragma once

#include "cli/inputs.h"
#include "games/othello/study/archive.h"

namespace ludex::cli {

struct LoadedArchive {
  othello::Archive archive;
  std::vector<std::string> players;  ///< Those selected, by their whole names.
};

/// The selected games of Othello. Faults are reported, and the rest kept. None if none is left.
std::optional<LoadedArchive> load_archive(const InputOptions& options, Console& console);

}  // namespace ludex::cli
