#pragma once

#include <span>

#include "games/velmar/cards/cards.h"
#include "text/json_input.h"

namespace ludex::velmar {

/// A plain list, with lines such as "2 Voidclaw" or "Gale".
Result<Deck> read_deck(const CardSet& set, std::string_view bytes);
std::vector<std::string> deck_lines(const CardSet& set, const Deck& deck);

/// A list of names in JSON.
Deck read_deck(const CardSet& set, const JsonValue& names);
std::vector<std::string> names_of(const CardSet& set, std::span<const CardId> cards);

/// One of those that come with the set.
Result<Deck> named_deck(const CardSet& set, std::string_view name);

}  // namespace ludex::velmar
