#include "cli/contest/commands.h"
#include "cli/flags/declarations.h"
#include "cli/flags/shared.h"

namespace ludex::cli {
namespace {

void add_case_options(CLI::App& command, const GameTypes& games, CaseOptions& options,
                      std::string_view usual_seed) {
  add_game(command, games, options.game);
  add_number(command, "--seed", options.seed, "", 0)
      ->description(fmt::format("Seed of the generated cases (default: {})", usual_seed))
      ->each([&options](const std::string& /*text*/) { options.has_seed = true; });
  add_number(command, "--count", options.count, "Cases in all: edge cases, then random ones", 1,
             100'000);
  add_game_options(command, games, options.game.values);
}

}  // namespace

void add_validate(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "validate", "Hold input files to the letter of their contest",
                  program.console, run_validate);
  add_input_options(command, program.games, options.input);
  command.add_flag("--explain", options.explain, "Show how play leads to a valid input");
  command.add_flag("--kattis", options.kattis,
                   "Exit with 42 if valid and 43 if not, as problemtools expects");
}

void add_generate(CLI::App& app, Program program) {
  auto [command, options] =
      add_command(app, "generate", "Write test cases for a contest", program.console, run_generate);
  add_case_options(command, program.games, options.cases, "a fresh one");
  CLI::Option* out =
      command.add_option("--out", options.folder, "The folder for the .in, .ans and .desc files")
          ->type_name("DIR");
  command.add_option("--package", options.folder, "Write a whole problem for Kattis and DOMjudge")
      ->type_name("DIR")
      ->excludes(out)
      ->each(
          [&is_package = options.is_package](const std::string& /*folder*/) { is_package = true; });
  command.add_flag("--force", options.force,
                   "Replace the cases of an earlier run; your edits stay");
}

void add_grade(CLI::App& app, Program program, const std::vector<std::string>& after_dashes) {
  auto [command, options] =
      add_command(app, "grade", "Find a small input that breaks a solution, or mark a class",
                  program.console, run_grade);
  add_case_options(command, program.games, options.cases, "1, but a fresh one for a class");
  command
      .add_option_function<std::string>(
          "--tests", [&tests = options.tests](const std::string& folder) { tests = folder; },
          "Use this folder's .in files, with .ans or .out")
      ->type_name("DIR")
      ->excludes("--seed", "--count");
  add_number(command, "--time-limit", options.seconds, "Processor time for each case", 0.001, 3600)
      ->type_name("SECONDS");
  add_number(command, "--threads", options.threads, "Cases to run at once", 1, most_threads);
  command.add_flag("--exact", options.exact, "Fail a difference in white space too");
  add_limit_options(command, options.limits, "for source or in a sandbox");
  CLI::Option* submissions =
      command
          .add_option_function<std::string>(
              "--submissions",
              [&chosen = options.submissions](const std::string& folder) { chosen = folder; },
              "Mark a class: a C, C++, Java or Python file, or a folder, for each student")
          ->type_name("DIR");
  CLI::Option* json = command.add_flag("--json", options.json, "Print the result as JSON");
  command.add_flag("--csv", options.csv, "Print the marks for a spreadsheet")
      ->needs(submissions)
      ->excludes(json);
  command
      .add_option_function<std::string>(
          "SOURCE",
          [&words = options.command](const std::string& file) {
            words.insert(words.begin(), file);
          },
          "One solution's source file, which is compiled")
      ->type_name("");
  command.footer(
      "Or the solution's command comes last, after --:\n  ludex grade othello -- python3 mine.py\n"
      "One solution runs with your rights unless you add --sandbox. A class is sandboxed.");
  options.command = after_dashes;
}

}  // namespace ludex::cli
