#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "cli/contest/contest.h"
#include "text/csv.h"
#include "text/grid.h"

namespace ludex::cli {
namespace {

std::string comment_on(const Marks& marks) {
  if (!marks.failure) return "";
  return fmt::format("{}: {}", name_of(marks.grade()),
                     marks.misreading.empty() ? marks.failure->attempt.reason : marks.misreading);
}

}  // namespace

std::string class_text(const std::vector<Marks>& all, const Referee& referee) {
  std::vector<GridRow> rows{
      {"Name", "Language", "Verdict", "Mark", "Passed"},
      {"(out of)", "", "", "100", std::to_string(all.front().results.size())}};
  for (const GroupMark& group : all.front().groups) {
    rows[0].push_back(printable(group.name));
    rows[1].push_back(std::to_string(group.cases));
  }
  std::string failures;
  for (const Marks& marks : all) {
    const bool has_id = !marks.id.empty() && marks.id != marks.name;
    const std::string name = printable(marks.name + (has_id ? " (" + marks.id + ')' : ""));
    rows.push_back({name, marks.language, std::string(name_of(marks.grade())),
                    fmt::format("{:.1f}", marks.mark),
                    std::to_string(marks.count(CaseResult::passed))});
    for (const GroupMark& group : marks.groups) rows.back().push_back(std::to_string(group.passed));
    if (!marks.failure) continue;
    failures += fmt::format("\n== {}: {}: {}\n", name, name_of(marks.grade()),
                            marks.failure->attempt.reason);
    if (!marks.misreading.empty())
      failures += "All its answers fit a misreading: " + marks.misreading + '\n';
    if (const std::size_t not_run = marks.count(CaseResult::not_run); not_run > 0)
      failures += fmt::format("It ran out of time so often that {} cases were not run.\n", not_run);
    failures += failure_text(*marks.failure, referee);
  }
  std::string text;
  append_grid(text, rows, "lll" + std::string(rows.front().size() - 3, 'r'));
  return text + failures;
}

Json marks_json(const Marks& marks, const Referee& referee) {
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  Json json{{"name", marks.name},
            {"id", or_null(marks.id)},
            {"language", or_null(marks.language)},
            {"verdict", name_of(marks.grade())},
            {"mark", plain_number(marks.mark)},
            {"passed", marks.count(CaseResult::passed)},
            {"cases", marks.results.size()}};
  for (const GroupMark& group : marks.groups)
    json["groups"].push_back(
        {{"name", group.name}, {"passed", group.passed}, {"cases", group.cases}});
  for (const Share& share : marks.shares) {
    json["shares"].push_back({{"name", share.name},
                              {"worth", rounded(share.worth, 100)},
                              {"earned", rounded(share.earned, 100)},
                              {"passed", share.passed},
                              {"cases", share.cases}});
  }
  if (marks.count(CaseResult::not_run) > 0) json["not_run"] = marks.count(CaseResult::not_run);
  if (marks.has_extra_text) json["extra_text"] = true;
  if (!marks.misreading.empty()) json["misreading"] = marks.misreading;
  if (marks.failure) add_failure(*marks.failure, referee, json);
  return json;
}

std::string class_csv(const std::vector<Marks>& all, const Referee& referee) {
  constexpr std::array details{"reason", "input",       "expected",  "actual",
                               "stderr", "explanation", "misreading"};
  // A spreadsheet's cell holds 32,767 characters.
  constexpr std::size_t longest_cell = 8000;
  std::string csv = "name,language,verdict,passed,cases";
  for (const GroupMark& group : all.front().groups)
    csv += ',' + csv_cell(fmt::format("{} (of {})", group.name, group.cases));
  for (const char* detail : details) csv += fmt::format(",{}", detail);
  csv += ",id,mark\n";
  for (const Marks& marks : all) {
    csv +=
        fmt::format("{},{},{},{},{}", csv_cell(marks.name), marks.language, name_of(marks.grade()),
                    marks.count(CaseResult::passed), marks.results.size());
    for (const GroupMark& group : marks.groups) csv += fmt::format(",{}", group.passed);
    const Json json = marks_json(marks, referee);
    for (const char* detail : details)
      csv += ',' + csv_lines(json.value(detail, "").substr(0, longest_cell));
    csv += fmt::format(",{},{}\n", csv_cell(marks.id), marks.mark);
  }
  return csv;
}

std::string gradebook_csv(std::string_view system, const std::vector<Marks>& all,
                          const Referee& referee) {
  const bool is_moodle = system == "moodle";
  // Moodle refuses a file without the date's column, and Canvas takes any other for an assignment.
  std::string csv =
      is_moodle
          ? "Identifier,Full name,Grade,Maximum Grade,Last modified (grade),Feedback comments\n"
          : fmt::format("Student,ID,SIS User ID,SIS Login ID,Section,{}\nPoints Possible,,,,,100\n",
                        referee.game().contest()->problem().title);
  for (const Marks& marks : all) {
    // Work in which no program was found is for the teacher to look at.
    const std::string mark = marks.grade() == Grade::no_source ? "" : fmt::format("{}", marks.mark);
    // Moodle shows a comment as HTML.
    const std::string comment =
        replace_all(replace_all(comment_on(marks), "&", "&amp;"), "<", "&lt;");
    csv += is_moodle ? fmt::format("{},{},{},100,-,{}\n", csv_cell("Participant " + marks.id),
                                   csv_cell(marks.name), mark, csv_cell(comment))
                     : fmt::format("{},{},,,,{}\n", csv_cell(marks.name), csv_cell(marks.id), mark);
  }
  return csv;
}

}  // namespace ludex::cli
