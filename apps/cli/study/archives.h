#pragma once

#include "cli/inputs.h"
#include "games/othello/study/archive.h"

namespace ludex::cli {

/// The Othello games of the files, and of those in any folders among them. Faults are reported, and
/// the other games kept. None if there is no game at all.
std::optional<othello::Archive> load_archive(InputOptions options, Console& console);

}  // namespace ludex::cli
