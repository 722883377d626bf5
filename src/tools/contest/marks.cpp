#include "tools/contest/marks.h"

#include <algorithm>
#include <map>

#include "tools/contest/submission.h"

namespace ludex {
namespace {

/// A program that runs out of time on this many cases from the start is taken never to end.
constexpr std::size_t hopeless_cases = 12;

/// The first of each group, then the second of each, and so on.
std::vector<const TestCase*> groups_in_turn(const std::vector<TestCase>& cases) {
  std::map<std::string_view, std::size_t> sizes;
  std::multimap<std::size_t, const TestCase*> by_place;
  for (const TestCase& test : cases) by_place.emplace(sizes[test.group]++, &test);
  std::vector<const TestCase*> order;
  order.reserve(cases.size());
  for (const auto& [place, test] : by_place) order.push_back(test);
  return order;
}

/// Moodle names its downloads like "Ada Lovelace_101_assignsubmission_file_".
std::string student_in(const std::string& name) {
  const std::size_t mark = name.find("_assignsubmission_");
  return mark == std::string::npos || mark == 0 ? name : name.substr(0, name.rfind('_', mark - 1));
}

GroupMark& group_of(const TestCase& test, Marks& marks) {
  const auto found = std::ranges::find(marks.groups, test.group, &GroupMark::name);
  return found != marks.groups.end() ? *found : marks.groups.emplace_back(GroupMark{test.group});
}

Status run_all(const std::vector<TestCase>& cases, const Grader& grader, Marks& marks) {
  std::size_t timed_out = 0;
  for (std::size_t done = 0; const TestCase* test : groups_in_turn(cases)) {
    if (timed_out == hopeless_cases && done == timed_out) {
      marks.not_run = cases.size() - done;
      break;
    }
    Result<Attempt> run = grader.attempt(*test);
    if (!run) return Failure(run.error());
    ++done;
    timed_out += run->grade == Grade::time_limit ? 1 : 0;
    if (run->grade == Grade::accepted) {
      ++marks.passed;
      ++group_of(*test, marks).passed;
    } else if (!marks.failure || test->input.size() < marks.failure->test.input.size()) {
      marks.failure = {*test, std::move(*run)};
    }
  }
  return {};
}

}  // namespace

Result<std::vector<Student>> students_in(const std::string& folder) {
  namespace fs = std::filesystem;
  std::vector<Student> students;
  std::map<std::string, int> uses;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const fs::path& path = entry->path();
    if (is_hidden(path)) continue;
    std::error_code ignored;
    students.push_back(
        {student_in(entry->is_directory(ignored) ? path.filename() : path.stem()), path});
    if (!entry->is_symlink(ignored)) ++uses[students.back().name];
  }
  if (error)
    return Failure(in_file(folder, {.message = "cannot read the folder: " + error.message()}));
  if (students.empty()) return Failure(in_file(folder, {.message = "the folder is empty"}));
  for (Student& student : students) {
    if (uses[student.name] > 1) student.name = student.work.filename();
  }
  std::ranges::sort(students, is_numbered_before,
                    [](const Student& one) { return fold(one.name) + ' ' + one.name; });
  return students;
}

Result<Marks> mark(const Student& student, const std::vector<TestCase>& cases,
                   const Referee& referee, const Grader& limits) {
  std::error_code ignored;
  if (is_symlink(student.work, ignored))
    return fail("it is a link, which could lead to anyone's files; put a copy in its place");
  const auto built = Submission::build(student.work, limits.confinement);
  if (!built) return Failure(built.error());
  const Submission& submission = **built;
  Marks marks{submission.language};
  for (const TestCase& test : cases) ++group_of(test, marks).cases;
  if (submission.rejection) {
    marks.failure = {{}, *submission.rejection};
    return marks;
  }
  const Grader grader = submission.graded_by(limits);
  if (const Status ran = run_all(cases, grader, marks); !ran) return Failure(ran.error());
  if (!marks.failure) return marks;
  return shrink(*marks.failure, *referee.game().contest(), referee, grader,
                [](const TestCase& /*smaller*/) {})
      .map([&](FailedCase smallest) {
        marks.failure = std::move(smallest);
        return std::move(marks);
      });
}

}  // namespace ludex
