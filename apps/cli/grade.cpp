#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/commands.h"
#include "referee/verdict_json.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/contest/case_files.h"
#include "tools/contest/shrink.h"

namespace ludex::cli {
namespace {

struct Report {
  std::size_t cases = 0;
  std::vector<std::string> faulty_tests;
  Grading grading;                      // its failure is the shrunk one
  Grade first_grade = Grade::accepted;  // before shrinking
  std::string explanation;              // of the failure's input
};

/// The text indented under a heading, cut short if a solution flooded it.
std::string section(std::string_view heading, std::string_view text,
                    std::size_t most_lines = 1000) {
  constexpr std::size_t longest_line = 300;
  std::string out = fmt::format("\n{}:\n{}", heading, text.empty() ? "  (nothing)\n" : "");
  for (; !text.empty() && most_lines > 0; --most_lines) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    out +=
        fmt::format("{}{}{}\n", line.empty() ? "" : "  ", printable(line.substr(0, longest_line)),
                    line.size() > longest_line ? "..." : "");
  }
  return text.empty() ? out : out + "  ...\n";
}

std::string text_of(const Report& report) {
  if (!report.grading.failure) {
    const std::string left_out =
        ", with " + counted(std::ssize(report.faulty_tests), "faulty test") + " left out";
    return fmt::format("accepted: passed {}{}\n",
                       counted(static_cast<std::int64_t>(report.cases), "case"),
                       report.faulty_tests.empty() ? "" : left_out);
  }
  const auto& [test, attempt] = *report.grading.failure;
  std::string text =
      fmt::format("{}: {}\nThe first case to fail was {}{}{}. Shrunk, it is this.\n",
                  name_of(attempt.grade), attempt.reason, printable(test.name),
                  test.description.empty() ? "" : " (" + test.description + ')',
                  report.first_grade == attempt.grade
                      ? ""
                      : fmt::format(", with another verdict: {}", name_of(report.first_grade)));
  text += section("Input", test.input) + section("Expected output", test.answer);
  text +=
      section("The solution's output", attempt.output, std::ranges::count(test.answer, '\n') + 20);
  if (!attempt.error_tail.empty())
    text += section("The end of its standard error", attempt.error_tail);
  return text + section("Explanation", report.explanation);
}

Json json_of(const Report& report) {
  constexpr std::size_t most_output = 1 << 16;
  const std::optional<FailedCase>& failure = report.grading.failure;
  Json json{{"verdict", name_of(failure ? failure->attempt.grade : Grade::accepted)},
            {"cases", report.cases},
            {"passed", report.grading.passed},
            {"faulty_tests", report.faulty_tests}};
  if (!failure) return json;
  json["case"] = failure->test.name;
  json["reason"] = failure->attempt.reason;
  json["input"] = failure->test.input;
  json["expected"] = failure->test.answer;
  json["actual"] = failure->attempt.output.substr(0, failure->test.answer.size() + most_output);
  json["stderr"] = failure->attempt.error_tail;
  json["explanation"] = report.explanation;
  return json;
}

Result<std::vector<TestCase>> cases_for(const GradeOptions& options, const Referee& referee,
                                        Report& report, Console& console) {
  if (!options.tests) return generated_cases(referee, options.cases, console);
  Result<LoadedCases> loaded = load_cases(*options.tests, referee);
  if (!loaded) return Failure(loaded.error());
  for (const Diagnostic& remark : loaded->remarks) {
    console.report(remark);
    if (remark.severity == Severity::error) report.faulty_tests.push_back(remark.file);
  }
  if (loaded->cases.empty())
    return Failure(
        in_file(*options.tests, {.message = "no test is usable, so the solution was not run"}));
  return std::move(loaded->cases);
}

Result<Report> grade(const GradeOptions& options, const Referee& referee, Console& console) {
  Report report;
  const Result<std::vector<TestCase>> cases = cases_for(options, referee, report, console);
  if (!cases) return Failure(cases.error());
  report.cases = cases->size();

  const Grader grader{
      options.command,
      std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(options.seconds)),
      options.exact, options.threads};
  Result<Grading> grading = grader.grade(cases->size(), [&](std::size_t index) {
    console.progress(fmt::format("Case {} of {}", index + 1, cases->size()));
    return (*cases)[index];
  });
  if (!grading) return Failure(grading.error());
  report.grading = std::move(*grading);
  if (!report.grading.failure) return report;

  report.first_grade = report.grading.failure->attempt.grade;
  Result<FailedCase> shrunk = shrink(
      *report.grading.failure, *referee.game().contest(), referee, grader,
      [&](const TestCase& test) {
        console.progress(fmt::format("Shrinking a failing input: {} bytes", test.input.size()));
      });
  if (!shrunk) return Failure(shrunk.error());
  report.explanation = answer_to(referee, shrunk->test.input, /*explain=*/true).value().explanation;
  report.grading.failure = std::move(*shrunk);
  return report;
}

}  // namespace

void run_grade(const GradeOptions& options, Console& console) {
  if (options.command.empty())
    return console.refuse("the solution's command is missing; put it last, after --");
  const std::optional<Referee> referee = contest_referee(options.cases, console);
  if (!referee) return;
  const Result<Report> report = grade(options, *referee, console);
  if (!report) {
    console.report(report.error());
    if (options.json) console.out() += error_json(report.error()) + '\n';
    return;
  }
  if (report->grading.failure) {
    console.set_status(exit_failure);
  } else if (!report->grading.spacing_note.empty()) {
    console.report(
        {Severity::note, "the output differs in white space, which --exact would fail: " +
                             report->grading.spacing_note});
  }
  console.out() += options.json ? to_text(json_of(*report)) + '\n' : text_of(*report);
}

}  // namespace ludex::cli
