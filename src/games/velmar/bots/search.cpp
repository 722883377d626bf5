#include "games/velmar/bots/search.h"

#include <algorithm>
#include <bit>

#include "games/velmar/bots/quick_policy.h"

namespace ludex::velmar {
namespace {

using View = VelmarRules::View;

struct Candidate {
  Plan plan;
  double promise = 0;
  double points = 0;
  int trials = 0;

  [[nodiscard]] double mean() const { return trials == 0 ? -1 : points / trials; }
};

double points_for(Seat seat, std::optional<Seat> winner) {
  if (!winner) return 0.5;
  return winner == seat ? 1 : 0;
}

/// Every plan, with the lead in power that it leaves as its promise, in a random order.
std::vector<Candidate> all_candidates(const VelmarRules& rules, const View& view, Rng& rng) {
  std::vector<Candidate> candidates;
  for_each_plan(rules, view.known, view.seat, [&](const Plan& plan, const Table& table) {
    const PerSeat<int> power = resolve(rules.set(), table).total_power();
    candidates.push_back(
        {plan, static_cast<double>(power[view.seat] - power[opponent(view.seat)])});
    return true;
  });
  rng.shuffle(candidates);
  return candidates;
}

/// Whether the seat sees all of the opponent's plays, and so ends the game with its own.
bool has_last_word(const VelmarRules& rules, const VelmarRules::State& state, Seat seat) {
  const Settings& settings = rules.set().rules;
  return state.turn() == settings.turns && settings.order != Order::simultaneous &&
         seat != rules.lead(settings.turns);
}

class Trials {
 public:
  Trials(const VelmarRules& rules, const View& view)
      : rules_(rules),
        policy_(rules),
        seat_(view.seat),
        simultaneous_(rules.set().rules.order == Order::simultaneous) {}

  /// Plays on from a sampled state, with `plan` as our next one.
  [[nodiscard]] double play(VelmarRules::State state, const Plan& plan, bool exact_reply,
                            Rng rng) const {
    Table seen = state.table;
    for (bool planned = false; state.mover;) {
      const Seat seat = *state.mover;
      if (!simultaneous_ || seat == rules_.lead(state.turn())) seen = state.table;
      Plan next = plan;
      if (seat != seat_ || std::exchange(planned, true))
        next = exact_reply ? greedy_plan(rules_, state, seat, rng) : policy_.plan(state, seen, rng);

      carry_out(rules_, state, next);
    }
    // A little credit for power tells plans apart even when they all win, or all lose.
    const Resolution result = resolve(rules_.set(), state.table);
    const int margin = result.total_power()[seat_] - result.total_power()[opponent(seat_)];
    return points_for(seat_, result.outcome().winner) + 0.005 * std::clamp(margin, -20, 20);
  }

 private:
  const VelmarRules& rules_;
  QuickPolicy policy_;
  Seat seat_;
  bool simultaneous_;
};

}  // namespace

Plan search_plan(const VelmarRules& rules, const View& view, Budget budget, Rng& rng) {
  if (has_last_word(rules, view.known, view.seat))
    return greedy_plan(rules, view.known, view.seat, rng);
  const bool sees_last_turn = has_last_word(rules, view.known, opponent(view.seat));

  constexpr std::size_t most_candidates = 48;
  std::vector<Candidate> candidates = all_candidates(rules, view, rng);
  std::ranges::stable_sort(candidates, std::greater(), &Candidate::promise);
  candidates.resize(std::min(candidates.size(), most_candidates));

  const Trials trials(rules, view);
  const int stages = static_cast<int>(std::bit_width(candidates.size() - 1));
  for (int stage = 1; stage <= stages; ++stage) {
    const bool exact_reply = sees_last_turn && stage == stages;
    while (budget.within(static_cast<double>(stage) / stages)) {
      // Every candidate meets the same cards and the same luck, so that their difference shows
      // sooner.
      const VelmarRules::State state = rules.sample_cards(view, rng);
      const Rng luck(rng.next(), "");
      for (Candidate& candidate : candidates) {
        if (!budget.within()) break;
        candidate.points += trials.play(state, candidate.plan, exact_reply, luck);
        ++candidate.trials;
        budget.count();
      }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::mean);
    candidates.resize((candidates.size() + 1) / 2);
  }
  return candidates.front().plan;
}

Plan flat_plan(const VelmarRules& rules, const View& view, Budget budget, Rng& rng) {
  std::vector<Candidate> candidates = all_candidates(rules, view, rng);
  for (std::size_t turn = 0; candidates.size() > 1 && budget.within(); ++turn, budget.count()) {
    Candidate& candidate = candidates[turn % candidates.size()];
    VelmarRules::State state = rules.sample(view, rng);
    carry_out(rules, state, candidate.plan);
    candidate.points += points_for(view.seat, play_out(rules, state, rng).winner);
    ++candidate.trials;
  }
  return std::ranges::max(candidates, {}, &Candidate::mean).plan;
}

}  // namespace ludex::velmar
