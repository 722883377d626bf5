#include "games/velmar/study/analyst.h"

#include "games/velmar/bots/bots.h"

namespace ludex::velmar {
namespace {

/// At 1 the policy would still explore, and at 0 every trial game would guess alike.
constexpr float trial_temperature = 0.5F;

}  // namespace

Analyst::Analyst(const VelmarRules& rules, const BotSpec& bot, SharedPolicy policy)
    : rules_(rules), bot_(bot), policy_(std::move(policy)) {}

Plan Analyst::advise(const VelmarRules::View& view, Budget budget, Rng rng) const {
  return policy_ ? guided_plan(rules_, *policy_, view, std::move(budget), rng)
                 : search_plan(rules_, view, std::move(budget), rng);
}

double Analyst::play_on(VelmarRules::State state, Rng rng, Seat seat,
                        std::optional<std::span<const Play>> forced) const {
  for (std::uint64_t step = 0; state.mover && !bot_.budget.stop.stop_requested(); ++step) {
    // A plan may rest on chance within the turn. If that falls otherwise, the bot takes over.
    const bool is_done = state.mover == seat && forced &&
                         lay(rules_, state, seat, *std::exchange(forced, std::nullopt));
    if (!is_done) play_cards(state, rng.fork(step));
    rules_.play(state, end_turn);
  }
  return 50.0 * rules_.outcome(state).half_points(first_seat);
}

void Analyst::play_cards(VelmarRules::State& state, Rng rng) const {
  const Seat mover = *state.mover;
  if (!policy_) {
    lay(rules_, state, mover, search_plan(rules_, rules_.view(state, mover), Budget(bot_), rng));
  } else if (can_end_exactly(rules_, state.turn(), mover)) {
    lay(rules_, state, mover, greedy_plan(rules_, state, mover, rng));
  } else {
    const Rng luck = rng.fork(0);
    const auto choose = [&] {
      return policy_->choose(rules_, guessed(rules_, state, rng), luck, trial_temperature);
    };
    for (Play play; (play = choose()) != end_turn;) rules_.play(state, play);
  }
}

}  // namespace ludex::velmar
