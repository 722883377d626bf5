#include "games/velmar/bots/bots.h"

#include "games/velmar/bots/levels.h"
#include "games/velmar/bots/policies.h"

namespace ludex::velmar {
namespace {

using View = VelmarRules::View;

/// Plans a whole turn at once, and then gives its plays one by one, unless it is to plan each anew.
template <class Planner>
TypedBot<VelmarRules> planning_bot(const VelmarRules& rules, bool plans_anew, Planner planner) {
  return {[&rules, plans_anew, planner, plan = Plan(),
           expected = std::optional<View>()](const View& view) mutable {
    if (plans_anew || view != expected) plan = planner(view);
    const Play next = take_next(rules, plan);
    if (rules.teaches(next)) {
      expected.reset();
    } else {
      expected = view;
      rules.play(expected->known, next);
    }
    return next;
  }};
}

TypedBot<VelmarRules> greedy_bot(const VelmarRules& rules, const BotSpec& spec, Rng rng) {
  // It has no budget of its own, but keeps to a clock and can be stopped.
  return planning_bot(rules, false, [&rules, spec, rng](const View& view) mutable {
    Budget budget(spec);
    if (rules.plays_commute()) return greedy_plan(rules, view.known, view.seat, rng, {&budget});
    return greedy_plan(rules, rules.sample_cards(view, rng), view.seat, rng, {&budget});
  });
}

/// Where cards act as they are played, a turn needs a search after each play. They share the time
/// for the turn: each gets half of what is left.
class TurnTime {
 public:
  explicit TurnTime(std::chrono::milliseconds whole) : whole_(whole) {}

  std::chrono::milliseconds next_share(int turn) {
    if (std::exchange(turn_, turn) != turn) left_ = whole_;
    const std::chrono::milliseconds share = (left_ + std::chrono::milliseconds(1)) / 2;
    left_ -= share;
    return share;
  }

 private:
  std::chrono::milliseconds whole_;
  std::chrono::milliseconds left_{};
  int turn_ = 0;
};

/// `search(rules, view, budget, rng)` gives a plan.
TypedBot<VelmarRules> bot_of(auto search, const VelmarRules& rules, const BotSpec& spec, Rng rng) {
  std::optional<TurnTime> time;
  if (spec.budget.time && rules.acts_at_once()) time.emplace(*spec.budget.time);
  return planning_bot(rules, spec.appraise != nullptr,
                      [search, &rules, own = spec, time, rng](const View& view) mutable {
                        if (time) own.budget.time = time->next_share(view.known.turn());
                        return search(rules, view, Budget(own), rng);
                      });
}

template <auto Search>
TypedBot<VelmarRules> searching_bot(const VelmarRules& rules, const BotSpec& spec, Rng rng) {
  return bot_of(Search, rules, spec, rng);
}

Result<TypedBot<VelmarRules>> best_bot(const SharedPolicy& policy, const VelmarRules& rules,
                                       const BotSpec& spec, Rng rng) {
  if (!policy) return searching_bot<search_plan>(rules, spec, rng);
  const auto search = [policy](const VelmarRules& same, const View& view, Budget budget, Rng& own) {
    return guided_plan(same, *policy, view, std::move(budget), own);
  };
  return bot_of(search, rules, spec, rng);
}

Plan learned_plan(const VelmarRules& rules, const Policy& policy, const VelmarRules::View& view,
                  Rng luck, float temperature) {
  Rng guessing = luck.fork(view.known.turn()).fork(0);
  VelmarRules::State state = rules.sample_cards(view, guessing);
  state.mover = view.seat;
  Plan plan;
  // After a play that teaches something, the bot plans anew.
  while (plan.size() < (rules.acts_at_once() ? 1 : most_in_hand)) {
    const Play play = policy.choose(rules, state, luck, temperature);
    if (play == end_turn) break;
    plan.push_back(play);
    rules.play(state, play);
  }
  return plan;
}

Result<TypedBot<VelmarRules>> learned_bot(const SharedPolicy& policy, const VelmarRules& rules,
                                          const BotSpec& spec, Rng rng) {
  if (!policy) {
    return fail(
        "Ludex has no policy for these cards; make one with 'ludex train velmar', and give it as "
        "learned:policy=FILE");
  }
  return policy_bot(rules, policy, static_cast<float>(spec.settings.at("temperature")), rng);
}

}  // namespace

TypedBot<VelmarRules> policy_bot(const VelmarRules& rules, SharedPolicy policy, float temperature,
                                 Rng luck) {
  return planning_bot(rules, false,
                      [policy = std::move(policy), &rules, luck, temperature](const View& view) {
                        return learned_plan(rules, *policy, view, luck, temperature);
                      });
}

BotMakers<VelmarRules> bot_makers() {
  const auto budget = [](double games) {
    return std::vector{iterations_setting(games, "games played out for a turn"), time_setting};
  };
  const auto with_policy = [policies = std::make_shared<Policies>()](auto make) {
    return [policies, make](const VelmarRules& rules, const BotSpec& spec, Rng rng) {
      return policies->of(rules.set(), spec.policy).and_then([&](const SharedPolicy& policy) {
        return make(policy, rules, spec, rng);
      });
    };
  };
  constexpr Setting temperature{
      "temperature", "0 makes the likeliest plays, and 1 draws by the policy", 0.5, 0, 100};
  std::vector guided = budget(5000);
  guided.push_back(policy_setting);
  return {
      random_bot<VelmarRules>(),
      {{"greedy", "The plays that look best at once"}, greedy_bot},
      {{"learned", "A learned policy, with no search", {temperature, policy_setting}},
       with_policy(learned_bot)},
      {{"flat", "Tries each set of plays equally often", budget(5000)}, searching_bot<flat_plan>},
      {{"mcts", "A search over hidden cards and the rival's replies", budget(300)},
       searching_bot<search_plan>},
      tree_search_bot<VelmarRules>(),
      {{"beginner", "The better of two sets of plays"}, searching_bot<beginner_plan>},
      {{"casual", "The best of a few sets of plays"}, searching_bot<casual_plan>},
      {{"club", "A brief search"},
       [](const VelmarRules& rules, const BotSpec& spec, Rng rng) {
         return searching_bot<search_plan>(rules, club_spec(spec), rng);
       }},
      {{"best", "A search that a learned policy guides, or mcts if none fits the cards", guided},
       with_policy(best_bot)}};
}

Result<MakeBot> prepare_bot(const VelmarRules& rules, const BotSpec& spec) {
  return ludex::prepare_bot(bot_makers(), spec).and_then([&](const auto& make) {
    return make(rules, Rng()).map([&](const TypedBot<VelmarRules>& /*trial*/) -> MakeBot {
      return [make, &rules](Rng rng) { return make(rules, rng).value(); };
    });
  });
}

}  // namespace ludex::velmar
