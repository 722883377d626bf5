#pragma once

#include <optional>
#include <vector>

#include "games/roshambo/record/ruling.h"
#include "text/line_splitter.h"

// The three kinds of line on a score sheet.
namespace ludex::roshambo {

/// What ends a game.
enum class Mark { dash, dot };

std::optional<Mark> parse_mark(const Line& line);

Result<Player> parse_player(const Line& line, const Languages& languages);

struct ParsedRound {
  Round round;
  std::vector<Diagnostic> warnings;
};

Result<ParsedRound> parse_round(const Line& line, const PerSeat<Player>& players,
                                const Languages& languages);

/// Whether the line is two words for throws, in whichever languages.
bool looks_like_round(const Line& line, const Languages& languages);

}  // namespace ludex::roshambo
