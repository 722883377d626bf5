#pragma once

#include <string_view>

#include "text/json_output.h"

namespace ludex {

/// Fills in a Mustache template of HTML or SVG, from data/templates. `{{name}}` makes its text
/// printable and escapes it. Null counts as false.
std::string fill_in(std::string_view mustache, const Json& values);

}  // namespace ludex
