#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/rng.h"
#include "game/syllabus.h"
#include "text/unicode.h"

namespace ludex {

/// A named way to make a test input.
struct EdgeCase {
  std::string name;         ///< Fit for a file name.
  std::string description;  ///< One line.
  /// None if it finds no such input, as may happen with other cards than the contest's.
  std::function<std::optional<std::string>(Rng&)> make;
  std::string group;  ///< Of cases that test the same rule. Fit for a folder's name.
};

/// Puts the cases that have no group yet into this one.
inline void close_group(std::vector<EdgeCase>& cases, std::string_view group) {
  for (EdgeCase& edge : cases) {
    if (edge.group.empty()) edge.group = group;
  }
}

/// What a judge needs besides the tests. The programs are Python, and need no Ludex.
struct Problem {
  std::string_view title;
  std::string_view source;
  /// Plain text: "# " begins a heading, and an indented line is shown as it stands.
  std::string_view statement;
  std::vector<std::string_view> samples;
  std::string_view solution;
  std::string_view validator;  ///< Exits with 42 or 43.
};

/// A user's word made fit for a file name: small letters, digits and _.
inline std::string file_name_part(std::string_view word) {
  std::string part = fold(word);
  for (char& letter : part) {
    if ((letter < 'a' || letter > 'z') && (letter < '0' || letter > '9')) letter = '_';
  }
  return part.substr(0, 40);
}

/// An input as a list of like parts: its games, rounds, moves or cards.
struct Parts {
  std::size_t count;
  /// The input with only the parts that are kept. It need not be valid.
  std::function<std::string(const std::vector<bool>& kept)> assemble;
};

/// What a game knows about testing solutions to its contest. Its inputs are valid to the letter.
class Contest {
 public:
  virtual ~Contest() = default;

  /// With the contest's own cards or languages, whatever the options.
  [[nodiscard]] virtual Problem problem() const = 0;
  /// It must not outlive the contest.
  [[nodiscard]] virtual Syllabus syllabus() const = 0;
  /// Simplest first.
  [[nodiscard]] virtual std::vector<EdgeCase> edge_cases() const = 0;
  /// `percent` runs from 1, for the smallest inputs, to 100 for the contest's limits.
  [[nodiscard]] virtual std::string random_input(Rng& rng, int percent) const = 0;
  /// The ways to take a valid input apart, coarsest first.
  [[nodiscard]] virtual std::vector<Parts> parts(std::string_view input) const = 0;
  /// A guess at an input that shows the same fault as this one, with fewer parts or else plainer
  /// ones. It is for where no part can simply go.
  [[nodiscard]] virtual std::optional<std::string> simpler(std::string_view /*input*/,
                                                           Rng& /*rng*/) const {
    return std::nullopt;
  }
};

}  // namespace ludex
