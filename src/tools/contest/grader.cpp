#include "tools/contest/grader.h"

#include <fmt/core.h>

#include <atomic>
#include <mutex>

#include "base/parallel.h"
#include "platform/process/child.h"

namespace ludex {
namespace {

void compare(const Grader& grader, const std::string& answer, Attempt& attempt) {
  const std::optional<std::string> difference = first_difference(answer, attempt.output);
  if (!difference) {
    attempt.spacing_note = first_exact_difference(answer, attempt.output).value_or("");
    if (!grader.exact || attempt.spacing_note.empty()) return;
    attempt.grade = Grade::wrong_answer;
    attempt.reason = attempt.spacing_note;
    return;
  }
  attempt.reason = *difference;
  const AnswerAt place = find_answer(grader.answer_pattern, answer, attempt.output);
  if (have_same_words(answer, attempt.output)) {
    attempt.is_misprinted = true;
  } else if (place == grader.answer_place || place == AnswerAt::both ||
             (place != AnswerAt::nowhere && grader.answer_place == AnswerAt::both)) {
    attempt.amid_text = place;
    attempt.reason.insert(0, "the answer is there, but with other text: ");
  }
  if (!grader.is_lenient || (!attempt.is_misprinted && attempt.amid_text == AnswerAt::nowhere))
    attempt.grade = Grade::wrong_answer;
}

}  // namespace

Result<Attempt> Grader::attempt(const TestCase& test) const {
  constexpr std::size_t spare_output_mib = 8;
  const auto started = Child::start(command, confinement);
  if (!started) return Failure(started.error());
  Child& child = **started;
  child.send(test.input);
  child.end_input();
  const auto output_fits = [&] {
    return child.output().size() <= test.answer.size() + spare_output_mib * mib;
  };
  const std::optional<std::string> overrun = run_within(child, time_limit, output_fits);

  const auto result = [&](Grade grade, std::string reason) {
    return Attempt{.grade = grade,
                   .reason = std::move(reason),
                   .output = std::move(child.output()),
                   .error_tail = child.error_tail(),
                   .processor_time = child.activity().processor_time};
  };
  if (!output_fits()) {
    return result(Grade::output_limit,
                  fmt::format("it printed {} MiB more than expected", spare_output_mib));
  }
  if (const Breach breach = child.breach(); breach != Breach::none) {
    return result(breach == Breach::memory ? Grade::memory_limit : Grade::crash,
                  "it used " + *child.failure());
  }
  if (overrun) return result(Grade::time_limit, *overrun);
  if (const auto failure = child.failure()) {
    if (child.error_tail().find("OutOfMemoryError: Java heap space") != std::string::npos)
      return result(Grade::memory_limit, "it filled Java's heap");
    return result(Grade::crash, "it ended with " + *failure);
  }
  Attempt ended = result(Grade::accepted, "");
  compare(*this, test.answer, ended);
  return ended;
}

std::string_view name_of(Grade grade) {
  return std::array{
      "accepted",     "wrong answer",  "time limit", "output limit", "crash",
      "memory limit", "compile error", "no source",  "extra text"}[static_cast<std::size_t>(grade)];
}

Result<Grading> Grader::grade(
    std::size_t count, const std::function<std::optional<TestCase>(std::size_t)>& case_at) const {
  std::mutex mutex;
  std::atomic<std::size_t> first_failed = count;
  std::size_t first_noted = count;
  Grading grading;
  std::optional<Diagnostic> error;
  parallel_for(count, threads, [&](std::size_t index) {
    std::optional<TestCase> test = index < first_failed ? case_at(index) : std::nullopt;
    if (!test) return;
    Result<Attempt> run = attempt(*test);
    const std::scoped_lock lock(mutex);
    if (!run) {
      error = run.error();
      first_failed = 0;
    } else if (run->grade != Grade::accepted && index < first_failed) {
      first_failed = index;
      grading.failure = {std::move(*test), std::move(*run)};
    } else if (!run->spacing_note.empty() && index < first_noted) {
      first_noted = index;
      grading.spacing_note = fmt::format("in {}, {}", test->name, run->spacing_note);
    }
  });
  if (error) return Failure(*error);
  grading.passed = first_failed;
  return grading;
}

}  // namespace ludex
