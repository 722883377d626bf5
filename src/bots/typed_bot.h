#pragma once

#include "bots/spec.h"
#include "bots/tree_search.h"

namespace ludex {

/// A bot for one game. It is given nothing but its seat's views.
template <Rules R>
struct TypedBot {
  std::function<typename R::Move(const typename R::View&)> choose;
  /// If set, it is shown each view in which its seat is to move, from the start of the game.
  std::function<void(const typename R::View&)> observe;
};

template <Rules R>
struct BotMaker : BotKind {
  /// The rules must outlive the bot, and the spec must have been through settle().
  std::function<Result<TypedBot<R>>(const R& rules, const BotSpec& spec, Rng rng)> make;
};

template <Rules R>
using BotMakers = std::vector<BotMaker<R>>;

template <Rules R>
std::vector<BotKind> kinds_of(const BotMakers<R>& makers) {
  return {makers.begin(), makers.end()};
}

/// Checks the spec once, and gives a function that makes any number of such bots.
template <Rules R>
Result<std::function<Result<TypedBot<R>>(const R&, Rng)>> prepare_bot(const BotMakers<R>& makers,
                                                                      const BotSpec& spec) {
  const Result<std::size_t> index = find_kind(kinds_of(makers), spec.kind);
  const Result<BotSpec> settled = index ? settle(makers[*index], spec) : Failure(index.error());
  if (!settled) return Failure(settled.error());
  return [make = makers[*index].make, usable = *settled](const R& rules, Rng rng) {
    return make(rules, usable, rng);
  };
}

template <Rules R>
BotMaker<R> random_bot() {
  return {{"random", "Any legal move"},
          [](const R& rules, const BotSpec& /*spec*/, Rng rng) -> TypedBot<R> {
            return {[&rules, rng](const typename R::View& view) mutable {
              const typename R::MoveList moves = rules.moves(rules.sample(view, rng));
              return rng.pick(moves);
            }};
          }};
}

template <Rules R>
BotMaker<R> tree_search_bot(std::string_view name = "ismcts", double iterations = 1000) {
  return {{name,
           "The tree search that every game has",
           {iterations_setting(iterations, "random games for a move"),
            time_setting,
            {"exploration", "how much it favours moves that it has tried less", 0.7, 0, 10}}},
          [](const R& rules, const BotSpec& spec, Rng rng) -> TypedBot<R> {
            return {[&rules, spec, rng](const typename R::View& view) mutable {
              return TreeSearch(rules, spec.settings.at("exploration"), rng)
                  .best_move(view, Budget(spec));
            }};
          }};
}

}  // namespace ludex
