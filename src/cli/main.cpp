#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>
#include <csignal>
#include <limits>

#include "cli/commands.h"
#include "core/phrases.h"
#include "core/simd.h"
#include "games/registry.h"
#include "ludex/version.h"

namespace ludex::cli {
namespace {

/// Adds a command whose options live as long as its callback.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& parent, const char* name, const char* help,
                                           Console& console,
                                           void (*run)(const Options&, Console&)) {
  const auto options = std::make_shared<Options>();
  CLI::App* command = parent.add_subcommand(name, help);
  command->callback([options, run, &console] { run(*options, console); });
  return {*command, *options};
}

/// CLI11's own conversion would read "-1" as a huge number and "010" as eight.
template <class Number>
CLI::Option* add_number(CLI::App& command, const char* flag, Number& number, std::string help,
                        std::type_identity_t<Number> least,
                        std::type_identity_t<Number> most = std::numeric_limits<Number>::max()) {
  const auto parse = [=, &number](const std::string& text) {
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < least ||
        number > most) {
      throw CLI::ValidationError(flag, fmt::format("expected a whole number from {} to {}, not {}",
                                                   least, most, quote(text)));
    }
  };
  if (number >= least) help += fmt::format(" (default: {})", number);
  return command.add_option_function<std::string>(flag, parse, help)->type_name("N");
}

void add_game_options(CLI::App& command, OptionPaths& paths, std::string_view only_game = "") {
  for (const GameType& type : game_types()) {
    if (!only_game.empty() && only_game != type.name) continue;
    for (const OptionSpec& option : type.options) {
      const std::string name(option.name);
      const auto store = [name, &paths](const std::string& path) { paths[name] = path; };
      command.add_option_function<std::string>("--" + name, store, std::string(option.help))
          ->type_name("FILE");
    }
  }
}

void add_input_options(CLI::App& command, InputOptions& input) {
  command.add_option("FILE", input.files, "Records; standard input if none, or for '-'")
      ->type_name("");
  command.add_option("--game", input.game, "Read this game, whatever the content suggests")
      ->type_name("NAME");
  command.add_option("--format", input.format, "Read this format, whatever the content suggests")
      ->type_name("NAME");
  add_game_options(command, input.option_paths);
  command.footer("Contest records:\n" + record_help());
}

void add_judge(CLI::App& app, Console& console) {
  auto [command, options] = add_command(
      app, "judge", "Check records against the rules and give the verdicts", console, run_judge);
  add_input_options(command, options.input);
  CLI::Option* json =
      command.add_flag("--json", options.json, "Print a line of JSON for each game");
  CLI::Option* explain =
      command.add_flag("--explain", options.explain, "Show the working")->excludes(json);
  command.add_flag("--summary", options.summary, "Print totals only")->excludes(json, explain);
}

void add_cards(CLI::App& app, Console& console) {
  auto [command, options] =
      add_command(app, "cards", "Check a Velmar card set and print it", console, run_cards);
  add_game_options(command, options.option_paths, "velmar");
  command.add_flag("--json", options.json, "Print the set as a file to edit");
}

void add_bench(CLI::App& app, Console& console) {
  constexpr std::size_t most_threads = 1024;
  CLI::App& bench =
      *app.add_subcommand("bench", "Measure the speed of the rules")->require_subcommand(1);

  auto [perft, perft_options] =
      add_command(bench, "perft", "Count Othello's move sequences", console, run_bench_perft);
  add_number(perft, "--depth", perft_options.depth, "Plies in a sequence", 1, 20)->required();
  add_number(perft, "--threads", perft_options.threads, "Threads to use", 1, most_threads);

  auto [playouts, options] =
      add_command(bench, "playouts", "Play random games", console, run_bench_playouts);
  playouts.add_option("GAME", "The game to play")->required()->check(CLI::IsMember({"othello"}));
  add_number(playouts, "--games", options.games, "Games to play", 1, 1'000'000'000'000);
  add_number(playouts, "--seed", options.seed, "Seed of the random choices", 0);
  add_number(playouts, "--threads", options.threads, "Threads to use", 1, most_threads);
}

/// CLI11 would only say that a command is missing.
std::string complaint(const CLI::App& app, const CLI::ParseError& error,
                      std::span<char*> arguments) {
  if (!app.get_subcommands().empty()) {
    return fmt::format("{}; see 'ludex {} --help'", error.what(),
                       app.get_subcommands().front()->get_name());
  }
  std::vector<std::string> commands;
  for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
  if (arguments.size() < 2)
    return fmt::format("expected a command: {}; see 'ludex --help'", listed(commands, "or"));
  return unknown("command", arguments[1], commands);
}

void run(std::span<char*> arguments, Console& console) {
  CLI::App app("Ludex referees Roshambo, Othello and Heroes of Velmar.", "ludex");
  app.set_version_flag(
      "--version",
      [] { return fmt::format("ludex {} (simd: {})", version(), name_of(chosen_simd())); },
      "Print the version and the vector instructions in use");
  app.require_subcommand(1);
  add_judge(app, console);
  add_cards(app, console);
  add_bench(app, console);
  try {
    app.parse(static_cast<int>(arguments.size()), arguments.data());
  } catch (const CLI::CallForVersion& request) {
    console.out() += fmt::format("{}\n", request.what());
  } catch (const CLI::CallForHelp&) {
    console.out() += app.help();
  } catch (const CLI::ParseError& error) {
    console.refuse(complaint(app, error, arguments));
  }
}

}  // namespace
}  // namespace ludex::cli

int main(int argc, char** argv) {
  // A closed pipe or a file-size limit is a failed write to report, not a reason to die.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  ludex::cli::Console console;
  try {
    ludex::cli::run({argv, static_cast<std::size_t>(argc)}, console);
  } catch (const std::exception& error) {
    console.report({.message = error.what()});
  }
  return console.finish();
}
