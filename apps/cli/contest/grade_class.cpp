#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/parallel.h"
#include "cli/contest/contest.h"
#include "platform/new_file.h"
#include "tools/contest/marking/feedback.h"
#include "tools/contest/marking/markbook.h"

namespace ludex::cli {
namespace {

struct Tried {
  Result<Trial> trial;
  bool is_reused = false;
  Status kept;
};

Tried try_out(const Work& work, const Marker& marker, const Markbook& book, bool is_fresh) {
  const std::string digest = digest_of(work);
  if (const std::optional<Trial> known = is_fresh ? std::nullopt : book.find(digest))
    return {*known, true};
  Result<Trial> trial = marker.try_out(work);
  Status kept = trial ? book.keep(digest, *trial) : Status();
  return {std::move(trial), false, std::move(kept)};
}

/// Another system's id would give the mark to someone else.
Status check_ids(const Download& download, const std::string& gradebook) {
  for (const Student& student : download.students) {
    if (gradebook.empty() || (student.system == gradebook && !student.id.empty())) continue;
    return Failure(in_file(
        student.origin,
        {.message = fmt::format(
             "--gradebook {0} needs the id that {0} puts in this name; use --csv", gradebook)}));
  }
  return {};
}

Status make_feedback_folder(const GradeOptions& options) {
  const auto refuse = [&](std::string message) {
    return Failure(in_file(options.feedback, {.message = std::move(message)}));
  };
  if (lies_in(options.feedback, *options.submissions))
    return refuse("the feedback must not be among the submissions");
  std::error_code error;
  std::filesystem::create_directories(options.feedback, error);
  return error ? refuse("cannot make the folder: " + error.message()) : Status();
}

void write_feedback(const std::vector<Marks>& all, const std::vector<Diagnostic>& unmarked,
                    const GradeOptions& options, const Referee& referee, Console& console) {
  const FileKind kind = kind_by_head("a page of feedback", [](std::string_view head) {
    return head.find(R"(content="Ludex feedback")") != std::string_view::npos;
  });
  for (const auto& [name, page] : feedback_pages(all, unmarked, referee, options.extra_text_cost)) {
    const Status written =
        write_file({std::filesystem::path(options.feedback) / name, kind, {}, options.force}, page);
    if (!written) console.report(written.error());
  }
}

void print_marks(const std::vector<Marks>& all, const GradeOptions& options,
                 std::optional<std::uint64_t> seed, const Referee& referee, Console& console) {
  if (!options.gradebook.empty()) {
    console.out() += gradebook_csv(options.gradebook, all, referee);
  } else if (options.json) {
    for (const Marks& marks : all) {
      Json json = marks_json(marks, referee);
      // Many readers of JSON would round so large a number.
      if (seed) json["seed"] = std::to_string(*seed);
      console.out() += to_text(json) + '\n';
    }
  } else {
    console.out() += (options.csv ? class_csv : class_text)(all, referee);
  }
}

}  // namespace

Status grade_class(const GradeOptions& options, const std::vector<TestCase>& cases,
                   std::optional<std::uint64_t> seed, const Referee& referee, const Grader& limits,
                   Console& console) {
  const Result<Download> download = open_download(*options.submissions);
  if (!download) return Failure(download.error());
  if (Status made = options.feedback.empty() ? Status() : make_feedback_folder(options); !made)
    return made;
  for (const Diagnostic& remark : download->remarks) console.report(remark);
  if (Status fits = check_ids(*download, options.gradebook); !fits) return fits;
  Status kept = seed && !options.cases.has_seed ? keep_seed(*options.submissions, *seed) : Status();

  const std::vector<Student>& students = download->students;
  const Marker marker(cases, referee, limits, seed && cases.size() >= least_cases_for_rules);
  const Markbook book(cases, limits);
  std::vector<Tried> tried(students.size());
  parallel_for(students.size(), options.threads, [&](std::size_t index) {
    console.progress(fmt::format("Student {} of {}", index + 1, students.size()));
    tried[index] = try_out(students[index].work, marker, book, options.fresh);
  });

  std::vector<Marks> all;
  std::vector<Diagnostic> unmarked = download->remarks;
  std::erase_if(unmarked,
                [](const Diagnostic& remark) { return remark.severity != Severity::error; });
  for (std::size_t index = 0; const Student& student : students) {
    const Tried& own = tried[index++];
    if (!own.kept) kept = own.kept;
    if (own.trial)
      all.push_back(marker.mark(student, *own.trial, options.extra_text_cost));
    else
      console.report(unmarked.emplace_back(
          in_file(student.origin, {.message = "not marked: " + own.trial.error().message})));
  }
  if (const auto reused = std::ranges::count_if(tried, &Tried::is_reused); reused > 0) {
    console.report(
        {Severity::note,
         fmt::format("{} of {} had been run on these cases before; --fresh runs all again", reused,
                     counted(std::ssize(tried), "submission"))});
  }
  if (!kept)
    console.report({Severity::warning, kept.error().message + "; the next run must begin again",
                    kept.error().file});
  if (all.empty()) return {};
  print_marks(all, options, seed, referee, console);
  if (!options.feedback.empty()) write_feedback(all, unmarked, options, referee, console);
  return {};
}

}  // namespace ludex::cli
