#pragma once

#include "game/export.h"
#include "game/game.h"

// The formats in which Othello's players keep their games. docs/archives.md describes them.
namespace ludex::othello {

Format transcript_format();
Format ggf_format();
Format sgf_format();
Format pgn_format();
Format obf_format();
Format grid_format();
Format quest_format();
Format elo_format();
Format flip_the_disc_format();
Format table_format();
Format openings_format();
BinaryFormat wthor_format();

Export transcript_export();
Export ggf_export();
Export sgf_export();
Export pgn_export();
Export wthor_export();

}  // namespace ludex::othello
