#pragma once

#include "game/bot.h"

namespace ludex {

struct NamedBot {
  std::string name;
  BotSpec spec;         ///< Of another program, only the kind: its protocol.
  std::string command;  ///< Empty for a built-in bot.
};

inline constexpr std::array<std::string_view, 4> protocols{"ugi", "cutegames", "gtp", "nboard"};

/// Whether text may make Ludex read a file. A visitor's may not.
enum class FileAccess : bool { refused, read };

/// `[NAME=]KIND[:SETTING=N,...]` or `[NAME=]PROTOCOL:COMMAND`.
Result<NamedBot> parse_bot(std::string_view text, FileAccess files = FileAccess::read);

Status read_policy(const std::string& path, std::shared_ptr<const PolicyFile>& policy);

/// One that the game can make itself.
Result<BotSpec> parse_built_in_bot(std::string_view text, const Game& game);

/// The index of the kind with that name.
Result<std::size_t> find_kind(const std::vector<BotKind>& kinds, std::string_view name);

/// The spec with a value for each of the kind's settings, and without a budget that it ignores.
Result<BotSpec> settle(const BotKind& kind, BotSpec spec);

/// A warning if the bot has no use for its budget.
std::optional<Diagnostic> unused_budget(const std::vector<BotKind>& kinds, const BotSpec& spec);

}  // namespace ludex
