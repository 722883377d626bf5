#pragma once

#include "core/match.h"

namespace ludex {

struct NamedBot {
  std::string name;
  BotSpec spec;         ///< Of another program, only the kind: its protocol.
  std::string command;  ///< Empty for a built-in bot.
};

inline constexpr std::array<std::string_view, 4> protocols{"ugi", "cutegames", "gtp", "nboard"};

/// `[NAME=]KIND[:BUDGET]` or `[NAME=]PROTOCOL:COMMAND`.
Result<NamedBot> parse_bot(std::string_view text);

}  // namespace ludex
