#include "tools/contest/marking/feedback.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "text/fields.h"
#include "text/markup.h"

namespace ludex {
namespace {

constexpr std::string_view feedback_template =
#include "data/templates/feedback.html.inc"
    ;

Json lines_json(std::string_view text) {
  constexpr std::size_t most_lines = 400;
  constexpr std::size_t longest_line = 300;
  Json lines = Json::array();
  while (!text.empty() && lines.size() < most_lines) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    const std::string_view shown =
        line.substr(0, std::min(line.find_last_not_of('\r') + 1, longest_line));
    lines.push_back(replace_all(shown, "\t", "    ") + (line.size() > longest_line ? "..." : ""));
  }
  if (!text.empty()) lines.push_back("...");
  return lines;
}

Json drawing_json(const Drawing& drawing) {
  Json rows;
  for (const std::vector<std::string>& row : drawing) {
    Json cells;
    for (const std::string& cell : row)
      cells.push_back({{"is_heading", rows.empty() || cells.empty()},
                       {"text", cell.substr(0, cell.find('\n'))},
                       {"lines", lines_json(cell)}});
    rows.push_back({{"cells", cells}});
  }
  return {{"rows", rows}};
}

Json failure_json(const FailedCase& failure, const Referee& referee, const Syllabus& syllabus) {
  const auto& [test, attempt] = failure;
  Json json{{"reason", attempt.reason},
            {"has_messages", !attempt.error_tail.empty()},
            {"messages", lines_json(attempt.error_tail)},
            {"has_run", !test.input.empty()}};
  if (test.input.empty()) return json;
  json.update({{"input", lines_json(test.input)},
               {"expected", lines_json(test.answer)},
               {"actual", lines_json(attempt.output)},
               {"drawing", syllabus.draw ? drawing_json(syllabus.draw(test.input)) : Json()},
               {"working",
                lines_json(answer_to(referee, test.input, /*explain=*/true).value().explanation)}});
  return json;
}

bool is_short(const Share& share) { return share.earned < share.worth; }

Json student_json(const Marks& marks) {
  Json json{
      {"name", marks.name},
      {"id", marks.id},
      {"mark", marks.mark},
      {"verdict", name_of(marks.grade())},
      {"misreading", marks.misreading.empty() ? Json() : Json(marks.misreading)},
      {"passed", marks.count(CaseResult::passed)},
      {"cases", marks.results.size()},
      {"not_run",
       marks.count(CaseResult::not_run) > 0 ? Json(marks.count(CaseResult::not_run)) : Json()},
      {"has_extra_text", marks.has_extra_text}};
  for (const Share& share : marks.shares) {
    json["shares"].push_back({{"share", share.name},
                              {"worth", rounded(share.worth, 10)},
                              {"earned", rounded(share.earned, 10)},
                              {"passed", share.passed},
                              {"cases", share.cases},
                              {"is_short", is_short(share)}});
  }
  return json;
}

/// It is fit for any system, and for a link.
std::string page_name(const Marks& marks, std::set<std::string>& taken) {
  std::string stem = printable(
      marks.id.empty() || marks.id == marks.name ? marks.name : marks.name + '_' + marks.id);
  for (char& letter : stem) {
    if (std::string_view("/\\:*?\"<>|#%. ").find(letter) != std::string_view::npos) letter = '_';
  }
  stem.resize(valid_prefix(stem.substr(0, 200)));
  std::string name = stem;
  for (int copy = 2; !taken.insert(name_key(name)).second; ++copy)
    name = fmt::format("{}_{}", stem, copy);
  return name + ".html";
}

/// The commonest first.
Json tally_json(const std::map<std::string, std::vector<std::string>>& names_by_fault) {
  std::vector<std::pair<std::string, std::vector<std::string>>> faults(names_by_fault.begin(),
                                                                       names_by_fault.end());
  std::ranges::stable_sort(faults, std::greater(),
                           [](const auto& fault) { return fault.second.size(); });
  Json rows = Json::array();
  for (const auto& [fault, names] : faults)
    rows.push_back({{"fault", fault}, {"count", names.size()}, {"names", names}});
  return rows;
}

Json class_json(const std::vector<Marks>& all) {
  std::map<std::string, std::vector<std::string>> shares;
  std::map<std::string, std::vector<std::string>> causes;
  double total = 0;
  for (const Marks& marks : all) {
    total += marks.mark;
    // A program that gets little right says nothing about any one rule.
    if (marks.mark >= 50) {
      for (const Share& share : marks.shares) {
        if (is_short(share)) shares[share.name].push_back(marks.name);
      }
    }
    if (marks.failure)
      causes[marks.misreading.empty() ? std::string(name_of(marks.grade())) : marks.misreading]
          .push_back(marks.name);
  }
  return {{"count", all.size()},
          {"mean", rounded(total / all.size(), 10)},
          {"tallies",
           {{{"heading", "What went wrong most"}, {"rows", tally_json(causes)}},
            {{"heading", "Where programs that mostly work lost marks"},
             {"rows", tally_json(shares)}}}}};
}

}  // namespace

std::map<std::string, std::string> feedback_pages(const std::vector<Marks>& all,
                                                  const std::vector<Diagnostic>& unmarked,
                                                  const Referee& referee, double extra_text_cost) {
  const Contest& contest = *referee.game().contest();
  const Syllabus syllabus = contest.syllabus();
  const auto page = [&](const char* kind, const Json& json) {
    return fill_in(feedback_template,
                   {{"problem", contest.problem().title}, {"cost", extra_text_cost}, {kind, json}});
  };
  std::map<std::string, std::string> pages;
  std::set<std::string> taken{"class"};
  Json overview = class_json(all);
  for (const Diagnostic& error : unmarked)
    overview["unmarked"].push_back(error.file + ": " + error.message);
  for (const Marks& marks : all) {
    Json json = student_json(marks);
    json["file"] = page_name(marks, taken);
    overview["students"].push_back(json);
    if (marks.failure) json["failure"] = failure_json(*marks.failure, referee, syllabus);
    pages[json["file"]] = page("student", json);
  }
  pages["class.html"] = page("class", overview);
  return pages;
}

}  // namespace ludex
