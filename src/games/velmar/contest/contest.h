#pragma once

#include "game/game.h"
#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// The contest's record: the final table, on six lines. The set must outlive the format.
Format contest_format(const CardSet& set);

/// The table as the contest writes it.
std::string contest_text(const CardSet& set, const Table& table);

}  // namespace ludex::velmar
