#pragma once

#include <functional>
#include <optional>

#include "platform/process/child.h"
#include "tools/contest/cases.h"
#include "tools/contest/comparison.h"

namespace ludex {

enum class Grade {
  accepted,
  wrong_answer,
  time_limit,
  output_limit,
  crash,
  memory_limit,
  compile_error,
  no_source,
  extra_text
};

std::string_view name_of(Grade grade);

/// One run of a solution.
struct Attempt {
  Grade grade = Grade::accepted;
  std::string reason;  ///< Why it failed.
  std::string output;
  std::string error_tail;
  std::string spacing_note;  ///< Where its white space differs, if it passed all the same.
  AnswerAt amid_text = AnswerAt::nowhere;  ///< Where the right answer is, if there is more.
  bool is_misprinted = false;              ///< Only capitals, spaces or punctuation are wrong.
  Clock::duration processor_time{};

  [[nodiscard]] bool has_run_away() const {
    return grade == Grade::time_limit || grade == Grade::output_limit ||
           grade == Grade::memory_limit;
  }
};

struct FailedCase {
  TestCase test;
  Attempt attempt;
};

/// Leaves no more of a flood of output than anyone would read.
inline void cut_output(FailedCase& failure) {
  constexpr std::size_t most_beyond_answer = 1 << 16;
  std::string& output = failure.attempt.output;
  output.resize(std::min(output.size(), failure.test.answer.size() + most_beyond_answer));
}

struct Grading {
  std::size_t passed = 0;  ///< The cases before the first that failed.
  std::optional<FailedCase> failure;
  std::string spacing_note;  ///< The first difference in white space that was let pass.
};

struct Grader {
  Command command;
  Clock::duration time_limit = std::chrono::seconds(2);  ///< Of processor time.
  bool exact = false;
  std::size_t threads = 1;
  Confinement confinement;
  std::string answer_pattern;              ///< The syllabus's.
  bool is_lenient = false;                 ///< Then extra text and misprints are accepted.
  AnswerAt answer_place = AnswerAt::both;  ///< Where the answer may stand amid other text.

  /// It is an error if the solution cannot be started.
  [[nodiscard]] Result<Attempt> attempt(const TestCase& test) const;

  /// Runs cases in parallel up to the first that fails, which is the same at any thread count.
  /// `case_at` may give none, to skip an index.
  Result<Grading> grade(std::size_t count,
                        const std::function<std::optional<TestCase>(std::size_t)>& case_at) const;
};

/// Removes parts of a failing input while it stays valid and keeps failing. When none can go, it
/// starts again from any simpler input that fails too. It makes about so many `guesses` at one.
/// `on_progress` hears of each step.
Result<FailedCase> shrink(FailedCase failure, const Contest& contest, const Referee& referee,
                          const Grader& grader, int guesses,
                          const std::function<void(const TestCase&)>& on_progress);

}  // namespace ludex
