#include "games/velmar/bots/nominees.h"

#include "games/velmar/bots/replies.h"

namespace ludex::velmar {
namespace {

constexpr std::size_t likely_plans = 32;
constexpr std::size_t last_plans_added = 96;
constexpr double least_chance = 1e-4;
/// The share of the time that nominating may take.
constexpr double time_for_nominees = 0.4;

std::vector<Nominee> likeliest_of(std::vector<Nominee> nominees, std::size_t most) {
  std::ranges::stable_sort(nominees, std::greater(), &Nominee::chance);
  nominees.resize(std::min(nominees.size(), most));
  return nominees;
}

struct Nomination {
  const VelmarRules& rules;
  const Policy& policy;
  const VelmarRules::State& root;

  /// A beam search, play by play. With no time left it follows only the likeliest start.
  [[nodiscard]] std::vector<Nominee> likeliest(Budget& budget) const {
    std::vector<Nominee> whole;
    for (std::vector<Nominee> begun{{Plan(), 1}}; !begun.empty();) {
      std::vector<Nominee> longer;
      for (const Nominee& start : begun) {
        extend(start, whole, longer);
        if (!budget.has_time(time_for_nominees)) break;
      }
      begun = likeliest_of(merged(likeliest_of(std::move(longer), 3 * likely_plans)), likely_plans);
    }
    return likeliest_of(std::move(whole), likely_plans);
  }

  void extend(const Nominee& start, std::vector<Nominee>& whole,
              std::vector<Nominee>& longer) const {
    if (start.plan.size() == most_in_hand) return whole.push_back(start);
    VelmarRules::State state = root;
    lay(rules, state, *state.mover, start.plan);
    const auto chances = policy.chances(rules, state);
    const float most = std::ranges::max(chances, {}, &Policy::Chance::chance).chance;
    for (const auto& [play, chance] : chances) {
      Nominee next{start.plan, start.chance * chance};
      if (play == end_turn) {
        whole.push_back(next);
      } else if (next.chance >= least_chance || chance == most) {
        next.plan.push_back(play);
        longer.push_back(next);
      }
    }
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

  /// The same for the same plays in another order, unless that changes a lead.
  [[nodiscard]] std::uint64_t key_of(const Plan& plan) const {
    std::uint64_t sum = 0;
    for (const Play play : plan) sum += Rng().fork(static_cast<Action>(play)).next();
    if (rules.plays_commute() || plan.size() < 2) return sum;
    Rng key(sum, "");
    for (const int lead : leads_of(outlook(rules, root, *root.mover, plan), first_seat))
      key = key.fork(lead);
    return key.next();
  }
};

}  // namespace

std::vector<Nominee> nominate(const VelmarRules& rules, const Policy& policy,
                              const VelmarRules::State& state, Budget& budget, Rng& rng) {
  const Nomination nomination{rules, policy, state};
  std::vector<Nominee> nominees = nomination.likeliest(budget);
  if (state.turn() < rules.set().rules.turns) return nominees;
  // The last turn is arithmetic, which the rules do better than the policy.
  for (const Option& option :
       shortlist(rules, state, *state.mover, last_plans_added, rng, {&budget, time_for_nominees}))
    nominees.push_back({option.plan, least_chance});
  return nomination.merged(nominees);
}

}  // namespace ludex::velmar
