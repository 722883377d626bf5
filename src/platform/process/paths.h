#pragma once

#include "platform/files.h"

namespace ludex {

/// Whether the inner path is the outer or below it, by their spelling alone.
bool holds(const std::filesystem::path& outer, const std::filesystem::path& inner);

/// Absolute and without links. Empty if there is no such file.
std::filesystem::path real_path(const std::filesystem::path& path);

/// What the folder has that fits a shell's pattern, such as "lib*/*.so".
Paths paths_like(const std::filesystem::path& folder, const std::string& pattern);

}  // namespace ludex
