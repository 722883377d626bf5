#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/fresh_seed.h"
#include "cli/contest/contest.h"
#include "platform/process/sandbox_view.h"
#include "referee/verdict_json.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/contest/case_files.h"
#include "tools/contest/grader.h"
#include "tools/contest/marking/markbook.h"
#include "tools/contest/submission.h"

namespace ludex::cli {
namespace {

struct Report {
  std::size_t cases = 0;
  std::optional<std::uint64_t> seed;  // of generated cases
  std::vector<std::string> faulty_tests;
  Grading grading;                      // its failure is the shrunk one
  Grade first_grade = Grade::accepted;  // before shrinking
};

std::string text_of(const Report& report, const Referee& referee) {
  if (!report.grading.failure) {
    const std::string left_out =
        ", with " + counted(std::ssize(report.faulty_tests), "faulty test") + " left out";
    return fmt::format("accepted: passed {}{}\n",
                       counted(static_cast<std::int64_t>(report.cases), "case"),
                       report.faulty_tests.empty() ? "" : left_out);
  }
  const auto& [test, attempt] = *report.grading.failure;
  std::string text = fmt::format("{}: {}\n", name_of(attempt.grade), attempt.reason);
  if (!test.input.empty()) {
    text += fmt::format(
        "The first case to fail was {}{}{}. Shrunk, it is this.\n", printable(test.name),
        test.description.empty() ? "" : " (" + test.description + ')',
        report.first_grade == attempt.grade
            ? ""
            : fmt::format(", with another verdict: {}", name_of(report.first_grade)));
  }
  return text + failure_text(*report.grading.failure, referee);
}

Json json_of(const Report& report, const Referee& referee) {
  const std::optional<FailedCase>& failure = report.grading.failure;
  Json json{{"verdict", name_of(failure ? failure->attempt.grade : Grade::accepted)},
            {"cases", report.cases},
            {"passed", report.grading.passed},
            {"faulty_tests", report.faulty_tests}};
  if (failure) add_failure(*failure, referee, json);
  return json;
}

std::uint64_t class_seed(const GradeOptions& options) {
  return options.fresh ? fresh_seed() : kept_seed(*options.submissions).value_or(fresh_seed());
}

Result<std::vector<TestCase>> cases_for(const GradeOptions& options, const Referee& referee,
                                        Report& report, Console& console) {
  if (!options.tests) {
    // A student who mends a fault wants the same cases again.
    const bool is_secret = options.submissions && !options.cases.has_seed;
    report.seed = is_secret ? class_seed(options) : options.cases.seed;
    if (is_secret) report_fresh_seed(*report.seed, console);
    return generated_cases(referee, *report.seed, options.cases.count, console);
  }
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

Status find_failure(const std::vector<TestCase>& cases, const Referee& referee,
                    const Grader& grader, Report& report, Console& console) {
  Result<Grading> grading = grader.grade(cases.size(), [&](std::size_t index) {
    console.progress(fmt::format("Case {} of {}", index + 1, cases.size()));
    return cases[index];
  });
  if (!grading) return Failure(grading.error());
  report.grading = std::move(*grading);
  if (!report.grading.failure) return {};

  report.first_grade = report.grading.failure->attempt.grade;
  constexpr int guesses = 1000;
  const auto show = [&](const TestCase& test) {
    console.progress(fmt::format("Shrinking a failing input: {} bytes", test.input.size()));
  };
  return shrink(*report.grading.failure, *referee.game().contest(), referee, grader, guesses, show)
      .map([&](FailedCase shrunk) { report.grading.failure = std::move(shrunk); });
}

Paths sources_of_answers(const GradeOptions& options, bool is_source) {
  // A command may well name Ludex on purpose.
  Paths paths = is_source || options.submissions ? copies_of_ludex() : Paths();
  for (const std::optional<std::string>& folder : {options.tests, options.submissions}) {
    if (folder) paths.emplace_back(*folder);
  }
  return paths;
}

Status grade(const GradeOptions& options, const Referee& referee, Console& console) {
  const bool is_source = options.command.size() == 1 && needs_building(options.command.front());
  LimitOptions limits = options.limits;
  if (limits.memory_mib == 0 && (is_source || options.submissions))
    limits.memory_mib = Confinement::usual_memory_mib;
  Result<Confinement> confinement =
      confinement_of(limits, options.submissions ? Author::strangers : Author::user);
  if (!confinement) return Failure(confinement.error());
  if (confinement->is_sandboxed) confinement->hidden = sources_of_answers(options, is_source);
  Report report;
  const Result<std::vector<TestCase>> cases = cases_for(options, referee, report, console);
  if (!cases) return Failure(cases.error());
  report.cases = cases->size();

  const Grader grader{
      options.command,
      std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(options.seconds)),
      options.exact,
      options.submissions ? 1 : options.threads,
      *confinement,
      referee.game().contest()->syllabus().answer_pattern};
  if (options.submissions)
    return grade_class(options, *cases, report.seed, referee, grader, console);
  const auto grade_built = [&](const std::unique_ptr<Submission>& built) -> Status {
    if (!built->rejection)
      return find_failure(*cases, referee, built->graded_by(grader), report, console);
    report.grading.failure = {{}, *built->rejection};
    return {};
  };
  Status graded =
      is_source
          ? Submission::build(work_at(options.command.front()), *confinement).and_then(grade_built)
          : find_failure(*cases, referee, grader, report, console);
  if (!graded) return graded;

  if (report.grading.failure) {
    console.set_status(exit_failure);
  } else if (!report.grading.spacing_note.empty()) {
    console.report(
        {Severity::note, "the output differs in white space, which --exact would fail: " +
                             report.grading.spacing_note});
  }
  console.out() +=
      options.json ? to_text(json_of(report, referee)) + '\n' : text_of(report, referee);
  return {};
}

}  // namespace

void run_grade(const GradeOptions& options, Console& console) {
  if (options.command.empty() && !options.submissions)
    return console.refuse("the solution's command is missing; put it last, after --");
  if (!options.command.empty() && options.submissions)
    return console.refuse("give --submissions or one solution, not both");
  const std::optional<Referee> referee = contest_referee(options.cases, console);
  if (!referee) return;
  if (const Status graded = grade(options, *referee, console); !graded) {
    console.report(graded.error());
    if (options.json) console.out() += error_json(graded.error()) + '\n';
  }
}

void add_grade(Flags& program, const std::vector<std::string>& after_dashes) {
  auto [command, options] =
      program.add("grade", "Find a small input that breaks a solution, or mark a class", run_grade);
  add_case_options(command, options.cases, "1, but a fresh one for a class");
  command.text("--tests", options.tests, "DIR", "Use this folder's .in files, with .ans or .out")
      .excludes({"--seed", "--count"});
  command.number("--time-limit", options.seconds, "Processor time for each case", 0.001, 3600)
      .of("SECONDS");
  command.threads(options.threads, "Cases to run at once");
  command.flag("--exact", options.exact, "Fail a difference in white space too");
  command.limits(options.limits, "for source or in a sandbox");
  command.text("--submissions", options.submissions, "DIR|ZIP",
               "Mark a class: a download from Moodle, Canvas, Google or GitHub Classroom,\nor a C, "
               "C++, Java or Python file, or a folder, for each student");
  command
      .number("--extra-text-cost", options.extra_text_cost, "The share of a mark that prompts cost",
              0, 100)
      .of("PERCENT")
      .needs("--submissions");
  command.flag("--fresh", options.fresh, "Draw new cases, and run everyone again")
      .needs("--submissions");
  command
      .text("--feedback", options.feedback, "DIR", "Write a page for each student, and one for you")
      .needs("--submissions");
  command.force(options.force);
  command.flag("--json", options.json, "Print the result as JSON");
  command.flag("--csv", options.csv, "Print the marks for a spreadsheet")
      .needs("--submissions")
      .excludes({"--json"});
  command
      .choice("--gradebook", options.gradebook, "NAME", {"moodle", "canvas"},
              "Print the marks as moodle or canvas imports them")
      .needs("--submissions")
      .excludes({"--json"});
  command.value("SOURCE", "", "One solution's source file, which is compiled",
                [&words = options.command](const std::string& file) {
                  return words.insert(words.begin(), file), Status();
                });
  command.footer(
      "Or the solution's command comes last, after --:\n  ludex grade othello -- python3 "
      "mine.py\nOne solution runs with your rights unless you add --sandbox. A class is "
      "sandboxed.");
  options.command = after_dashes;
}

}  // namespace ludex::cli
