#include "tools/contest/marking/scheme.h"

#include <cmath>
#include <map>
#include <numeric>

namespace ludex {
namespace {

/// Cases prove something if guessing all their answers would take this many bits of luck.
constexpr double proof_bits = 20;
constexpr int most_blamed = 4;
/// By so many standard deviations a score must beat the best constant answer's before it counts.
constexpr double luck_margin = 1.5;

std::vector<ContestRule> groups_as_rules(const std::vector<TestCase>& cases) {
  std::vector<ContestRule> groups;
  for (const TestCase& test : cases) {
    if (std::ranges::count(groups, test.group, &ContestRule::name) == 0)
      groups.push_back({test.group, 1});
  }
  return groups;
}

}  // namespace

/// Looks for rules to blame, such that every case which needs none of them has passed.
struct Scheme::Search {
  /// `left` are the cases that need no rule blamed so far. `more` can yet be blamed.
  void go_on(const Indexes& left, std::vector<Finding> findings, std::vector<bool> is_tried,
             int more) {
    const Indexes* simplest_failure = nullptr;
    for (const std::size_t index : left) {
      const Indexes& needs = scheme.needs_[index];
      if (results[index] != CaseResult::passed &&
          (simplest_failure == nullptr || needs.size() < simplest_failure->size()))
        simplest_failure = &needs;
    }
    if (simplest_failure == nullptr) return consider(left, std::move(findings));
    // One of that case's rules is wrong. Once a rule has been tried, it is left out of later tries.
    for (const std::size_t rule : *simplest_failure) {
      if (more == 0 || is_tried[rule]) continue;
      is_tried[rule] = true;
      Indexes fewer;
      std::ranges::set_difference(left, scheme.members_[rule], std::back_inserter(fewer));
      findings[rule] = Finding::blamed;
      go_on(fewer, findings, is_tried, more - 1);
      findings[rule] = Finding::open;
    }
  }

  void consider(const Indexes& passed, std::vector<Finding> findings) {
    std::map<std::string_view, double> bits_by_answer;
    double bits = 0;
    double of_a_constant = 0;
    for (const std::size_t index : passed) {
      bits += scheme.surprise_[index];
      of_a_constant = std::max(
          of_a_constant, bits_by_answer[scheme.cases_[index].answer] += scheme.surprise_[index]);
      for (const std::size_t rule : scheme.needs_[index]) findings[rule] = Finding::cleared;
    }
    // The explanation that clears most cases is the closest fit.
    if (bits - of_a_constant < proof_bits || passed.size() <= cleared_cases) return;
    best = std::move(findings);
    cleared_cases = passed.size();
  }

  const Scheme& scheme;
  const CaseResults& results;
  std::vector<Finding> best = std::vector(scheme.blank_.size(), Finding::open);
  std::size_t cleared_cases = 0;
};

Scheme::Scheme(const std::vector<TestCase>& cases, const Syllabus& syllabus, bool by_rules)
    : cases_(cases), by_rules_(by_rules), needs_(cases.size()) {
  double total = 0;
  for (const ContestRule& rule : by_rules ? syllabus.rules : groups_as_rules(cases)) {
    Indexes members;
    for (std::size_t index = 0; index < cases.size(); ++index) {
      if (by_rules ? !rule.is_needed_by(cases[index].input) : cases[index].group != rule.name)
        continue;
      members.push_back(index);
      needs_[index].push_back(blank_.size());
    }
    if (members.empty()) continue;
    total += rule.weight;
    blank_.push_back({.name = rule.name, .worth = 100.0 * rule.weight, .cases = members.size()});
    members_.push_back(std::move(members));
  }
  for (Share& share : blank_) share.worth /= total;
  std::map<std::string_view, double> counts;
  for (const TestCase& test : cases) ++counts[test.answer];
  for (const TestCase& test : cases)
    surprise_.push_back(std::log2(cases.size() / counts[test.answer]));
}

/// From 0 for what luck could do, to 1 for passing all.
double Scheme::credit(const Indexes& members, const CaseResults& results) const {
  std::map<std::string_view, double> counts;
  const double all = members.size();
  double passed = 0;
  double constant = 0;
  for (const std::size_t index : members) {
    passed += results[index] == CaseResult::passed ? 1 : 0;
    constant = std::max(constant, ++counts[cases_[index].answer]);
  }
  if (passed <= constant) return 0;
  if (passed == all) return 1;
  const double lucky = constant + luck_margin * std::sqrt(constant * (all - constant) / all);
  return passed > lucky ? (passed - lucky) / (all - lucky) : 0;
}

std::vector<Scheme::Finding> Scheme::findings(const Indexes& all, const CaseResults& results,
                                              const Misreading* misreading) const {
  Search search{*this, results};
  if (!by_rules_) return search.best;
  if (misreading != nullptr) {
    for (std::size_t rule = 0; rule < blank_.size(); ++rule)
      search.best[rule] = std::ranges::count(misreading->rules, blank_[rule].name) > 0
                              ? Finding::blamed
                              : Finding::cleared;
    return search.best;
  }
  // A program that loops on long inputs has not misunderstood several rules.
  const int most = std::ranges::count(results, CaseResult::ran_away) > 0 ? 1 : most_blamed;
  for (int count = 0; count <= most && search.cleared_cases == 0; ++count)
    search.go_on(all, search.best, std::vector<bool>(blank_.size()), count);
  return search.best;
}

std::vector<Share> Scheme::shares(const CaseResults& results, const Misreading* misreading) const {
  Indexes all(results.size());
  std::iota(all.begin(), all.end(), 0);
  const std::vector<Finding> found = findings(all, results, misreading);
  // Cases that all have one answer prove nothing by themselves.
  const bool has_skill = credit(all, results) > 0 ||
                         std::ranges::count(results, CaseResult::passed) == std::ssize(all);
  std::vector<Share> shares = blank_;
  for (std::size_t index = 0; index < shares.size(); ++index) {
    Share& share = shares[index];
    share.passed = std::ranges::count_if(
        members_[index], [&](std::size_t member) { return results[member] == CaseResult::passed; });
    if (found[index] == Finding::cleared || (has_skill && share.passed == share.cases))
      share.earned = share.worth;
    else if (found[index] == Finding::open)
      share.earned = share.worth * credit(members_[index], results);
  }
  return shares;
}

}  // namespace ludex
