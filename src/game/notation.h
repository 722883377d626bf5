#pragma once

#include "game/game.h"

// The moves and positions of any game as text.
namespace ludex {

std::vector<std::string> legal_moves(const State& state);

/// Gives the move as it is properly written, or why it is refused.
Result<std::string> play_move(State& state, std::string_view move);

/// What the seat to move may see, as UGI's `position` command gives it.
std::string position_of(const State& state);

/// "startpos" or "fen VIEW", perhaps followed by "moves" and some. What the view hides is drawn at
/// random. Game::start_from() explains `earlier`.
Result<State> read_position(const State& start, std::string_view text, Rng rng,
                            const State* earlier = nullptr);

/// " moves f5 d6", or nothing if there are none.
std::string moves_suffix(const Game& game, std::span<const Action> moves);

}  // namespace ludex
