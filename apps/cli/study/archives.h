#pragma once

#include "cli/inputs.h"
#include "games/othello/study/archive.h"

namespace ludex::cli {

struct LoadedArchive {
  othello::Archive archive;
  std::vector<std::string> players;  ///< Those selected, by their whole names.
};

/// The selected games of Othello. Faults are reported, and the rest kept. None if none is left, and
/// then `advice` ends the error.
std::optional<LoadedArchive> load_archive(const InputOptions& options, Console& console,
                                          const std::string& advice = "");

/// Loads them, and gives them to `study` with the filter for the first selected player, if any.
void with_archive(
    const InputOptions& options, Console& console,
    const std::function<void(const othello::Archive&, const othello::ArchiveFilter&)>& study,
    const std::string& advice = "");

}  // namespace ludex::cli
