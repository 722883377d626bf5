#include <fmt/core.h>

#include "base/fresh_seed.h"
#include "cli/contest/contest.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/contest/case_folder.h"

namespace ludex::cli {
namespace {

struct GenerateOptions {
  CaseOptions cases;
  std::string folder;
  bool is_package = false;
  bool force = false;
};

}  // namespace

std::optional<Referee> contest_referee(const CaseOptions& options, Console& console) {
  std::optional<Referee> referee = make_referee(InputOptions{options.game}, console);
  if (!referee || referee->game().contest() != nullptr) return referee;
  console.refuse("there is no contest about " + options.game.name +
                 (options.game.values.empty() ? "" : " with these options"));
  return std::nullopt;
}

void report_fresh_seed(std::uint64_t seed, Console& console) {
  console.report(
      {Severity::note,
       fmt::format("--seed {} gives the same cases again; keep it from students", seed)});
}

std::vector<TestCase> generated_cases(const Referee& referee, std::uint64_t seed, std::size_t count,
                                      Console& console) {
  GeneratedCases generated = generate_cases(*referee.game().contest(), referee, seed, count);
  if (generated.edge_cases_left_out) {
    console.report(
        {Severity::note,
         fmt::format("a --count of {} leaves out some edge cases and all random ones", count)});
  }
  return std::move(generated.cases);
}

void run_generate(const GenerateOptions& options, Console& console) {
  if (options.folder.empty())
    return console.refuse("--out or --package is required, with a folder");
  if (options.is_package && !options.cases.game.values.empty())
    return console.refuse(
        "a package states and solves the contest's own problem, so it cannot take --" +
        options.cases.game.values.begin()->first);
  const std::optional<Referee> referee = contest_referee(options.cases, console);
  if (!referee) return;
  const Result<CaseFolder> folder =
      CaseFolder::survey(options.folder, options.is_package, options.force, *referee);
  if (!folder) return console.report(folder.error());
  const std::uint64_t seed = options.cases.has_seed ? options.cases.seed : fresh_seed();
  const std::vector<TestCase> cases = generated_cases(*referee, seed, options.cases.count, console);
  Files files;
  if (options.is_package)
    files = package_of(referee->game().contest()->problem(), cases, *referee, seed);
  else
    for (const TestCase& test : cases) add_files(test, "", files);
  const Result<std::vector<std::string>> kept = folder->fill(files);
  if (!kept) return console.report(kept.error());
  if (!options.cases.has_seed) report_fresh_seed(seed, console);
  for (const std::string& file : *kept)
    console.report({Severity::note, "kept, as it is not what Ludex would write", file});
  const auto inputs =
      std::ranges::count_if(files, [](const auto& file) { return file.first.ends_with(".in"); });
  console.out() += fmt::format("Wrote {}{} to {}\n", options.is_package ? "a problem with " : "",
                               counted(inputs, "test case"), printable(options.folder));
}

void add_case_options(Flags& command, CaseOptions& options, std::string_view usual_seed) {
  command.game(options.game);
  command.number("--seed", options.seed, "", 0)
      .describe(fmt::format("Seed of the generated cases (default: {})", usual_seed))
      .sets_if_given(options.has_seed);
  command.number("--count", options.count, "Cases in all: edge cases, then random ones", 1,
                 100'000);
  command.game_options(options.game.values);
}

void add_generate(Flags& program) {
  auto [command, options] = program.add("generate", "Write test cases for a contest", run_generate);
  add_case_options(command, options.cases, "a fresh one");
  command.text("--out", options.folder, "DIR", "The folder for the .in, .ans and .desc files");
  command.text("--package", options.folder, "DIR", "Write a whole problem for Kattis and DOMjudge")
      .excludes({"--out"})
      .sets_if_given(options.is_package);
  command.flag("--force", options.force, "Replace the cases of an earlier run; your edits stay");
}

}  // namespace ludex::cli
