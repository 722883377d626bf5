#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/parallel.h"
#include "cli/contest/contest.h"
#include "text/csv.h"
#include "text/grid.h"
#include "tools/contest/marks.h"

namespace ludex::cli {
namespace {

using MarkSheet = std::vector<std::pair<std::string, Marks>>;

std::string class_text(const MarkSheet& sheet, std::size_t cases, const Referee& referee) {
  std::vector<GridRow> rows{{"Name", "Language", "Verdict", "Passed"},
                            {"(out of)", "", "", std::to_string(cases)}};
  for (const GroupMark& group : sheet.front().second.groups) {
    rows[0].push_back(printable(group.name));
    rows[1].push_back(std::to_string(group.cases));
  }
  std::string failures;
  for (const auto& [name, marks] : sheet) {
    rows.push_back({printable(name), std::string(marks.language),
                    std::string(name_of(marks.grade())), std::to_string(marks.passed)});
    for (const GroupMark& group : marks.groups) rows.back().push_back(std::to_string(group.passed));
    if (!marks.failure) continue;
    failures += fmt::format("\n== {}: {}: {}\n", printable(name), name_of(marks.grade()),
                            marks.failure->attempt.reason);
    if (marks.not_run > 0)
      failures += fmt::format("It ended in time on none of its first cases, so {} were not run.\n",
                              marks.not_run);
    failures += failure_text(*marks.failure, referee);
  }
  std::string text;
  const std::string alignment = "lll" + std::string(rows.front().size() - 3, 'r');
  append_grid(text, rows, alignment);
  return text + failures;
}

Json marks_json(const std::string& name, const Marks& marks, std::size_t cases,
                const Referee& referee) {
  Json json{{"name", name},
            {"language", marks.language.empty() ? Json() : Json(marks.language)},
            {"verdict", name_of(marks.grade())},
            {"passed", marks.passed},
            {"cases", cases}};
  for (const GroupMark& group : marks.groups)
    json["groups"].push_back(
        {{"name", group.name}, {"passed", group.passed}, {"cases", group.cases}});
  if (marks.not_run > 0) json["not_run"] = marks.not_run;
  if (marks.failure) add_failure(*marks.failure, referee, json);
  return json;
}

std::string class_csv(const MarkSheet& sheet, std::size_t cases, const Referee& referee) {
  constexpr std::array details{"reason", "input", "expected", "actual", "stderr", "explanation"};
  // A spreadsheet's cell holds 32,767 characters.
  constexpr std::size_t longest_cell = 8000;
  std::string csv = "name,language,verdict,passed,cases";
  for (const GroupMark& group : sheet.front().second.groups)
    csv += ',' + csv_cell(fmt::format("{} (of {})", group.name, group.cases));
  for (const char* detail : details) csv += fmt::format(",{}", detail);
  for (const auto& [name, marks] : sheet) {
    csv += fmt::format("\n{},{},{},{},{}", csv_cell(name), marks.language, name_of(marks.grade()),
                       marks.passed, cases);
    for (const GroupMark& group : marks.groups) csv += fmt::format(",{}", group.passed);
    const Json json = marks_json(name, marks, cases, referee);
    for (const char* detail : details)
      csv += ',' + csv_lines(json.value(detail, "").substr(0, longest_cell));
  }
  return csv + '\n';
}

}  // namespace

Status grade_class(const GradeOptions& options, const std::vector<TestCase>& cases,
                   std::optional<std::uint64_t> seed, const Referee& referee, const Grader& limits,
                   Console& console) {
  const Result<std::vector<Student>> students = students_in(*options.submissions);
  if (!students) return Failure(students.error());
  std::vector<Result<Marks>> results(students->size());
  parallel_for(students->size(), options.threads, [&](std::size_t index) {
    console.progress(fmt::format("Student {} of {}", index + 1, students->size()));
    results[index] = mark((*students)[index], cases, referee, limits);
  });

  MarkSheet sheet;
  for (std::size_t index = 0; const Student& student : *students) {
    Result<Marks>& marks = results[index++];
    if (marks)
      sheet.emplace_back(student.name, std::move(*marks));
    else
      console.report(
          in_file(student.work.string(), {.message = "not marked: " + marks.error().message}));
  }
  if (options.json) {
    for (const auto& [name, marks] : sheet) {
      Json json = marks_json(name, marks, cases.size(), referee);
      // Many readers of JSON would round so large a number.
      if (seed) json["seed"] = std::to_string(*seed);
      console.out() += to_text(json) + '\n';
    }
  } else if (!sheet.empty()) {
    console.out() += (options.csv ? class_csv : class_text)(sheet, cases.size(), referee);
  }
  return {};
}

}  // namespace ludex::cli
