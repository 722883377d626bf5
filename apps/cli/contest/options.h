#pragma once

#include "cli/flags.h"
#include "tools/contest/cases.h"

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
  std::vector<std::string> command;
  double seconds = 2;
  std::size_t threads = available_cores();
  bool exact = false;
  bool json = false;
  bool csv = false;
};

}  // namespace ludex::cli
