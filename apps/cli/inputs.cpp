#include "cli/inputs.h"

#include <fmt/core.h>

#include <filesystem>
#include <set>

#include "platform/new_file.h"
#include "text/json_input.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::cli {
namespace {

/// A folder may hold other things too, such as WTHOR's tables of names.
constexpr std::array record_extensions{".wtb",   ".pgn", ".ggf", ".sgf", ".obf",
                                       ".jsonl", ".db",  ".csv", ".tsv", ".txt"};

Result<Source> open_input(const std::string& path) {
  if (path == "-") return descriptor_source(standard_input);
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored) && may_read(path))
    return fail("the folder has no file of games");
  return open_file(path);
}

bool is_on_disk(const std::string& path) {
  std::error_code ignored;
  return path != "-" && std::filesystem::is_regular_file(path, ignored);
}

/// A folder that cannot be listed is added itself, so that reading it gives the error.
void add_files_below(const std::filesystem::path& folder, std::set<std::string>& files) {
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
    const std::filesystem::path& path = entry.path();
    if (is_hidden(path)) continue;
    if (std::error_code ignored; is_directory(entry.symlink_status(ignored)))
      add_files_below(path, files);
    if (std::ranges::count(record_extensions, fold(path.extension().string())) > 0 &&
        is_on_disk(path))
      files.insert(path);
  }
  if (error) files.insert(folder);
}

Neighbours neighbours_if_any(const std::string& path) {
  return path == "-" ? nullptr : neighbours_of(path);
}

Status copy_to(const std::string& path, const Source& source) {
  return NewFile::create({path}).and_then([&](NewFile file) -> Status {
    while (true) {
      const Result<std::string> block = read_up_to(source, mib);
      if (!block) return Failure(block.error());
      if (block->empty()) return file.commit();
      if (Status written = file.write(*block); !written) return written;
    }
  });
}

}  // namespace

std::vector<std::string> input_files(const std::vector<std::string>& named) {
  if (named.empty()) return {"-"};
  std::vector<std::string> all;
  for (const std::string& path : named) {
    std::set<std::string> files;
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored))
      add_files_below(path, files);
    if (files.empty()) files.insert(path);
    all.insert(all.end(), files.begin(), files.end());
  }
  return all;
}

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
  std::vector<Input> inputs;
  for (const std::string& path : input_files(options.files)) inputs.push_back({path});
  if (const Status selected = select(referee, options.selection, inputs); !selected)
    return console_.report_or_refuse(selected.error()), false;
  has_several_files_ = inputs.size() > 1;
  for (const Input& input : inputs) {
    mode.keyboard = input.path == "-" && input.copy.empty() && is_terminal(standard_input);
    if (mode.keyboard)
      console_.say("Type or paste a record. Ctrl-D ends it early.\n" + record_help(options.game));
    if (!wants_more()) break;
    read_file(referee, input, mode);
    on_end_of_file();
  }
  if (taken_ == 0 && left_out_ > 0) {
    console_.report({Severity::warning,
                     fmt::format("no game was selected, of {}", counted(left_out_, "game"))});
  }
  return true;
}

Status InputListener::copy_if_fleeting(Input& input) {
  const Result<Source> source = is_on_disk(input.path) ? fail("") : open_input(input.path);
  if (!source) return {};
  return ScratchFolder::make().and_then([&](ScratchFolder folder) {
    input.copy = copies_.emplace_back(std::move(folder)).path() / "input";
    return copy_to(input.copy, *source);
  });
}

Status InputListener::select(const Referee& referee, SelectionWishes wishes,
                             std::vector<Input>& inputs) {
  if (const Result<Selection> trial = Selection::make(wishes); !trial)
    return Failure(trial.error());
  // Whether some words mean one player shows only when all names have been seen.
  PlayerFinder finder(wishes.players);
  for (Input& input : inputs) {
    if (!finder.wants_more()) break;
    if (Status copied = copy_if_fleeting(input); !copied) return copied;
    const std::string& path = input.copy.empty() ? input.path : input.copy;
    const Result<Source> source = open_input(path);
    if (!source) continue;
    arena::StoredRuns runs;
    const Result<Source> records = runs.records_of(*source, path);
    if (records && *records) referee.judge(*records, {}, finder, neighbours_if_any(input.path));
  }
  return finder.whole_names().map([&](std::vector<std::string> names) {
    for (std::size_t index = 0; index < names.size(); ++index) {
      if (!SearchWords(wishes.players[index]).are_all_of(names[index]))
        console_.report(
            {Severity::note,
             fmt::format("--player {} is {}", quote(wishes.players[index]), quote(names[index]))});
    }
    players_ = wishes.players = std::move(names);
    selection_ = Selection::make(wishes).value();
  });
}

void InputListener::read_file(const Referee& referee, const Input& input, ReadMode mode) {
  file_ = input.path == "-" ? "<stdin>" : input.path;
  const std::string& path = input.copy.empty() ? input.path : input.copy;
  const Result<Source> source = open_input(path);
  if (!source) {
    on_diagnostic({}, source.error());
    return;
  }
  // A read may wait, so what is known by then goes out first.
  const auto flush_and_read = [&](std::span<char> buffer) {
    console_.flush();
    return (*source)(buffer);
  };
  const Result<Source> records = stored_runs_.records_of(flush_and_read, path == "-" ? "" : path);
  if (!records) return on_diagnostic({}, records.error());
  const Source rest = *records && !mode.keyboard ? divert(*records) : *records;
  if (rest) referee.judge(rest, mode, *this, neighbours_if_any(input.path));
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
