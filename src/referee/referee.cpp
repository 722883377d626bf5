#include "referee/referee.h"

#include <algorithm>

#include "core/phrases.h"
#include "games/registry.h"
#include "referee/opening.h"
#include "referee/witness.h"

namespace ludex {
namespace {

Status check_choice(std::string_view noun, const std::string& name,
                    const std::vector<std::string>& choices) {
  if (name.empty() || std::ranges::find(choices, name) != choices.end()) return {};
  return fail(unknown(noun, name, choices));
}

Status check_names(const RefereeOptions& options) {
  std::vector<std::string> games;
  std::vector<std::string> game_options;
  for (const GameType& type : game_types()) {
    games.emplace_back(type.name);
    for (const OptionSpec& option : type.options) game_options.emplace_back(option.name);
  }
  for (const auto& [name, value] : options.game_options) {
    if (Status known = check_choice("game option", name, game_options); !known) return known;
  }
  return check_choice("game", options.game, games);
}

Diagnostic skip_title(LineReader& lines, ReadMode mode) {
  const Line title = *lines.next();
  if (title.flaw != nullptr) return title.flaw_error().value();
  if (mode.strict) return diagnose(Severity::error, title.start(), "a contest input has no title");
  return diagnose(Severity::warning, {.line = title.number},
                  "skipped the title " + quote(title.text));
}

}  // namespace

Result<Referee> Referee::make(const RefereeOptions& options, std::vector<Diagnostic>& notes) {
  if (const Status known = check_names(options); !known) return Failure(known.error());
  Referee referee;
  std::vector<std::string> format_names;
  for (const GameType& type : game_types()) {
    Result<std::unique_ptr<Game>> game = type.make(options.game_options, notes);
    if (!game) return Failure(game.error());
    if (!options.game.empty() && options.game != type.name) continue;
    for (const Format& format : (*game)->formats()) {
      if (std::ranges::count(format_names, format.name) == 0)
        format_names.emplace_back(format.name);
      if (options.format.empty() || options.format == format.name)
        referee.formats_.push_back(format);
    }
    referee.games_.push_back(std::move(*game));
  }
  if (const Status known = check_choice("format", options.format, format_names); !known) {
    return Failure(known.error());
  }
  return referee;
}

void Referee::judge(Source input, ReadMode mode, Listener& listener) const {
  std::optional<Witness> witness;
  const auto report = [&](const Diagnostic& diagnostic) { witness->on_diagnostic({}, diagnostic); };
  LineReader lines(std::move(input), report);
  witness.emplace(listener, lines, mode.strict);
  if (lines.peek() != nullptr) {
    const Result<Opening> opening = find_opening(formats_, lines);
    if (!opening) return report(opening.error());
    if (opening->format->any_spacing) witness->allow_any_spacing();
    if (opening->has_title) report(skip_title(lines, mode));
    opening->format->judge(lines, mode, *witness);
  }
  witness->finish();
}

}  // namespace ludex
