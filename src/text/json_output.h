#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace ludex {

using Json = nlohmann::ordered_json;

/// JSON text with every control character escaped, on one line unless `indent` is given.
std::string to_text(const Json& json, int indent = -1);

/// A number that is written without ".0" if it is whole.
Json plain_number(double number);

/// To the nearest multiple of 1 / `scale`, or null if it is infinite or no number.
Json rounded(double number, double scale);

}  // namespace ludex
