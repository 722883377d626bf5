#pragma once

#include "tools/contest/grader.h"

namespace ludex {

struct Student {
  std::string name;
  std::filesystem::path work;
};

/// One for each file and each folder in this one, by name.
Result<std::vector<Student>> students_in(const std::string& folder);

struct GroupMark {
  std::string name;
  std::size_t cases = 0;
  std::size_t passed = 0;
};

struct Marks {
  std::string_view language;
  std::vector<GroupMark> groups;
  std::size_t passed = 0;
  std::size_t not_run = 0;  ///< Of a program that seems never to end.
  /// The shortest, shrunk. If there is no program to run, it has no test.
  std::optional<FailedCase> failure;

  [[nodiscard]] Grade grade() const { return failure ? failure->attempt.grade : Grade::accepted; }
};

/// Builds the work and runs it on every case, one at a time, under the grader's limits.
Result<Marks> mark(const Student& student, const std::vector<TestCase>& cases,
                   const Referee& referee, const Grader& limits);

}  // namespace ludex
