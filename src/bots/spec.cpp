#include "bots/spec.h"

#include "core/fields.h"
#include "core/phrases.h"

namespace ludex {

Result<NamedBot> parse_bot(std::string_view text) {
  NamedBot bot{std::string(text)};
  if (const std::size_t equals = text.find('='); equals < text.find(':')) {
    bot.name = text.substr(0, equals);
    if (equals == 0) return fail("a bot's name goes before the '='");
    text.remove_prefix(equals + 1);
  }
  const std::size_t colon = text.find(':');
  bot.spec.kind = text.substr(0, colon);
  if (std::ranges::count(protocols, bot.spec.kind) > 0) {
    bot.command = trim_spaces(text.substr(std::min(colon, text.size() - 1) + 1));
    if (!bot.command.empty()) return bot;
    return fail("a command must follow, as in '" + bot.spec.kind + ":./my-bot'");
  }
  if (colon == std::string_view::npos) return bot;

  const std::string_view budget = text.substr(colon + 1);
  const int amount = parse_number(budget.substr(budget.find('=') + 1)).value_or(0);
  if (amount > 0 && budget.starts_with("iterations=")) {
    bot.spec.budget.iterations = amount;
  } else if (amount > 0 && budget.starts_with("time=")) {
    bot.spec.budget.time = std::chrono::milliseconds(amount);
  } else if (amount > 0 && budget.starts_with("depth=")) {
    bot.spec.budget.depth = amount;
  } else {
    return fail("a bot's budget is iterations=N, depth=N or time=MS, from 1 up, not " +
                quote(budget));
  }
  return bot;
}

}  // namespace ludex
