#pragma once

#include <bit>

#include "games/velmar/bots/plans.h"

// What the searches have in common: plans compete in trial games.
namespace ludex::velmar {

struct Candidate {
  std::size_t index;  ///< Of its plan.
  double points = 0;
  int trials = 0;

  [[nodiscard]] double mean() const { return trials == 0 ? -1 : points / trials; }
};

/// Shares the budget among stages, and after each drops the half that has the least `merit`.
/// `try_all(span)` gives each that is left a trial or more. The winner ends up first.
std::vector<Candidate> halve(std::size_t plans, Budget& budget, const auto& try_all,
                             const auto& merit) {
  std::vector<Candidate> candidates(plans);
  for (std::size_t index = 0; index < plans; ++index) candidates[index].index = index;
  const int stages = static_cast<int>(std::bit_width(plans - 1));
  std::span<Candidate> left = candidates;
  for (int stage = 1; stage <= stages; ++stage) {
    while (budget.within(static_cast<double>(stage) / stages)) try_all(left);
    std::ranges::stable_sort(left, std::greater(), merit);
    left = left.first((left.size() + 1) / 2);
  }
  return candidates;
}

/// Values each next play by the best plan that begins with it. `chance_of(index)` is a plan's
/// chance to win, or negative if it is untried. None counts for more than the chosen one, which has
/// had the most trials.
Appraisal appraise_plans(const VelmarRules& rules, const auto& plans, std::size_t chosen,
                         const auto& chance_of) {
  constexpr double spread = 0.05;
  const double best = chance_of(chosen);
  std::map<Action, double> worths;
  for (std::size_t index = 0; index < plans.size(); ++index) {
    if (chance_of(index) < 0 && index != chosen) continue;
    Plan plan = plans[index];
    double& worth = worths[static_cast<Action>(take_next(rules, plan))];
    worth = std::max(worth, std::min<double>(chance_of(index), best));
  }
  return Appraisal::of_worths(std::move(worths), spread, std::clamp(2 * best - 1, -1.0, 1.0));
}

/// The same for what halve() gives, where a sure win has a mean of `whole`.
inline Appraisal appraise_ranked(const VelmarRules& rules, std::span<const Plan> plans,
                                 std::vector<Candidate> ranked, double whole) {
  const std::size_t best = ranked.front().index;
  std::ranges::sort(ranked, {}, &Candidate::index);
  return appraise_plans(rules, plans, best,
                        [&](std::size_t index) { return ranked[index].mean() / whole; });
}

}  // namespace ludex::velmar
