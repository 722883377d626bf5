#include "cli/inputs.h"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

#include "files/files.h"
#include "text/json_input.h"
#include "text/phrases.h"

namespace ludex::cli {

std::optional<GameOptions> read_game_options(const OptionValues& values, Console& console) {
  GameOptions options = values;
  for (auto& [name, value] : options) {
    Result<std::string> bytes =
        value.is_file ? read_file(value.origin, largest_json_mib) : value.origin;
    if (!bytes) {
      console.report(bytes.error());
      return std::nullopt;
    }
    value.bytes = std::move(*bytes);
  }
  return options;
}

std::optional<ChosenGame> make_game(const GameChoice& choice, Console& console) {
  const GameType type = choice.type();
  for (const auto& [name, value] : choice.values) {
    if (std::ranges::count(type.options, name, &OptionSpec::name) > 0) continue;
    console.refuse(fmt::format("--{} is not an option of {}", name, type.name));
    return std::nullopt;
  }
  std::optional<GameOptions> options = read_game_options(choice.values, console);
  if (!options) return std::nullopt;
  std::vector<Diagnostic> notes;
  const Result<SharedGame> game = type.make(*options, notes);
  for (const Diagnostic& note : notes) console.report(note);
  if (game) return ChosenGame{std::move(*options), *game};
  console.report_or_refuse(game.error());
  return std::nullopt;
}

Referee referee_for(const GameChoice& choice, const ChosenGame& chosen) {
  std::vector<Diagnostic> reported_already;
  return Referee::make({choice.name, "", chosen.options, {choice.type()}}, reported_already)
      .value();
}

std::optional<Referee> make_referee(const InputOptions& options, Console& console) {
  const auto& [games, name, values] = options.game;
  std::optional<GameOptions> game_options = read_game_options(values, console);
  if (!game_options) return std::nullopt;
  return make_referee(RefereeOptions{name, options.format, std::move(*game_options), games},
                      console);
}

std::optional<Referee> make_referee(const RefereeOptions& options, Console& console) {
  std::vector<Diagnostic> notes;
  Result<Referee> referee = Referee::make(options, notes);
  for (const Diagnostic& note : notes) console.report(note);
  if (referee) return std::move(*referee);
  console.report_or_refuse(referee.error());
  return std::nullopt;
}

bool InputListener::read(const InputOptions& options, ReadMode mode) {
  const std::optional<Referee> referee = make_referee(options, console_);
  return referee && read(*referee, options, mode);
}

bool InputListener::read(const Referee& referee, const InputOptions& options, ReadMode mode) {
  Result<Selection> selection = Selection::make(options.players, options.results, options.numbers);
  if (!selection) return console_.refuse(selection.error().message), false;
  selection_ = std::move(*selection);
  has_several_files_ = options.files.size() > 1;
  for (const std::string& path :
       options.files.empty() ? std::vector<std::string>{"-"} : options.files) {
    mode.keyboard = path == "-" && isatty(STDIN_FILENO) != 0;
    if (mode.keyboard)
      console_.say("Type or paste a record. Ctrl-D ends it early.\n" + record_help(options.game));
    if (!wants_more()) break;
    read_file(referee, path, mode);
    on_end_of_file();
  }
  if (taken_ == 0 && left_out_ > 0) {
    console_.report({Severity::warning,
                     fmt::format("no game was selected, of {}", counted(left_out_, "game"))});
  }
  return true;
}

void InputListener::read_file(const Referee& referee, const std::string& path, ReadMode mode) {
  file_ = path == "-" ? "<stdin>" : path;
  const Result<Source> source = path == "-" ? descriptor_source(STDIN_FILENO) : open_file(path);
  if (!source) {
    on_diagnostic({}, source.error());
    return;
  }
  // A read may wait, so what is known by then goes out first.
  const auto flush_and_read = [&](std::span<char> buffer) {
    console_.flush();
    return (*source)(buffer);
  };
  std::error_code ignored;
  const bool is_on_disk = path != "-" && std::filesystem::is_regular_file(path, ignored);
  const Result<Source> records = stored_runs_.records_of(flush_and_read, is_on_disk ? path : "");
  if (!records) return on_diagnostic({}, records.error());
  const Source rest = *records && !mode.keyboard ? divert(*records) : *records;
  if (rest) referee.judge(rest, mode, *this, path == "-" ? nullptr : neighbours_of(path));
}

void InputListener::on_verdict(const Origin& origin, const Ruling& ruling) {
  const bool is_wanted = selection_.takes(origin, ruling);
  ++(is_wanted ? taken_ : left_out_);
  if (!is_wanted) return;
  on_ruling(origin, ruling);
  if (const auto error = disagreement_error(origin, ruling))
    console_.report(in_file(file_, *error));
}

void InputListener::on_diagnostic(const Origin& origin, Diagnostic diagnostic) {
  if (origin.number > 0 && !selection_.takes_number(origin.number)) {
    left_out_ += diagnostic.severity == Severity::error ? 1 : 0;
    return;
  }
  diagnostic.file = file_;
  diagnostic.number = origin.number;
  console_.report(diagnostic);
  if (diagnostic.severity == Severity::error) on_error(diagnostic);
}

std::string record_help(const GameChoice& choice) {
  std::string help;
  for (const GameType& type : choice.games) {
    if (!type.record_help.empty() && (choice.name.empty() || choice.name == type.name))
      help += fmt::format("  {:9} {}\n", type.name, type.record_help);
  }
  return help;
}

}  // namespace ludex::cli
