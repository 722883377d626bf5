#include "tools/contest/grader.h"

#include <algorithm>
#include <set>

namespace ludex {
namespace {

/// The parts in [begin, end), and perhaps one more.
struct Cut {
  std::size_t begin;
  std::size_t end;
  std::optional<std::size_t> extra;
};

/// Runs of every length from the whole down to one, by halves. The last parts go first, because
/// a record of moves stays valid without them.
std::vector<Cut> runs(std::size_t count) {
  std::vector<Cut> cuts;
  for (std::size_t length = count; length > 0; length /= 2) {
    for (std::size_t end = count; end >= length; end -= length) cuts.push_back({end - length, end});
  }
  return cuts;
}

/// Two cards that balance each other, or a move of each side, can often go only together.
std::vector<Cut> pairs(std::size_t count) {
  constexpr std::size_t most_parts = 30;
  std::vector<Cut> cuts;
  for (std::size_t second = 1; second < count && count <= most_parts; ++second) {
    for (std::size_t first = 0; first < second; ++first) cuts.push_back({first, first + 1, second});
  }
  return cuts;
}

/// The test with another input, unless that is not valid.
std::optional<TestCase> with_input(const TestCase& test, std::string input,
                                   const Referee& referee) {
  const Result<Answer> answer = answer_to(referee, input);
  if (!answer) return std::nullopt;
  return TestCase{test.name, test.description, std::move(input), answer->text, test.group};
}

/// The first smaller input that still fails, if any does.
Result<std::optional<FailedCase>> smaller_failure(const TestCase& test, const Contest& contest,
                                                  const Referee& referee, const Grader& grader) {
  const std::vector<Parts> ways = contest.parts(test.input);
  for (const auto cuts_of : {runs, pairs}) {
    for (const Parts& parts : ways) {
      const std::vector<Cut> cuts = cuts_of(parts.count);
      Result<Grading> grading =
          grader.grade(cuts.size(), [&](std::size_t index) -> std::optional<TestCase> {
            const Cut& cut = cuts[index];
            std::vector<bool> kept(parts.count, true);
            std::fill(kept.begin() + cut.begin, kept.begin() + cut.end, false);
            if (cut.extra) kept[*cut.extra] = false;
            return with_input(test, parts.assemble(kept), referee);
          });
      if (!grading) return Failure(grading.error());
      if (grading->failure) return std::move(grading->failure);
    }
  }
  return std::nullopt;
}

/// The first of some simpler inputs that fails, if any does.
Result<std::optional<FailedCase>> simpler_failure(const TestCase& test, const Contest& contest,
                                                  const Referee& referee, const Grader& grader,
                                                  int guesses) {
  constexpr int guesses_a_round = 20;
  Rng rng(1, test.input);
  std::set<std::string> tried;
  for (int round = 0; round * guesses_a_round < guesses; ++round) {
    std::vector<std::string> inputs;
    for (int guess = 0; guess < guesses_a_round; ++guess) {
      std::optional<std::string> input = contest.simpler(test.input, rng);
      if (input && tried.insert(*input).second) inputs.push_back(std::move(*input));
    }
    Result<Grading> grading = grader.grade(
        inputs.size(), [&](std::size_t index) { return with_input(test, inputs[index], referee); });
    if (!grading) return Failure(grading.error());
    if (grading->failure) return std::move(grading->failure);
  }
  return std::nullopt;
}

}  // namespace

Result<FailedCase> shrink(FailedCase failure, const Contest& contest, const Referee& referee,
                          const Grader& grader, int guesses,
                          const std::function<void(const TestCase&)>& on_progress) {
  while (true) {
    on_progress(failure.test);
    auto smaller = smaller_failure(failure.test, contest, referee, grader);
    // A solution near its time limit would take too long over so many guesses.
    if (smaller && !*smaller && failure.attempt.grade != Grade::time_limit)
      smaller = simpler_failure(failure.test, contest, referee, grader, guesses);
    if (!smaller) return Failure(smaller.error());
    if (!*smaller) return failure;
    failure = std::move(**smaller);
  }
}

}  // namespace ludex
