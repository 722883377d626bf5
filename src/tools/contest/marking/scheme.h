#pragma once

#include "tools/contest/cases.h"

// From what a program did on each case to its mark. docs/marking.md gives the reasons.
namespace ludex {

/// Fewer generated cases would leave out edge cases, which tell the rules apart.
inline constexpr std::size_t least_cases_for_rules = 200;

enum class CaseResult : char {
  passed = '+',
  misprinted = '~',
  failed = '-',
  ran_away = '!',
  not_run = '?'
};
using CaseResults = std::vector<CaseResult>;

/// A part of the mark: a rule, or a group of the teacher's cases.
struct Share {
  std::string name;
  double worth = 0;  ///< All add up to 100.
  double earned = 0;
  std::size_t cases = 0;
  std::size_t passed = 0;
};

class Scheme {
 public:
  /// The cases must outlive it. Without `by_rules`, each group of cases has an equal share.
  Scheme(const std::vector<TestCase>& cases, const Syllabus& syllabus, bool by_rules);

  /// A program whose answers are all those of a misreading gets what that does not touch.
  [[nodiscard]] std::vector<Share> shares(const CaseResults& results,
                                          const Misreading* misreading) const;

 private:
  using Indexes = std::vector<std::size_t>;
  enum class Finding { open, cleared, blamed };
  struct Search;

  [[nodiscard]] std::vector<Finding> findings(const Indexes& all, const CaseResults& results,
                                              const Misreading* misreading) const;
  [[nodiscard]] double credit(const Indexes& members, const CaseResults& results) const;

  const std::vector<TestCase>& cases_;
  bool by_rules_;
  std::vector<Share> blank_;
  std::vector<Indexes> members_;  // the cases of each share
  std::vector<Indexes> needs_;    // the shares of each case
  std::vector<double> surprise_;  // in bits, if a guess at a case's answer is right
};

}  // namespace ludex
