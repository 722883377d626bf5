#pragma once

#include <map>

#include "platform/process/confinement.h"

namespace ludex {

/// What a program sees of our files from a sandbox.
struct SandboxView {
  enum class Access { read, write, link, none };

  /// A folder comes before what is in it, and the innermost entry decides.
  std::map<std::filesystem::path, Access> paths;
  std::filesystem::path folder;  ///< Where it starts.
  std::string program;           ///< How to name it there.
};

/// It fails if the program would be missing there.
Result<SandboxView> view_for(const Command& command, const Confinement& confinement);

/// The PATH in a sandbox: our own Python and Java, then the system's programs.
const std::string& sandbox_path();

/// Ludex's programs and libraries, wherever a sandbox would show them.
Paths copies_of_ludex();

}  // namespace ludex
