#pragma once

#include <cstdlib>

#include "ludex/judge.h"
#include "text/unicode.h"

namespace ludex::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// What the test has set in the environment, so that one program serves several formats.
inline std::string setting(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

inline void require_terminal_safe(std::string_view text) {
  while (!text.empty()) {
    const Character next = first_character(text);
    require(next.valid && (next.code == '\n' || !is_control(next.code)));
    text.remove_prefix(next.size);
  }
}

inline void check_findings(std::string_view input, const Options& options) {
  const std::vector<Finding> findings = judge(input, options);
  require(!findings.empty());
  for (const Finding& finding : findings) {
    if (const auto* verdict = std::get_if<Verdict>(&finding)) {
      require_terminal_safe(verdict->text + verdict->json + verdict->explanation);
    } else {
      require_terminal_safe(to_string(std::get<Diagnostic>(finding)));
    }
  }
}

}  // namespace ludex::fuzz
