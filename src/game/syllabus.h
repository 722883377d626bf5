#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace ludex {

/// One thing that a solution must get right.
struct ContestRule {
  std::string name;
  int weight;  ///< Its share of a mark, relative to the others.
  /// Whether a program that had this rule wrong in any way might fail on the input.
  std::function<bool(std::string_view input)> is_needed_by;
};

/// What every input needs.
inline const std::string layout_rule = "The input and the output";

/// A way in which the statement is often misunderstood.
struct Misreading {
  std::string text;                ///< A sentence for the student.
  std::vector<std::string> rules;  ///< The names of those that it gets wrong.
  std::function<std::string(std::string_view input)> answer;
};

/// Rows of cells, which may have several lines. The first row and column are headings.
using Drawing = std::vector<std::vector<std::string>>;

/// What a contest's problem teaches. Its functions take only valid inputs, from one thread at a
/// time.
struct Syllabus {
  std::vector<ContestRule> rules;
  std::vector<Misreading> misreadings;
  /// A regular expression whose first group is a piece of an answer, to find that among prompts.
  /// Its repetitions must be bounded.
  std::string answer_pattern;
  std::function<Drawing(std::string_view input)> draw;  ///< Null if the working shows it all.
};

}  // namespace ludex
