#pragma once

#include "cli/contest/options.h"
#include "tools/contest/grader.h"

// What grading one solution and grading a class both print.
namespace ludex::cli {

/// The input, both outputs and the working, or else what the compiler said.
std::string failure_text(const FailedCase& failure, const Referee& referee);
void add_failure(const FailedCase& failure, const Referee& referee, Json& json);

/// `limits` has no command. Only generated cases have a seed.
Status grade_class(const GradeOptions& options, const std::vector<TestCase>& cases,
                   std::optional<std::uint64_t> seed, const Referee& referee, const Grader& limits,
                   Console& console);

}  // namespace ludex::cli
