// A search that a learned policy guides: it nominates the plans, plays both sides of the trial
// games, and values those that are cut short.
#include <cmath>

#include "games/velmar/bots/bots.h"
#include "games/velmar/bots/halving.h"
#include "games/velmar/bots/nominees.h"
#include "games/velmar/bots/quick_policy.h"

namespace ludex::velmar {
namespace {

/// A plan's merit is its chance to win, and so much of the logarithm of the policy's chance for it.
/// A rival who plays at the same time could punish a certain choice, so noise then makes it a draw
/// from the policy as the search has improved it.
double deference_in(const VelmarRules& rules) {
  if (!rules.is_simultaneous()) return 0.002;
  // Where no card acts the policy makes few slips, and a search mostly learns to outguess it. That
  // is a habit which others can outguess in turn.
  return rules.plays_commute() ? 0.06 : 0.01;
}

/// More while the trials are few: this, shared among them.
constexpr double early_deference = 0.15;

/// Trials look one turn ahead until there are so many, and one more for each four times as many.
/// The policy's value has little noise, but more trials do not cure its errors.
constexpr unsigned short_trials = 16;
/// The rival is taken to draw by the policy, and our later selves to be surer than that.
constexpr float own_temperature = 0.5F;

class GuidedSearch {
 public:
  GuidedSearch(const VelmarRules& rules, const Policy& policy, const VelmarRules::View& view,
               Budget& budget, Rng& rng)
      : rules_(rules), policy_(policy), view_(view), budget_(budget), rng_(rng) {
    VelmarRules::State guess = rules.sample_cards(view, rng);
    guess.mover = seat_;
    for (const auto& [plan, chance] : nominate(rules, policy, guess, budget, rng)) {
      const double gumbel_noise = -std::log(-std::log(fraction(rng) + 1e-7));
      plans_.push_back(plan);
      leanings_.push_back(std::log(chance) + (rules.is_simultaneous() ? gumbel_noise : 0));
    }
  }

  Plan best_plan() {
    const std::vector<Candidate> ranked = halve(
        plans_.size(), budget_, [&](std::span<Candidate> left) { try_all(left); },
        [&](const Candidate& candidate) { return merit_of(candidate); });
    budget_.report([&] { return appraise_ranked(rules_, plans_, ranked, 1); });
    return plans_[ranked.front().index];
  }

 private:
  [[nodiscard]] double merit_of(const Candidate& candidate) const {
    const double weight = deference_in(rules_) + early_deference / std::max(candidate.trials, 1);
    return candidate.mean() + weight * leanings_[candidate.index];
  }

  /// Every candidate meets the same cards, reply and luck, so that their difference shows sooner.
  void try_all(std::span<Candidate> candidates) {
    VelmarRules::State state = rules_.sample_cards(view_, rng_);
    const Rng luck = rng_.fork(rng_.next());
    if (rules_.is_simultaneous()) {
      state.mover = opponent(seat_);
      for (Play play; (play = policy_.choose(rules_, state, luck)) != end_turn;)
        rules_.play(state, play);
      state.mover = opponent(rules_.lead(state.turn()));
    }
    const auto rounds = static_cast<unsigned>(candidates.front().trials) / short_trials;
    const int last_turn = state.turn() + 1 + static_cast<int>(std::bit_width(rounds) + 1) / 2;
    for (Candidate& candidate : candidates) {
      candidate.points += trial(state, plans_[candidate.index], luck, last_turn);
      ++candidate.trials;
      budget_.count();
    }
  }

  /// The chance to win, as it seems at our first choice from `last_turn` on.
  [[nodiscard]] double trial(VelmarRules::State state, const Plan& plan, Rng luck,
                             int last_turn) const {
    lay(rules_, state, seat_, plan);
    rules_.play(state, end_turn);
    while (const std::optional<Seat> mover = state.mover) {
      if (mover == seat_ && state.turn() >= last_turn && rules_.moves(state).size() > 1)
        return 0.5 + 0.5 * policy_.value(rules_, state);
      rules_.play(state, policy_.choose(rules_, state, luck, mover == seat_ ? own_temperature : 1));
    }
    return 0.5 * rules_.outcome(state).half_points(seat_);
  }

  const VelmarRules& rules_;
  const Policy& policy_;
  const VelmarRules::View& view_;
  Budget& budget_;
  Rng& rng_;
  Seat seat_ = view_.seat;
  std::vector<Plan> plans_;
  std::vector<double> leanings_;
};

}  // namespace

Plan guided_plan(const VelmarRules& rules, const Policy& policy, const VelmarRules::View& view,
                 Budget budget, Rng& rng) {
  if (can_end_exactly(rules, view.known.turn(), view.seat))
    return greedy_plan(rules, view.known, view.seat, rng, {&budget});
  return GuidedSearch(rules, policy, view, budget, rng).best_plan();
}

}  // namespace ludex::velmar
