#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "game/contest.h"
#include "referee/referee.h"

namespace ludex {

/// What a contest expects for one input.
struct Answer {
  std::string text;
  std::string explanation;  ///< Only if asked for.
};

/// The answer to an input that is valid to the letter, or its first fault.
Result<Answer> answer_to(const Referee& referee, std::string_view input, bool explain = false);

struct TestCase {
  std::string name;
  std::string description;
  std::string input;
  std::string answer;
  std::string group;
};

inline constexpr std::size_t default_case_count = 300;

struct GeneratedCases {
  std::vector<TestCase> cases;
  bool edge_cases_left_out = false;  ///< For want of room.
};

/// Each one that a generated case may have.
std::set<std::string> descriptions_in(const Contest& contest);

/// `count` numbered cases: the edge cases, then random ones from small to the limits. No two have
/// the same input, so there are fewer if the contest has no more. No case gives away the seed.
GeneratedCases generate_cases(const Contest& contest, const Referee& referee, std::uint64_t seed,
                              std::size_t count);

}  // namespace ludex
