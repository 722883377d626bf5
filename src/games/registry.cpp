#include "games/registry.h"

#include "games/othello/game.h"
#include "games/roshambo/game.h"
#include "games/velmar/game.h"

namespace ludex {

std::vector<GameType> game_types() {
  return {roshambo::game_type(), othello::game_type(), velmar::game_type()};
}

}  // namespace ludex
