#include "games/roshambo/bots/bots.h"

#include "games/roshambo/bots/ensemble.h"

namespace ludex::roshambo {
namespace {

using View = RoshamboRules::View;

/// It answers the opponent's commonest throw.
TypedBot<RoshamboRules> greedy_bot(const RoshamboRules& /*rules*/, const BotSpec& /*spec*/,
                                   Rng rng) {
  const auto seen = std::make_shared<Weights>();
  return {[seen, rng](const View& view) mutable {
            return view.known.score.rounds == 0 ? rng.pick(throws) : best_answer(*seen);
          },
          [seen](const View& view) {
            if (view.known.score.rounds > 0) ++(*seen)[view.known.last()[opponent(view.seat)]];
          }};
}

TypedBot<RoshamboRules> best_bot(const RoshamboRules& /*rules*/, const BotSpec& /*spec*/, Rng rng) {
  const auto ensemble = std::make_shared<Ensemble>();
  return {[ensemble, rng](const View& /*view*/) mutable { return ensemble->choose(rng); },
          [ensemble](const View& view) {
            if (view.known.score.rounds > 0)
              ensemble->learn(view.known.last()[view.seat], view.known.last()[opponent(view.seat)]);
          }};
}

}  // namespace

BotMakers<RoshamboRules> bot_makers() {
  return {random_bot<RoshamboRules>(),
          {{"greedy", "Answers the opponent's commonest throw"}, greedy_bot},
          tree_search_bot<RoshamboRules>("ismcts", 100),
          {{"best", "An ensemble of predictors, which learns the opponent's habits"}, best_bot}};
}

}  // namespace ludex::roshambo
