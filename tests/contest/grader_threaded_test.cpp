#include <gtest/gtest.h>

#include "tools/contest/grader.h"

namespace ludex {
namespace {

TEST(Grader, TheFirstFailureIsTheSameAtAnyThreadCount) {
  for (const std::size_t threads : {1, 4}) {
    const Grader grader{{"cat"}, std::chrono::minutes(1), false, threads};
    const Result<Grading> grading = grader.grade(40, [](std::size_t index) {
      return TestCase{std::to_string(index), "", "same", index < 17 ? "same" : "other"};
    });
    EXPECT_EQ(grading.value().passed, 17);
    EXPECT_EQ(grading.value().failure.value().test.name, "17");
  }
}

}  // namespace
}  // namespace ludex
