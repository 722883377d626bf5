#pragma once

#include "game/game.h"

// The record of a game that has no kind of its own: a deal, and the names of the moves.
namespace ludex {

/// `deal` is the stream that the state was started with, if chance has a part in it.
Record plain_record(std::string_view game, const State& state, std::optional<Rng> deal,
                    StoredRecord stored);

/// The state at the end of such a record, or null if the ruling is on another kind.
const State* plain_state(const Ruling& ruling);

/// The state at the end of a stored one. It rejects the JSON if it cannot be replayed.
State read_plain_play(const Game& game, const JsonValue& play);

/// A scene that is only a drawing.
void write_plain_scene(const std::string& drawing, Json& scene);

}  // namespace ludex
