#include "games/velmar/bots/bots.h"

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

template <auto Search>
TypedBot<VelmarRules> searching_bot(const VelmarRules& rules, const BotSpec& spec, Rng rng) {
  std::optional<TurnTime> time;
  if (spec.budget.time && rules.acts_at_once()) time.emplace(*spec.budget.time);
  return planning_bot(rules, spec.appraise != nullptr,
                      [&rules, own = spec, time, rng](const View& view) mutable {
                        if (time) own.budget.time = time->next_share(view.known.turn());
                        return Search(rules, view, Budget(own), rng);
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
