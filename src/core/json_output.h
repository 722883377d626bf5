#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>

namespace ludex {

using Json = nlohmann::ordered_json;

/// JSON text with every control character escaped, on one line unless `indent` is given.
std::string to_text(const Json& json, int indent = -1);

/// A number that is written without ".0" if it is whole.
Json plain_number(double number);

}  // namespace ludex
