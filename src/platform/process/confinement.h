#pragma once

#include "platform/process/command.h"

namespace ludex {

/// Where another program runs, and what it may use. By default it has all our rights.
struct Confinement {
  static constexpr std::size_t usual_memory_mib = 512;
  /// Of all its processes, in a sandbox.
  static std::size_t most_threads();

  std::size_t memory_mib = 0;  ///< Of all its processes together; 0 for no limit.
  /// No network, and no files but the system's, its folder and those that its command names.
  bool is_sandboxed = false;
  std::string folder;         ///< Its working directory; empty for ours.
  bool may_write = false;     ///< To its folder, from a sandbox.
  bool is_strangers = false;  ///< Then a sandbox refuses a link for its folder or a named file.
  Paths shown;                ///< By a sandbox, as if the command named them.
  Paths hidden;               ///< From a sandbox, even if they are among what it shows.
};

/// The command that runs this one under bubblewrap. It fails if the program would be missing there.
Result<Command> in_sandbox(const Command& command, const Confinement& confinement);

/// As NAME=VALUE. A sandbox's is given to bubblewrap too, whose own can be read from inside.
std::vector<std::string> environment_in(const Confinement& confinement);

/// Fails, with bubblewrap's own words, unless a sandbox works on this machine.
Status check_sandbox();

}  // namespace ludex
