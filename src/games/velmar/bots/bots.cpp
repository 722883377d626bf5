#include "games/velmar/bots/bots.h"

#include "games/velmar/bots/search.h"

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

TypedBot<VelmarRules> greedy_bot(const VelmarRules& rules, const BotSpec& /*spec*/, Rng rng) {
  return planning_bot(rules, false, [&rules, rng](const View& view) mutable {
    if (rules.is_plain()) return greedy_plan(rules, view.known, view.seat, rng);
    return greedy_plan(rules, rules.sample_cards(view, rng), view.seat, rng);
  });
}

template <auto Search>
TypedBot<VelmarRules> searching_bot(const VelmarRules& rules, const BotSpec& spec, Rng rng) {
  return planning_bot(rules, spec.appraise != nullptr,
                      [&rules, spec, rng](const View& view) mutable {
                        return Search(rules, view, Budget(spec), rng);
                      });
}

}  // namespace

BotMakers<VelmarRules> bot_makers() {
  const auto budget = [](double games) {
    return std::vector{iterations_setting(games, "games played out for a turn"), time_setting};
  };
  return {
      random_bot<VelmarRules>(),
      {{"greedy", "The plays that look best at once"}, greedy_bot},
      {{"flat", "Tries each set of plays equally often", budget(5000)}, searching_bot<flat_plan>},
      {{"mcts", "A search over hidden cards and the rival's replies", budget(300)},
       searching_bot<search_plan>},
      tree_search_bot<VelmarRules>(),
      {{"best", "The same as mcts, for longer", budget(5000)}, searching_bot<search_plan>}};
}

}  // namespace ludex::velmar
