#pragma once

#include "cli/flags.h"
#include "tools/contest/cases.h"
#include "tools/contest/marking/marks.h"

namespace ludex::cli {

struct CaseOptions {
  GameChoice game;
  std::uint64_t seed = 1;
  bool has_seed = false;  ///< From the user.
  std::size_t count = default_case_count;
};
void add_case_options(Flags& command, CaseOptions& options, std::string_view usual_seed);
/// Reports the failure, if there is one.
std::optional<Referee> contest_referee(const CaseOptions& options, Console& console);
void report_fresh_seed(std::uint64_t seed, Console& console);
std::vector<TestCase> generated_cases(const Referee& referee, std::uint64_t seed, std::size_t count,
                                      Console& console);

struct GradeOptions {
  CaseOptions cases;
  LimitOptions limits;
  std::optional<std::string> submissions;
  std::optional<std::string> tests;
  std::string feedback;
  std::string gradebook;
  std::vector<std::string> command;
  double extra_text_cost = 10;
  double seconds = 2;
  std::size_t threads = available_cores();
  bool exact = false;
  bool fresh = false;
  bool force = false;
  bool json = false;
  bool csv = false;
};

/// The input, both outputs and the working, or else what the compiler said.
std::string failure_text(const FailedCase& failure, const Referee& referee);
void add_failure(FailedCase failure, const Referee& referee, Json& json);

std::string class_text(const std::vector<Marks>& all, const Referee& referee);
Json marks_json(const Marks& marks, const Referee& referee);
std::string class_csv(const std::vector<Marks>& all, const Referee& referee);
/// As "moodle" or "canvas" imports it.
std::string gradebook_csv(std::string_view system, const std::vector<Marks>& all,
                          const Referee& referee);

/// `limits` has no command. Only generated cases have a seed.
Status grade_class(const GradeOptions& options, const std::vector<TestCase>& cases,
                   std::optional<std::uint64_t> seed, const Referee& referee, const Grader& limits,
                   Console& console);

}  // namespace ludex::cli
