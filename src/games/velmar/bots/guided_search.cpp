// A search that a learned policy guides: it nominates the plans, plays the rival, and values what
// comes of them.
#include <cmath>

#include "games/velmar/bots/bots.h"
#include "games/velmar/bots/halving.h"
#include "games/velmar/bots/replies.h"

namespace ludex::velmar {
namespace {

inline double knob(const char* name, double usual) {
  const char* text = getenv(name);
  return text ? atof(text) : usual;
}
const std::size_t plans_nominated = knob("K", 32);
const std::size_t last_plans_added = knob("LAST", 96);
const std::size_t plans_added = knob("ADDED", 0);
const double least_chance = knob("LEAST", 1e-4);
const double tau_mix = knob("TAU", 0.01), tau_plain = knob("TAUP", 0.002),
             prior_trials = knob("PRIOR", 0.15);
const int horizon = knob("HORIZON", 1), exact_reply = knob("EXACT", 0);
const float rival_heat = knob("RT", 1), own_heat = knob("OT", 0.5), gumbel = knob("GUMBEL", 1);

struct Nominee {
  Plan plan;
  double chance;  ///< That the policy plays it, or what comes to the same.
};

/// The plans that the policy is likeliest to make, found play by play.
class Nomination {
 public:
  Nomination(const VelmarRules& rules, const Policy& policy, const VelmarRules::State& root)
      : rules_(rules), policy_(policy), root_(root) {}

  std::vector<Nominee> likeliest(Budget& budget) {
    std::vector<Nominee> whole;
    for (std::vector<Nominee> begun{{Plan(), 1}}; !begun.empty();) {
      std::vector<Nominee> longer;
      for (const Nominee& start : begun) {
        if (&start != begun.data() && !budget.has_time(0.5)) break;
        extend(start, whole, longer);
      }
      begun = likeliest_of(merged(likeliest_of(std::move(longer), 3 * plans_nominated)),
                           plans_nominated);
    }
    return likeliest_of(std::move(whole), plans_nominated);
  }

  /// Of those that come to the same, only the first stays, with the chances of all.
  [[nodiscard]] std::vector<Nominee> merged(const std::vector<Nominee>& nominees) const {
    std::vector<Nominee> different;
    std::vector<std::uint64_t> keys;
    for (const Nominee& nominee : nominees) {
      const std::uint64_t key = key_of(nominee.plan);
      if (const auto same = std::ranges::find(keys, key); same != keys.end()) {
        different[same - keys.begin()].chance += nominee.chance;
      } else {
        keys.push_back(key);
        different.push_back(nominee);
      }
    }
    return different;
  }

 private:
  void extend(const Nominee& start, std::vector<Nominee>& whole,
              std::vector<Nominee>& longer) const {
    if (start.plan.size() == most_in_hand) return whole.push_back(start);
    VelmarRules::State state = root_;
    lay(rules_, state, *state.mover, start.plan);
    for (const auto& [play, chance] : policy_.chances(rules_, state)) {
      Nominee next{start.plan, start.chance * chance};
      if (play != end_turn) next.plan.push_back(play);
      if (play == end_turn || next.chance >= least_chance)
        (play == end_turn ? whole : longer).push_back(next);
    }
  }

  static std::vector<Nominee> likeliest_of(std::vector<Nominee> nominees, std::size_t most) {
    std::ranges::stable_sort(nominees, std::greater(), &Nominee::chance);
    nominees.resize(std::min(nominees.size(), most));
    return nominees;
  }

  /// The same for the same plays in another order, unless that changes a lead.
  [[nodiscard]] std::uint64_t key_of(const Plan& plan) const {
    std::uint64_t sum = 0;
    for (const Play play : plan) sum += Rng().fork(static_cast<Action>(play)).next();
    if (rules_.plays_commute() || plan.size() < 2) return sum;
    Rng key(sum, "");
    for (const int lead : leads_of(outlook(rules_, root_, *root_.mover, plan), first_seat))
      key = key.fork(lead);
    return key.next();
  }

  const VelmarRules& rules_;
  const Policy& policy_;
  const VelmarRules::State& root_;
};

class GuidedSearch {
 public:
  GuidedSearch(const VelmarRules& rules, const Policy& policy, const VelmarRules::View& view,
               Budget& budget, Rng& rng)
      : rules_(rules), policy_(policy), view_(view), budget_(budget), rng_(rng) {}

  Plan best_plan() {
    nominate();
    std::vector<Candidate> candidates = halve(
        plans_.size(), budget_, [&](std::span<Candidate> left) { try_all(left); },
        [&](const Candidate& candidate) { return merit_of(candidate); });
    const std::size_t best = candidates.front().index;
    budget_.report([&] {
      std::ranges::sort(candidates, {}, &Candidate::index);
      return appraise_plans(rules_, plans_, best,
                            [&](std::size_t index) { return candidates[index].mean(); });
    });
    return plans_[best];
  }

 private:
  void nominate() {
    VelmarRules::State guess = rules_.sample_cards(view_, rng_);
    guess.mover = seat_;
    Nomination nomination(rules_, policy_, guess);
    std::vector<Nominee> nominees = nomination.likeliest(budget_);
    // The last turn is arithmetic, which the rules do better than the policy.
    const std::size_t added = turns_left_ == 0 ? last_plans_added : plans_added;
    if (added > 0) {
      for (const Option& option : shortlist(rules_, guess, seat_, added, rng_, {&budget_, 0.3}))
        nominees.push_back({option.plan, least_chance});
      nominees = nomination.merged(nominees);
    }
    for (const auto& [plan, chance] : nominees) {
      plans_.push_back(plan);
      const double noise =
          rules_.is_simultaneous() ? -gumbel * std::log(-std::log(fraction(rng_) + 1e-7)) : 0;
      leanings_.push_back(std::log(chance + 1e-9) + noise);
    }
  }

  [[nodiscard]] double merit_of(const Candidate& candidate) const {
    const double weight =
        (rules_.is_simultaneous() ? tau_mix : tau_plain) + prior_trials / (candidate.trials + 0.1);
    return std::max(candidate.mean(), 0.0) + weight * leanings_[candidate.index];
  }

  /// Every candidate meets the same cards, reply and luck, so that their difference shows sooner.
  void try_all(std::span<Candidate> candidates) {
    VelmarRules::State state = rules_.sample_cards(view_, rng_);
    const Rng luck = rng_.fork(rng_.next());
    if (rules_.is_simultaneous()) {
      state.mover = opponent(seat_);
      for (Play play; (play = policy_.choose(rules_, state, luck, rival_heat)) != end_turn;)
        rules_.play(state, play);
      state.mover = opponent(rules_.lead(state.turn()));
    }
    if (!budget_.has_time()) return;
    is_exact_ = exact_reply && std::ssize(candidates) <= exact_reply;
    for (Candidate& candidate : candidates) {
      candidate.points += trial(state, plans_[candidate.index], luck);
      ++candidate.trials;
      budget_.count();
    }
  }

  /// The chance to win.
  [[nodiscard]] double trial(VelmarRules::State state, const Plan& plan, Rng luck) const {
    lay(rules_, state, seat_, plan);
    rules_.play(state, end_turn);
    const int last = view_.known.turn() + horizon;
    while (const std::optional<Seat> mover = state.mover) {
      if (mover == seat_ && state.turn() >= last && rules_.moves(state).size() > 1)
        return 0.5 + 0.5 * policy_.value(rules_, state);
      if (is_exact_ && turns_left_ == 0 && has_last_word(rules_, state.turn(), *mover)) {
        lay(rules_, state, *mover,
            greedy_plan(rules_, state, *mover, luck, {&budget_, 1, most_replies}));
        rules_.play(state, end_turn);
        break;
      }
      rules_.play(state,
                  policy_.choose(rules_, state, luck, mover == seat_ ? own_heat : rival_heat));
    }
    return 0.5 * rules_.outcome(state).half_points(seat_);
  }

  const VelmarRules& rules_;
  const Policy& policy_;
  const VelmarRules::View& view_;
  Budget& budget_;
  Rng& rng_;
  Seat seat_ = view_.seat;
  int turns_left_ = rules_.set().rules.turns - view_.known.turn();
  bool is_exact_ = false;
  std::vector<Plan> plans_;
  std::vector<double> leanings_;
};

}  // namespace

Plan guided_plan(const VelmarRules& rules, const Policy& policy, const VelmarRules::View& view,
                 Budget budget, Rng& rng) {
  if (has_last_word(rules, view.known.turn(), view.seat) && rules.plays_commute())
    return greedy_plan(rules, view.known, view.seat, rng, {&budget});
  return GuidedSearch(rules, policy, view, budget, rng).best_plan();
}

}  // namespace ludex::velmar
