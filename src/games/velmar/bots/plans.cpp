#include "games/velmar/bots/plans.h"

namespace ludex::velmar {

Resolution outlook(const VelmarRules& rules, VelmarRules::State& state) {
  constexpr Traits timed =
      trait(Trigger::turn_start) | trait(Trigger::turn_end) | trait(Trigger::game_end);
  rules.show_plays(state);
  // What a location may turn out to be is only noise here.
  state.coming.fill(no_card);
  while (state.mover && state.board.may_have(timed)) rules.play(state, end_turn);
  state.board.turn = rules.set().rules.turns;
  return resolve(rules.set(), state.board);
}

Plan greedy_plan(const VelmarRules& rules, const VelmarRules::State& state, Seat seat, Rng& rng,
                 PlanLimit limit) {
  Plan best;
  std::optional<std::pair<int, int>> best_merit;
  std::uint32_t equals = 0;
  const auto weigh = [&](const Plan& plan) {
    const std::pair found = merit(outlook(rules, state, seat, plan), seat);
    if (found > best_merit) {
      best_merit = found;
      equals = 0;
    }
    if (found == best_merit && rng.below(++equals) == 0) best = plan;
  };
  for_each_plan(rules, state.board, seat, weigh, limit);
  return best;
}

}  // namespace ludex::velmar
