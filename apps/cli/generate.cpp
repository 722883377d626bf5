#include <fmt/core.h>

#include "cli/commands.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/contest/case_files.h"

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
  const std::optional<Referee> referee = contest_referee(options.cases, console);
  if (!referee) return;
  const std::vector<TestCase> cases = generated_cases(*referee, options.cases, console);
  const Result<std::size_t> others = write_cases(cases, options.folder, options.force);
  if (!others) return console.report(others.error());
  if (*others > 0) {
    console.report({Severity::warning,
                    fmt::format("the folder also holds {} from before",
                                counted(static_cast<std::int64_t>(*others), "other input")),
                    options.folder});
  }
  console.out() += fmt::format("Wrote {} to {}\n", counted(std::ssize(cases), "test case"),
                               printable(options.folder));
}

}  // namespace ludex::cli
