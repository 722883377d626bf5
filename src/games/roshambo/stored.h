#pragma once

#include "core/game.h"
#include "games/roshambo/ruling.h"

// Roshambo's part of our own record format.
namespace ludex::roshambo {

void write_stored(const Record& record, Json& play);
void judge_stored(const Languages& languages, StoredRecord stored, const JsonValue& play,
                  Listener& listener);

}  // namespace ludex::roshambo
