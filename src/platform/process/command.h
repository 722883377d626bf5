#pragma once

#include <cstdlib>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "platform/files.h"

namespace ludex {

/// A program and its arguments. No shell reads them.
using Command = std::vector<std::string>;

/// Splits at spaces, with quotes and backslashes as in a shell. Nothing else is special.
Result<Command> split_command(std::string_view text);

/// The file that running this name would execute, or else the name.
std::string find_program(const std::string& name, const char* path = std::getenv("PATH"));

/// The files and folders that a command names, if it is run in that folder.
Paths paths_in(const Command& command, const std::filesystem::path& folder);

/// The words as a C program takes them. They must outlive it.
std::vector<char*> null_ended(std::vector<std::string>& words);

/// Turns this process into the program of that path. If it returns, errno says why it could not.
void replace_process(Command command);

}  // namespace ludex
