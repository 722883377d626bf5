// What the reader and the writer of SGF share.
#pragma once

#include "games/othello/formats/writing.h"

namespace ludex::othello {

inline constexpr std::array<TagName, 10> sgf_tags{{{"EV", "Event"},
                                                   {"PC", "Site"},
                                                   {"DT", "Date"},
                                                   {"RO", "Round"},
                                                   {"BR", "BlackElo"},
                                                   {"WR", "WhiteElo"},
                                                   {"TM", "TimeControl"},
                                                   {"GN", "GameName"},
                                                   {"SO", "Source"},
                                                   {"GC", "GameComment"}}};

/// "f5" as Edax writes it, or "fe" as Quarry does.
std::optional<Square> parse_sgf_point(std::string_view text);
/// One point, or a rectangle such as "dd:ee".
std::optional<Bitboard> parse_sgf_points(std::string_view text);

/// What only SGF can hold, as a conversion names its losses.
inline constexpr std::string_view sgf_variations = "SGF's variations";
inline constexpr std::string_view sgf_annotations = "SGF's comments and marks";

}  // namespace ludex::othello
