#include "cli/command_line.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "cli/flags.h"
#include "cli/program.h"
#include "ludex/version.h"
#include "platform/simd.h"
#include "text/phrases.h"

namespace ludex::cli {
namespace {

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

void run(std::span<char*> arguments, const GameTypes& games, Console& console) {
  CLI::App app("Ludex referees Roshambo, Othello and Heroes of Velmar.", "ludex");
  app.set_version_flag(
      "--version",
      [] { return fmt::format("ludex {} (simd: {})", version(), name_of(chosen_simd())); },
      "Print the version and the vector instructions in use");
  app.require_subcommand(1);
  const std::string_view command = arguments.size() > 1 ? arguments[1] : "";
  // What follows "grade ... --" is another program's command line, which CLI11 must not touch.
  const auto dashes =
      command == "grade" ? std::ranges::find(arguments, std::string_view("--")) : arguments.end();
  Flags program(app, games, console);
  add_commands(program, {dashes == arguments.end() ? dashes : dashes + 1, arguments.end()});
  try {
    app.parse(static_cast<int>(dashes - arguments.begin()), arguments.data());
  } catch (const CLI::CallForVersion& request) {
    console.out() += fmt::format("{}\n", request.what());
  } catch (const CLI::CallForHelp&) {
    console.out() += app.help();
  } catch (const CLI::ParseError& error) {
    console.refuse(complaint(app, error, arguments));
  }
}

}  // namespace

int run_command_line(int argc, char** argv, const GameTypes& games) {
  return run_program(argc, argv, [&](std::span<char*> arguments, Console& console) {
    run(arguments, games, console);
  });
}

}  // namespace ludex::cli
