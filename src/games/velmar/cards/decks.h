#pragma once

#include "games/velmar/cards/cards.h"
#include "text/diagnostic.h"

namespace ludex::velmar {

using Deck = FixedList<CardId, most_in_deck>;

/// The cards as a deck, or why the set's rules do not allow it.
Result<Deck> make_deck(const CardSet& set, const std::vector<CardId>& cards);

/// A plain list, with lines such as "2 Voidclaw" or "Gale".
Result<Deck> read_deck(const CardSet& set, std::string_view bytes);

}  // namespace ludex::velmar
