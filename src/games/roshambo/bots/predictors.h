#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "games/roshambo/rules/rules.h"

namespace ludex::roshambo {

using Weights = std::array<float, 3>;

/// The throw that gains most against one thrown with these weights.
Throw best_answer(const Weights& weights);

struct Guess {
  Weights lean{};  ///< How much likelier than a third each throw is.
  Weights peak{};  ///< The same if the likeliest were certain, as many opponents take it to be.
  Throw answer = rock;
  bool is_blank = true;
};

/// Many simple guesses at the next throw. Half are at the opponent's. Half are at our own, as an
/// opponent might make them.
class Predictors {
 public:
  Predictors();

  void learn(Throw mine, Throw theirs);
  [[nodiscard]] const std::vector<Guess>& guesses() const { return guesses_; }

 private:
  /// What each round contributes to a context.
  enum class Stream : std::uint8_t { theirs, mine, both };

  /// Counts what followed each run of `length` rounds.
  struct Counter {
    Stream stream;
    int length;
    int pivot;  ///< 0 or 1 to see every throw relative to that side's last, so that turned patterns
                ///< match; else -1.
    float memory;
    std::vector<std::array<Weights, 2>> counts;
    std::size_t context = 0;
    int offset = 0;
  };

  /// Finds the latest longest earlier run like the present one.
  struct Matcher {
    Stream stream;
    std::vector<std::uint8_t> symbols;
    std::vector<std::uint8_t> lengths;  // of the match at each distance back
  };

  void guess_by_counts(Counter& counter, Guess* pair) const;
  void guess_by_match(Matcher& matcher, Guess* pair) const;

  std::vector<Round> history_;  // ours first
  std::vector<Counter> counters_;
  std::vector<Matcher> matchers_;
  std::vector<Guess> guesses_;
};

}  // namespace ludex::roshambo
