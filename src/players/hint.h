#pragma once

#include <stop_token>

#include "game/game.h"

namespace ludex {

/// What the best bot would play in the mover's place.
inline std::string hint_in(const State& state, Rng rng, const std::stop_token& stop) {
  const BotSpec best{.kind = "best", .budget = {.stop = stop}};
  const Game& game = state.game();
  return game.name(game.make_bot(best, rng).value()(state.view(*state.to_move())));
}

}  // namespace ludex
