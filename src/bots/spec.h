#pragma once

#include "core/match.h"

namespace ludex {

struct NamedBot {
  std::string name;
  BotSpec spec;
};

/// `[NAME=]KIND[:iterations=N]` or `[NAME=]KIND[:time=MS]`.
Result<NamedBot> parse_bot(std::string_view text);

}  // namespace ludex
