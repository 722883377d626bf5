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

/// What only SGF can hold, as a conversion names its losses.
inline constexpr std::string_view sgf_variations = "SGF's variations";
inline constexpr std::string_view sgf_annotations = "SGF's comments and marks";

}  // namespace ludex::othello
