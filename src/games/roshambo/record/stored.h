#pragma once

#include "game/game.h"
#include "games/roshambo/record/ruling.h"

// Roshambo's part of our own record format.
namespace ludex::roshambo {

void write_stored(const RoshamboRecord& record, Json& play);
void judge_stored(const Languages& languages, StoredRecord stored, const JsonValue& play,
                  Listener& listener);

}  // namespace ludex::roshambo
