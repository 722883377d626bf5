#pragma once

#include "games/othello/engine/engine.h"
#include "games/othello/rules/rules.h"

namespace ludex::othello {

/// Searches each of the moves that is not exact yet, as deep as the limits say, and puts the best
/// first. Values from different depths do not compare, so there are none if a search is cut short.
std::optional<std::vector<Assessment>> revalued(Engine& engine, const Board& board,
                                                std::vector<Assessment> moves,
                                                const Limits& limits);

/// Revalues the moves ever more deeply, until all are exact or the limits end it, and calls
/// `on_depth` after each depth. The first is finished whatever the limits.
void deepen(Engine& engine, const Board& board, std::vector<Assessment>& moves, Limits limits,
            const std::function<void()>& on_depth);

/// What is known so far of each move of a position.
struct MoveValues {
  std::vector<Assessment> moves;  ///< Best first.
  std::vector<Square> line;       ///< The best play, as far as it is known. It has no passes.
};

/// Values every move ever more deeply, until all are exact or `keep_going` is false. `show` is
/// called whenever all have reached a new depth. There must be a move.
void deepen(Engine& engine, const Position& position, const std::function<bool()>& keep_going,
            const std::function<void(const MoveValues&)>& show);

}  // namespace ludex::othello
