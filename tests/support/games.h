#pragma once

#include "bots/game_of.h"
#include "connect_four/rules.h"
#include "games/high_card.h"
#include "games/registry.h"

namespace ludex::test {

/// The built-in games, and two that have nothing but their rules.
inline GameTypes all_game_types() {
  GameTypes types = game_types();
  types.push_back(plain_game_type<connect_four::Rules>());
  types.push_back(plain_game_type<HighCard>());
  return types;
}

inline SharedGame make_game(std::string_view name, const GameOptions& options = {}) {
  std::vector<Diagnostic> notes;
  return game_type(name, all_game_types()).make(options, notes).value();
}

}  // namespace ludex::test
