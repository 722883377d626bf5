#include "games/registry.h"

#include <algorithm>

#include "games/othello/game.h"
#include "games/roshambo/game.h"
#include "games/velmar/game.h"

namespace ludex {

GameTypes game_types() {
  return {roshambo::game_type(), othello::game_type(), velmar::game_type()};
}

GameType game_type(std::string_view name, const GameTypes& types) {
  return types.at(std::ranges::find(types, name, &GameType::name) - types.begin());
}

}  // namespace ludex
