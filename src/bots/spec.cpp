#include "bots/spec.h"

#include <fmt/core.h>

#include <algorithm>

#include "game/game.h"
#include "platform/files.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

Failure wrong_budget(std::string_view setting) {
  return fail("a bot's budget is iterations=N, depth=N or time=MS, from 1 up, not " +
              quote(setting));
}

Status read_setting(std::string_view text, FileAccess files, BotSpec& spec) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) return wrong_budget(text);
  const std::string_view name = text.substr(0, equals);
  const std::string_view value = text.substr(equals + 1);
  if (name == policy_setting.name) {
    if (files == FileAccess::refused) return fail("a bot cannot be given a file here");
    return read_policy(std::string(value), spec.policy);
  }
  if (name != "iterations" && name != time_setting.name && name != depth_setting.name) {
    const std::optional<double> number = parse_real(value, -1e9, 1e9);
    if (!number) return fail("expected a number in " + quote(text));
    spec.settings.insert_or_assign(std::string(name), *number);
    return {};
  }
  const int amount = parse_number(value).value_or(0);
  if (amount <= 0) return wrong_budget(text);
  if (name == "iterations") spec.budget.iterations = amount;
  if (name == time_setting.name) spec.budget.time = std::chrono::milliseconds(amount);
  if (name == depth_setting.name) spec.budget.depth = amount;
  return {};
}

const Setting* find_setting(const BotKind& kind, std::string_view name) {
  const auto found = std::ranges::find(kind.settings, name, &Setting::name);
  return found == kind.settings.end() ? nullptr : &*found;
}

bool uses(const BotKind& kind, const Allowance& budget) {
  return !budget.is_set() ||
         find_setting(kind, (budget.depth ? depth_setting : time_setting).name) != nullptr;
}

}  // namespace

Status read_policy(const std::string& path, std::shared_ptr<const PolicyFile>& policy) {
  if (path.empty()) return fail("the name of the policy's file is missing");
  Result<std::string> bytes = read_file(path, largest_policy_mib);
  if (!bytes) return fail(printable(path) + ": " + bytes.error().message);
  policy = std::make_shared<PolicyFile>(PolicyFile{path, std::move(*bytes)});
  return {};
}

Result<NamedBot> parse_bot(std::string_view text, FileAccess files) {
  NamedBot bot{std::string(text)};
  if (const std::size_t equals = text.find('='); equals < text.find(':')) {
    bot.name = text.substr(0, equals);
    if (equals == 0) return fail("a bot's name goes before the '='");
    text = trim_spaces(text.substr(equals + 1));
  }
  const std::size_t colon = text.find(':');
  bot.spec.kind = text.substr(0, colon);
  if (std::ranges::count(protocols, bot.spec.kind) > 0) {
    bot.command = trim_spaces(text.substr(std::min(colon, text.size() - 1) + 1));
    if (!bot.command.empty()) return bot;
    return fail("a command must follow, as in '" + bot.spec.kind + ":./my-bot'");
  }
  for (std::size_t at = colon; at != std::string_view::npos;) {
    text.remove_prefix(at + 1);
    at = text.find(',');
    if (const Status read = read_setting(trim_spaces(text.substr(0, at)), files, bot.spec); !read)
      return Failure(read.error());
  }
  return bot;
}

Result<BotSpec> parse_built_in_bot(std::string_view text, const Game& game) {
  const Result<NamedBot> bot = parse_bot(text);
  if (!bot) return Failure(bot.error());
  if (!bot->command.empty()) return fail("only a built-in bot will do here, not another program");
  return game.make_bot(bot->spec, {}).map([&](const Bot& /*trial*/) { return bot->spec; });
}

Result<std::size_t> find_kind(const std::vector<BotKind>& kinds, std::string_view name) {
  std::vector<std::string> names;
  for (const BotKind& kind : kinds) {
    if (kind.name == name) return names.size();
    names.emplace_back(kind.name);
  }
  return fail(unknown("bot", name, names));
}

Result<BotSpec> settle(const BotKind& kind, BotSpec spec) {
  std::vector<std::string> names;
  names.reserve(kind.settings.size());
  for (const Setting& setting : kind.settings) names.emplace_back(setting.name);
  const auto no_such = [&](std::string_view name) {
    return fail(fmt::format("the bot {} has no setting {}; it has {}", quote(kind.name),
                            quote(name), names.empty() ? "none" : listed(names, "and")));
  };
  if (spec.policy && find_setting(kind, policy_setting.name) == nullptr)
    return no_such(policy_setting.name);
  for (const auto& [name, value] : spec.settings) {
    const Setting* setting = find_setting(kind, name);
    if (setting == nullptr) return no_such(name);
    if (value < setting->least || value > setting->most)
      return fail(fmt::format("{} is from {} to {}", quote(name), setting->least, setting->most));
  }
  for (const Setting& setting : kind.settings) {
    if (setting.usual) spec.settings.emplace(setting.name, *setting.usual);
  }
  if (!uses(kind, spec.budget)) spec.budget = {.stop = spec.budget.stop};
  return spec;
}

std::optional<Diagnostic> unused_budget(const std::vector<BotKind>& kinds, const BotSpec& spec) {
  const auto kind = std::ranges::find(kinds, spec.kind, &BotKind::name);
  if (kind == kinds.end() || uses(*kind, spec.budget)) return std::nullopt;
  return Diagnostic{Severity::warning,
                    "the bot " + quote(kind->name) +
                        (find_setting(*kind, time_setting.name) == nullptr
                             ? " takes no budget, and ignores the one given"
                             : " ignores a depth; it takes iterations=N or time=MS")};
}

}  // namespace ludex
