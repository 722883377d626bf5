#pragma once

#include <string_view>

namespace ludex {

/// The library's release, as MAJOR.MINOR.PATCH.
std::string_view version();

}  // namespace ludex
