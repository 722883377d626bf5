#pragma once

#include "game/game.h"
#include "games/othello/record/record.h"

// Othello's part of our own record format.
namespace ludex::othello {

void write_stored(const OthelloRecord& record, Json& play);
void judge_stored(StoredRecord stored, const JsonValue& play, Listener& listener);

}  // namespace ludex::othello
