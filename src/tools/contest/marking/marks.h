#pragma once

#include "tools/contest/grader.h"
#include "tools/contest/marking/download.h"
#include "tools/contest/marking/scheme.h"

namespace ludex {

/// What a student's program did on the cases.
struct Trial {
  std::string language;
  CaseResults results;
  bool has_extra_text = false;
  std::string misreading;  ///< The text of one that gives all the same answers.
  /// The shortest, shrunk. If there is no program to run, it has no test.
  std::optional<FailedCase> failure;

  [[nodiscard]] Grade grade() const { return failure ? failure->attempt.grade : Grade::accepted; }
  [[nodiscard]] std::size_t count(CaseResult result) const {
    return std::ranges::count(results, result);
  }
};

struct GroupMark {
  std::string name;
  std::size_t cases = 0;
  std::size_t passed = 0;
};

struct Marks : Trial {
  std::string name;
  std::string id;
  std::vector<GroupMark> groups;
  std::vector<Share> shares;
  double mark = 0;  ///< To one decimal.
};

/// Marks everyone on the same cases. Any thread may use it.
class Marker {
 public:
  /// The first two must outlive it. `limits` has no command.
  Marker(const std::vector<TestCase>& cases, const Referee& referee, Grader limits, bool by_rules);

  /// Builds the work and runs it on every case, one at a time.
  [[nodiscard]] Result<Trial> try_out(const Work& work) const;
  /// Extra text costs that percentage of the mark.
  [[nodiscard]] Marks mark(const Student& student, Trial trial, double extra_text_cost) const;

 private:
  class Sitting;

  const std::vector<TestCase>& cases_;
  const Referee& referee_;
  Syllabus syllabus_;
  Grader limits_;
  Scheme scheme_;
  std::vector<std::vector<std::string>> misread_answers_;  // by misreading, and then by case
};

}  // namespace ludex
