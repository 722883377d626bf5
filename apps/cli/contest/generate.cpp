#include <fmt/core.h>

#include "cli/contest/commands.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/contest/package.h"

namespace ludex::cli {

std::optional<Referee> contest_referee(const CaseOptions& options, Console& console) {
  std::optional<Referee> referee = make_referee(InputOptions{options.game}, console);
  if (!referee || referee->game().contest() != nullptr) return referee;
  console.refuse("there is no contest about " + options.game.name +
                 (options.game.values.empty() ? "" : " with these options"));
  return std::nullopt;
}

std::vector<TestCase> generated_cases(const Referee& referee, const CaseOptions& options,
                                      Console& console) {
  GeneratedCases generated =
      generate_cases(*referee.game().contest(), referee, options.seed, options.count);
  if (generated.edge_cases_left_out) {
    console.report({Severity::note,
                    fmt::format("a --count of {} leaves out some edge cases and all random ones",
                                options.count)});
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
  const std::vector<TestCase> cases = generated_cases(*referee, options.cases, console);
  Files files;
  if (options.is_package)
    files = package_of(referee->game().contest()->problem(), cases, *referee, options.cases.seed);
  else
    for (const TestCase& test : cases) add_files(test, "", files);
  const Result<std::size_t> others = write_files(files, options.folder, options.force);
  if (!others) return console.report(others.error());
  if (*others > 0) {
    console.report({Severity::warning,
                    fmt::format("the folder also holds {} from before",
                                counted(static_cast<std::int64_t>(*others), "other input")),
                    options.folder});
  }
  const auto inputs =
      std::ranges::count_if(files, [](const auto& file) { return file.first.ends_with(".in"); });
  console.out() += fmt::format("Wrote {}{} to {}\n", options.is_package ? "a problem with " : "",
                               counted(inputs, "test case"), printable(options.folder));
}

}  // namespace ludex::cli
