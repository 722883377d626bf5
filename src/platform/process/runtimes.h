// Pythons and Javas that are installed outside the system's folders.
#pragma once

#include "platform/process/command.h"

namespace ludex {

/// The file that our PATH gives for this name, or for one of pyenv's shims the Python behind it.
/// Empty if there is none.
std::filesystem::path program_on_path(const std::string& name);

/// The program, what it links to, and so on.
Paths links_from(const std::filesystem::path& program);

/// Those parts of a Python's or a Java's installation that it needs to run. None for any other
/// program. A virtual environment's include those of the Python that it was made from.
Paths installation_of(const std::filesystem::path& program);

bool is_virtual_environment(const std::filesystem::path& folder);

/// Keeps a Java within this much memory. Left alone, it sizes its heap and threads by the machine.
Command java_options(std::size_t memory_mib);

}  // namespace ludex
