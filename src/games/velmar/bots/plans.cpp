#include "games/velmar/bots/plans.h"

namespace ludex::velmar {

Plan greedy_plan(const VelmarRules& rules, const VelmarRules::State& state, Seat seat, Rng& rng) {
  const auto margin = [&](const PerSeat<int>& amounts) {
    return amounts[seat] - amounts[opponent(seat)];
  };
  Plan best;
  std::optional<std::pair<int, int>> best_merit;
  std::uint32_t equals = 0;
  for_each_plan(rules, state, seat, [&](const Plan& plan, const Table& table) {
    const Resolution result = resolve(rules.set(), table);
    const std::pair merit{margin(result.locations_won()), margin(result.total_power())};
    if (merit > best_merit) {
      best_merit = merit;
      equals = 0;
    }
    if (merit == best_merit && rng.below(++equals) == 0) best = plan;
    return true;
  });
  return best;
}

}  // namespace ludex::velmar
