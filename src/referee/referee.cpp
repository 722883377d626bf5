#include "referee/referee.h"

#include <algorithm>

#include "core/phrases.h"
#include "games/registry.h"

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

struct Match {
  Fit fit = Fit::none;
  const Format* format = nullptr;
};

Match best_match(const std::vector<Format>& formats, LineReader& lines, std::size_t skipped) {
  Match best;
  for (const Format& format : formats) {
    if (const Fit fit = format.fit(lines, skipped); fit > best.fit) best = {fit, &format};
    if (best.fit == Fit::exact) break;
  }
  return best;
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
  LineReader lines(std::move(input));
  if (const Result<const Format*> format = find_format(lines, listener)) {
    (*format)->judge(lines, mode, listener);
  } else {
    listener.on_diagnostic({}, format.error());
  }
}

Result<const Format*> Referee::find_format(LineReader& lines, Listener& listener) const {
  const Line* first = lines.peek();
  if (first == nullptr) return fail("there is no record: the input is empty");
  if (first->flaw != nullptr && first->text.empty()) return first->flaw_error();

  const Match untitled = best_match(formats_, lines, 0);
  if (untitled.fit >= Fit::nearly) return untitled.format;
  const Match titled = best_match(formats_, lines, 1);
  if (titled.fit == Fit::exact || (titled.fit > Fit::none && untitled.fit == Fit::none)) {
    listener.on_diagnostic({}, first->flaw != nullptr
                                   ? first->flaw_error().value()
                                   : diagnose(Severity::warning, {.line = first->number},
                                              "skipped the title " + quote(first->text)));
    lines.next();
    return titled.format;
  }
  if (untitled.format != nullptr) return untitled.format;
  if (first->flaw != nullptr) return first->flaw_error();
  if (formats_.size() == 1) return &formats_.front();
  return fail(first->start(),
              "this opens no record that Ludex knows; 'ludex judge --help' shows how each begins");
}

}  // namespace ludex
