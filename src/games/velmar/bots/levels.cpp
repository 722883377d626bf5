#include "games/velmar/bots/levels.h"

namespace ludex::velmar {
namespace {

// They were tuned in matches.
constexpr std::size_t beginners_plans = 2;
constexpr std::size_t casual_plans = 6;
constexpr std::int64_t club_iterations = 50;

/// The best of so many plans, drawn at random. It plays nothing only if they would all do harm.
Plan best_of_few(std::size_t few, const VelmarRules& rules, const VelmarRules::View& view,
                 Budget& budget, Rng& rng) {
  const VelmarRules::State guess = rules.sample_cards(view, rng);
  std::vector<Plan> noticed;
  std::size_t seen = 0;
  const auto glance_at = [&](const Plan& plan) {
    if (plan.empty()) return;
    if (++seen <= few) return noticed.push_back(plan);
    if (const std::size_t place = rng.below(seen); place < few) noticed[place] = plan;
  };
  for_each_plan(rules, guess.board, view.seat, glance_at, {&budget});
  rng.shuffle(noticed);  // or ties would go to the left
  noticed.emplace_back();
  return std::ranges::max(noticed, {}, [&](const Plan& plan) {
    return merit(outlook(rules, guess, view.seat, plan), view.seat);
  });
}

}  // namespace

Plan beginner_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget,
                   Rng& rng) {
  return best_of_few(beginners_plans, rules, view, budget, rng);
}

Plan casual_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng) {
  return best_of_few(casual_plans, rules, view, budget, rng);
}

BotSpec club_spec(BotSpec spec) {
  spec.allow = [allow = spec.allow](const Allowance& own) {
    Allowance allowance = allow ? allow(own) : own;
    allowance.iterations = club_iterations;
    return allowance;
  };
  return spec;
}

}  // namespace ludex::velmar
