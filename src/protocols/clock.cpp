#include "protocols/clock.h"

#include <cmath>

#include "text/fields.h"

namespace ludex {

std::optional<Milliseconds> parse_time(std::string_view text) {
  constexpr double longest = 1e9;
  for (double seconds = 0;; text.remove_prefix(text.find(':') + 1)) {
    const std::optional<double> part = parse_real(text.substr(0, text.find(':')), 0, 1e18);
    if (!part) return std::nullopt;
    seconds = std::min(60 * seconds + *part, longest);
    if (text.find(':') == std::string_view::npos) return Milliseconds(std::llround(1000 * seconds));
  }
}

}  // namespace ludex
