#pragma once

#include "bots/spec.h"
#include "platform/files.h"

namespace ludex::arena {

/// What a bot is made of, as far as its command shows.
struct BotFiles {
  /// Its program, which is Ludex for one of ours, and the files among its arguments.
  Paths named;
  /// The scripts and classes beside those that they import, directly or not.
  Paths imported;
  /// Those among its arguments, which a sandbox shows whole.
  Paths folders;
};

/// The command is run in that folder.
BotFiles files_of(const NamedBot& bot, const std::filesystem::path& folder);

}  // namespace ludex::arena
