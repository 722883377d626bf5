#include "cli/inputs.h"

#include <fmt/core.h>
#include <unistd.h>

#include <filesystem>

#include "core/files.h"
#include "core/json_input.h"
#include "games/registry.h"

namespace ludex::cli {

namespace {

bool names_file(std::string_view option_name) {
  for (const GameType& type : game_types()) {
    for (const OptionSpec& option : type.options) {
      if (option.name == option_name) return option.value_name == "FILE";
    }
  }
  return false;
}

}  // namespace

std::optional<GameOptions> read_game_options(const OptionValues& values, Console& console) {
  GameOptions options;
  for (const auto& [name, value] : values) {
    Result<std::string> bytes = names_file(name) ? read_file(value, largest_json_mib) : value;
    if (!bytes) {
      console.report(bytes.error());
      return std::nullopt;
    }
    options.emplace(name, OptionValue{value, std::move(*bytes)});
  }
  return options;
}

std::optional<GameOptions> read_options_of(const std::string& game, const OptionValues& values,
                                           Console& console) {
  for (const auto& [name, value] : values) {
    if (std::ranges::count(game_type(game).options, name, &OptionSpec::name) > 0) continue;
    console.refuse(fmt::format("--{} is not an option of {}", name, game));
    return std::nullopt;
  }
  return read_game_options(values, console);
}

std::unique_ptr<Game> make_game(const std::string& game, const GameOptions& options,
                                Console& console) {
  std::vector<Diagnostic> notes;
  Result<std::unique_ptr<Game>> made = game_type(game).make(options, notes);
  for (const Diagnostic& note : notes) console.report(note);
  if (!made) console.report_or_refuse(made.error());
  return made ? std::move(*made) : nullptr;
}

std::optional<Referee> make_referee(const InputOptions& options, Console& console) {
  std::optional<GameOptions> game_options = read_game_options(options.option_values, console);
  if (!game_options) return std::nullopt;
  return make_referee(RefereeOptions{options.game, options.format, std::move(*game_options)},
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
  if (!referee) return false;
  has_several_files_ = options.files.size() > 1;
  for (const std::string& path :
       options.files.empty() ? std::vector<std::string>{"-"} : options.files) {
    mode.keyboard = path == "-" && isatty(STDIN_FILENO) != 0;
    if (mode.keyboard)
      console_.say("Type or paste a record. Ctrl-D ends it early.\n" + record_help(options.game));
    if (!wants_more()) break;
    read_file(*referee, path, mode);
    on_end_of_file();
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
  const Neighbours neighbours = [&](const std::string& name) -> Result<std::string> {
    const auto found = find_in_any_case(std::filesystem::absolute(path).parent_path(), name);
    return found ? ludex::read_file(*found, 4) : "";
  };
  std::error_code ignored;
  const bool is_on_disk = path != "-" && std::filesystem::is_regular_file(path, ignored);
  const Result<Source> records = stored_runs_.records_of(flush_and_read, is_on_disk ? path : "");
  if (!records) return on_diagnostic({}, records.error());
  if (*records) referee.judge(*records, mode, *this, path == "-" ? nullptr : neighbours);
}

void InputListener::on_verdict(const Origin& origin, const Ruling& ruling) {
  on_ruling(origin, ruling);
  if (const auto error = disagreement_error(origin, ruling))
    console_.report(in_file(file_, *error));
}

void InputListener::on_diagnostic(const Origin& origin, Diagnostic diagnostic) {
  diagnostic.file = file_;
  diagnostic.number = origin.number;
  console_.report(diagnostic);
  if (diagnostic.severity == Severity::error) on_error(diagnostic);
}

std::string record_help(std::string_view only_game) {
  std::string help;
  for (const GameType& type : game_types()) {
    if (only_game.empty() || only_game == type.name)
      help += fmt::format("  {:9} {}\n", type.name, type.record_help);
  }
  return help;
}

}  // namespace ludex::cli
