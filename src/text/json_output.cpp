#include "text/json_output.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "text/unicode.h"

namespace ludex {

Json plain_number(double number) {
  const auto whole = static_cast<std::int64_t>(number);
  return static_cast<double>(whole) == number ? Json(whole) : Json(number);
}

std::string to_text(const Json& json, int indent) {
  std::string dumped = json.dump(indent, ' ', false, Json::error_handler_t::replace);
  // The library escapes only the controls below the space.
  if (is_plain_ascii(dumped)) return dumped;
  std::string text;
  for (std::string_view rest = dumped; !rest.empty();) {
    const Character next = first_character(rest);
    if (next.code > ' ' && is_control(next.code)) {
      text += fmt::format("\\u{:04x}", static_cast<unsigned>(next.code));
    } else {
      text += rest.substr(0, next.size);
    }
    rest.remove_prefix(next.size);
  }
  return text;
}

Json rounded(double number, double scale) {
  return std::isfinite(number) ? Json(std::round(number * scale) / scale + 0.0) : Json();
}

}  // namespace ludex
