#pragma once

#include "game/game.h"
#include "games/velmar/record/ruling.h"

// Velmar's part of our own record format. Each record carries its card set.
namespace ludex::velmar {

void write_stored(const CardSet& set, const VelmarRecord& record, Json& play);

/// `demanded` is the set that the options gave, or null. A record with another is rejected.
void judge_stored(const CardSet* demanded, StoredRecord stored, const JsonValue& play,
                  Listener& listener);

}  // namespace ludex::velmar
