#include "games/velmar/bots.h"

#include "games/velmar/search.h"

namespace ludex::velmar {
namespace {

using View = VelmarRules::View;

/// Plans a whole turn at once, and then gives its plays one by one.
template <class Planner>
TypedBot<VelmarRules> planning_bot(const VelmarRules& rules, Planner planner) {
  return {
      [&rules, planner, plan = Plan(), expected = std::optional<View>()](const View& view) mutable {
        if (view != expected) plan = planner(view);
        const Play next = plan.empty() ? end_turn : plan.pop_back();
        expected = view;
        if (next == end_turn)
          expected.reset();
        else
          rules.play(expected->known, next);
        return next;
      }};
}

TypedBot<VelmarRules> greedy_bot(const VelmarRules& rules, const BotSpec& /*spec*/, Rng rng) {
  return planning_bot(rules, [&rules, rng](const View& view) mutable {
    return greedy_plan(rules, view.known, view.seat, rng);
  });
}

template <auto Search, std::int64_t Iterations>
TypedBot<VelmarRules> searching_bot(const VelmarRules& rules, const BotSpec& spec, Rng rng) {
  return planning_bot(rules, [&rules, spec, rng](const View& view) mutable {
    return Search(rules, view, Budget(spec, Iterations), rng);
  });
}

}  // namespace

std::vector<BotKind<VelmarRules>> bot_kinds() {
  return {{"random", random_bot<VelmarRules>},
          {"greedy", greedy_bot},
          {"flat", searching_bot<flat_plan, 5000>, Takes::iterations_or_time},
          {"mcts", searching_bot<search_plan, 300>, Takes::iterations_or_time},
          {"best", searching_bot<search_plan, 5000>, Takes::iterations_or_time}};
}

}  // namespace ludex::velmar
