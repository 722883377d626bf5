#include "referee/referee.h"

#include <algorithm>
#include <filesystem>

#include "platform/files.h"
#include "referee/detection.h"
#include "referee/input_checker.h"
#include "store/jsonl.h"
#include "text/phrases.h"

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
  for (const GameType& type : options.games) {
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
  const auto offer = [&](auto& formats, const auto& format) {
    if (std::ranges::count(format_names, format.name) == 0) format_names.emplace_back(format.name);
    if (options.format.empty() || options.format == format.name) formats.push_back(format);
  };
  std::map<std::string, const Game*> by_name;
  for (const GameType& type : options.games) {
    Result<SharedGame> game = type.make(options.game_options, notes);
    if (!game) return Failure(game.error());
    if (!options.game.empty() && options.game != type.name) continue;
    for (const Format& format : (*game)->formats()) offer(referee.formats_, format);
    for (const BinaryFormat& format : (*game)->binary_formats())
      offer(referee.binary_formats_, format);
    by_name.emplace(type.name, game->get());
    referee.games_.emplace(type.name, std::move(*game));
  }
  offer(referee.formats_, jsonl_format(std::move(by_name)));
  if (const Status known = check_choice("format", options.format, format_names); !known) {
    return Failure(known.error());
  }
  return referee;
}

void Referee::judge(Source input, ReadMode mode, Listener& listener,
                    const Neighbours& neighbours) const {
  std::string head;
  if (const Status plausible = mode.keyboard ? Status() : refuse_other_files(input, head);
      !plausible)
    return listener.on_diagnostic({}, plausible.error());
  for (const BinaryFormat& format : binary_formats_) {
    if (mode.strict || mode.keyboard) break;
    while (head.size() < format.head_size && (head.empty() || format.may_open(head))) {
      const Result<std::string> byte = read_up_to(input, 1);
      if (!byte) return listener.on_diagnostic({}, byte.error());
      if (byte->empty()) break;
      head += *byte;
    }
    if (formats_.empty() || format.may_open(head))
      return format.judge(prefixed(head, std::move(input)), neighbours, listener);
  }
  judge_text(prefixed(head, std::move(input)), mode, listener);
}

void Referee::judge_text(Source input, ReadMode mode, Listener& listener) const {
  std::vector<Format> formats = formats_;
  if (mode.strict)
    std::erase_if(formats, [](const Format& format) { return !format.is_contest(); });
  std::optional<InputChecker> checker;
  const auto report = [&](const Diagnostic& diagnostic) { checker->on_diagnostic({}, diagnostic); };
  LineReader lines(std::move(input), report);
  checker.emplace(listener, lines, mode.strict);
  if (lines.peek() != nullptr) {
    const Result<Detection> detected = detect_format(formats, lines);
    if (!detected) return report(detected.error());
    listener.on_format(*detected->format);
    if (detected->format->any_spacing) checker->allow_any_spacing();
    if (detected->has_title) {
      report(skip_title(lines, mode));
    }
    detected->format->judge(lines, mode, *checker);
  }
  checker->finish();
}

std::vector<Export> exports(const GameTypes& games) {
  std::vector all{jsonl_export()};
  for (const GameType& type : games)
    all.insert(all.end(), type.exports.begin(), type.exports.end());
  return all;
}

Result<std::unique_ptr<RecordWriter>> make_writer(const std::string& format,
                                                  const std::string& path,
                                                  const std::vector<Export>& choices) {
  std::vector<std::string> names;
  for (const Export& one : choices) {
    if (one.name == format) return one.make_writer(path);
    names.emplace_back(one.name);
  }
  return fail(unknown("format", format, names));
}

Neighbours neighbours_of(const std::string& path) {
  return [folder = std::filesystem::absolute(path).parent_path()](
             const std::string& name) -> Result<std::string> {
    const auto found = find_in_any_case(folder, name);
    return found ? read_file(*found, 4) : "";
  };
}

}  // namespace ludex
