#pragma once

#include <vector>

#include "games/velmar/cards/cards.h"
#include "text/diagnostic.h"

// A card set as a spreadsheet's table. docs/card-sets.md gives its columns.
namespace ludex::velmar {

/// With the designer's notes, and the byte-order mark by which Excel knows UTF-8.
std::string to_csv(const CardSet& set);

/// Whether the headings of a card table are near the top. It reads no further.
bool is_card_table(std::string_view bytes);

Result<CardSet> read_card_table(std::string_view bytes, std::vector<Diagnostic>& notes);

}  // namespace ludex::velmar
