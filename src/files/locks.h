#pragma once

#include <string>

#include "files/files.h"

// How one Ludex keeps out of another's way.
namespace ludex {

/// Marks a file that is open for writing as in use, until it is closed. False if it is in use. It
/// fails if the file system has no locks.
Result<bool> claim(const Descriptor& file);

/// Whether someone has claimed the file. It fails if the file system has no locks.
Result<bool> is_claimed(const std::string& path);

/// Waits until nobody else holds the folder of this file, and holds it until the descriptor is
/// closed. Where folders cannot be locked, it holds nothing.
Descriptor hold_folder_of(const std::string& path);

}  // namespace ludex
