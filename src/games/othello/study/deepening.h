#pragma once

#include "games/othello/engine/engine.h"
#include "games/othello/rules/rules.h"

namespace ludex::othello {

/// What is known so far of each move of a position.
struct MoveValues {
  std::vector<Assessment> moves;  ///< Best first.
  std::vector<Square> line;       ///< The best play, as far as it is known. It has no passes.
};

/// Values every move ever more deeply, until all are exact or `keep_going` is false. `show` is
/// called whenever more is known, and first when every move has a value. There must be a move.
void deepen(Engine& engine, const Position& position, const std::function<bool()>& keep_going,
            const std::function<void(const MoveValues&)>& show);

}  // namespace ludex::othello
