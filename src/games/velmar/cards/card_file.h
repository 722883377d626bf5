#pragma once

#include <string_view>
#include <vector>

#include "game/game.h"
#include "games/velmar/cards/cards.h"
#include "text/json_output.h"

namespace ludex::velmar {

inline constexpr OptionSpec cards_option{
    "cards", "A JSON or CSV file of Velmar cards to use instead of the base set"};
inline constexpr OptionSpec set_option{"set", "A Velmar set that is built in: base or expansion",
                                       "NAME", Use::studying};
inline constexpr OptionSpec order_option{
    "order", "Velmar's order of play: fixed, alternating or simultaneous", "NAME", Use::studying};

inline constexpr OptionSpec edition_option{
    edition_name, "Velmar's edition of the rules: 2, or 1 as in Ludex 0.1", "N", Use::studying};

/// The contest's twelve cards.
CardSet base_set();
CardSet expansion_set();

/// Reads a card file in our shape, in either official one, or as a table.
Result<CardSet> read_card_set(std::string_view bytes, std::vector<Diagnostic>& notes);

/// The same, as a part of other JSON.
CardSet read_card_set(const JsonValue& json);

/// The set that the options give, or else the base set, in their order of play and edition.
Result<CardSet> chosen_set(const GameOptions& options, std::vector<Diagnostic>& notes);

/// The set in our shape, with every rule spelled out. It has no notes, which are private.
Json to_json(const CardSet& set);

/// The same with the notes, for the designer's own file.
Json to_file_json(const CardSet& set);

}  // namespace ludex::velmar
