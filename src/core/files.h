#pragma once

#include <string>
#include <string_view>

#include "core/source.h"

namespace ludex {

/// The descriptor stays open.
Source descriptor_source(int descriptor);

Result<Source> open_file(const std::string& path);

/// An error names the file.
Result<std::string> read_file(const std::string& path, std::size_t limit_mib);

Status write_all(int descriptor, std::string_view bytes);

/// "cannot open: No such file or directory", from errno.
Failure system_failure(std::string_view action);

}  // namespace ludex
