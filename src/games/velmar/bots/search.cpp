#include "games/velmar/bots/bots.h"

#include "games/velmar/bots/halving.h"
#include "games/velmar/bots/replies.h"

namespace ludex::velmar {
namespace {

// How many plans each side's shortlist holds. They were tuned in matches.
constexpr std::size_t plans_tried = 40;
constexpr std::size_t replies_tried = 16;
constexpr std::size_t last_plans_tried = 160;
constexpr std::size_t finalists = 20;
/// The share of the time that making the shortlist may take.
constexpr double time_for_plans = 0.5;
/// A matrix game costs as much as many trials, so this many share one.
constexpr std::size_t trials_for_a_guess = 64;
/// The weight of the matrix game's value beside a trial's: it is cruder, but has less noise.
constexpr float trust_in_prospect = 0.5F;

std::vector<Plan> plans_of(std::span<const Option> options) {
  std::vector<Plan> plans(options.size());
  std::ranges::transform(options, plans.begin(), &Option::plan);
  return plans;
}

/// In the last simultaneous turn there is nothing to play out, so matrix games decide. They start
/// small, and grow while most of the budget is left.
Plan last_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget& budget, Rng& rng) {
  const std::vector<Option> options = shortlist(rules, rules.sample_cards(view, rng), view.seat,
                                                last_plans_tried, rng, {&budget, time_for_plans});
  std::vector<float> sums;
  float guesses = 0;
  std::size_t width = last_plans_tried / 8;
  do {
    const std::span own = std::span(options).first(std::min(width, options.size()));
    const std::optional<Standoff> standoff =
        Standoff::make(rules, rules.sample_cards(view, rng), view.seat, own,
                       width * replies_tried / plans_tried, budget, rng);
    if (!standoff) break;
    guesses = own.size() == sums.size() ? guesses + 1 : 1;
    if (guesses == 1) sums.assign(own.size(), 0);
    for (std::size_t index = 0; index < own.size(); ++index, budget.count())
      sums[index] += standoff->value(index);
    if (budget.within(0.25)) width = std::min(2 * width, last_plans_tried);
  } while (options.size() > 1 && budget.within(0.85));
  const std::size_t best = std::ranges::max_element(sums) - sums.begin();
  budget.report([&] {
    return appraise_plans(rules, plans_of(std::span(options).first(sums.size())), best,
                          [&](std::size_t index) { return std::max(sums[index] / guesses, 0.0F); });
  });
  return options[best].plan;
}

class Search {
 public:
  Search(const VelmarRules& rules, const VelmarRules::View& view, Budget& budget, Rng& rng)
      : rules_(rules),
        view_(view),
        budget_(budget),
        rng_(rng),
        first_guess_(rules.sample_cards(view, rng)),
        options_(shortlist(rules, first_guess_, view.seat,
                           is_last_turn_ ? last_plans_tried : plans_tried, rng,
                           {&budget, time_for_plans})),
        policy_(rules, first_guess_) {}

  Plan best_plan() {
    const std::vector<Candidate> ranked = halve(
        options_.size(), budget_, [&](std::span<Candidate> left) { try_all(left); },
        &Candidate::mean);
    const double whole = rules_.is_simultaneous() ? 1 + trust_in_prospect : 1;
    budget_.report([&] { return appraise_ranked(rules_, plans_of(options_), ranked, whole); });
    return options_[ranked.front().index].plan;
  }

 private:
  /// Every candidate meets the same cards, reply and luck, so that their difference shows sooner.
  void try_all(std::span<Candidate> candidates) {
    const VelmarRules::State state = rules_.sample_cards(view_, rng_);
    std::optional<Standoff> standoff;
    if (rules_.is_simultaneous()) {
      standoff = Standoff::make(rules_, state, view_.seat, options_, replies_tried, budget_, rng_);
      if (!standoff) return;
    }
    // The game's last move is found exactly, once few enough candidates are left to afford it.
    const bool is_exact = is_last_turn_ && candidates.size() <= finalists;
    const std::size_t rounds = standoff ? trials_for_a_guess / candidates.size() : 1;
    for (std::size_t round = 0; round < rounds; ++round) {
      const Plan* reply = standoff ? &standoff->reply(rng_) : nullptr;
      const Rng luck(rng_.next(), "");
      for (Candidate& candidate : candidates) {
        if (!budget_.has_time()) return;
        candidate.points += trial(state, options_[candidate.index].plan, reply, is_exact, luck);
        if (standoff) candidate.points += trust_in_prospect * standoff->value(candidate.index);
        ++candidate.trials;
        budget_.count();
      }
    }
  }

  float trial(VelmarRules::State state, const Plan& plan, const Plan* reply, bool is_exact,
              Rng luck) {
    const Seat seat = view_.seat;
    lay(rules_, state, seat, plan);
    if (reply != nullptr) {
      lay(rules_, state, opponent(seat), *reply);
      rules_.play(state, end_turn);
    }
    rules_.play(state, end_turn);
    if (is_exact && state.mover) {
      lay(rules_, state, opponent(seat),
          greedy_plan(rules_, state, opponent(seat), luck, {&budget_, 1, most_replies}));
      rules_.play(state, end_turn);
    }
    policy_.play_out(state, luck);
    return worth_of(resolve(rules_.set(), state.board), seat);
  }

  const VelmarRules& rules_;
  const VelmarRules::View& view_;
  Budget& budget_;
  Rng& rng_;
  bool is_last_turn_ = view_.known.turn() == rules_.set().rules.turns;
  VelmarRules::State first_guess_;
  std::vector<Option> options_;
  QuickPolicy policy_;
};

}  // namespace

Plan search_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng) {
  const int turn = view.known.turn();
  if (turn == rules.set().rules.turns && rules.is_simultaneous())
    return last_plan(rules, view, budget, rng);
  if (can_end_exactly(rules, turn, view.seat))
    return greedy_plan(rules, view.known, view.seat, rng, {&budget});
  return Search(rules, view, budget, rng).best_plan();
}

Plan flat_plan(const VelmarRules& rules, const VelmarRules::View& view, Budget budget, Rng& rng) {
  std::vector<Plan> plans;
  for_each_plan(rules, view.known.board, view.seat,
                [&](const Plan& plan) { plans.push_back(plan); }, {&budget, time_for_plans});
  rng.shuffle(plans);
  std::vector<Candidate> candidates(plans.size());
  for (std::size_t turn = 0; plans.size() > 1 && budget.within(); ++turn, budget.count()) {
    const std::size_t index = turn % plans.size();
    VelmarRules::State state = rules.sample(view, rng);
    lay(rules, state, view.seat, plans[index]);
    rules.play(state, end_turn);
    candidates[index].points += play_out(rules, state, rng).half_points(view.seat);
    ++candidates[index].trials;
  }
  const std::size_t best =
      std::ranges::max_element(candidates, {}, &Candidate::mean) - candidates.begin();
  budget.report([&] {
    return appraise_plans(rules, plans, best,
                          [&](std::size_t index) { return candidates[index].mean() / 2; });
  });
  return plans[best];
}

}  // namespace ludex::velmar
