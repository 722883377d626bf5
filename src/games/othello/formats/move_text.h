#pragma once

#include <optional>
#include <string_view>

#include "games/othello/formats/builder.h"

// Moves as transcripts and PGN write them.
namespace ludex::othello {

struct Token {
  enum class Kind { end, square, no_move, number, result, other };

  Kind kind;
  std::string_view text;
};

/// Takes the next token, and the separators before it. Squares need none between them.
Token take_token(std::string_view& text);

/// Takes "47-17", "1/2-1/2", "1-0", "0-1" or "*" as the game's result, once its moves are in.
void state_result(GameBuilder& game, const Place& place, std::string_view text);

/// Plays a square or a pass, skips a number, and fails on anything else.
void play_token(GameBuilder& game, const Place& place, const Token& token);

}  // namespace ludex::othello
