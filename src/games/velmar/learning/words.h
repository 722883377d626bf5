#pragma once

#include <map>
#include <string>

#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// What abilities do, as words with amounts: "/on=reveal", "/target/cards/side=enemy", "/add".
/// They come from the abilities' JSON, so a policy knows a card by what it does and not by its
/// name.
using Description = std::map<std::string, float>;

Description words_of(const Face& face);

}  // namespace ludex::velmar
