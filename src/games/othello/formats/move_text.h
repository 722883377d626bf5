#pragma once

#include <optional>
#include <string_view>

#include "games/othello/formats/builder.h"
#include "text/line_splitter.h"

// One grammar for a list of moves, wherever it stands. docs/archives.md gives the forms.
namespace ludex::othello {

struct Token {
  enum class Kind { end, square, no_move, number, result, other };

  Kind kind;
  std::string_view text;
};

/// Takes the next token, and the separators before it. Squares need none between them.
Token take_token(std::string_view& text);

/// Takes "47-17", "1/2-1/2", "1-0", "0-1", "*" or ": +30" as the game's result, once its moves are
/// in.
void state_result(GameBuilder& game, const Place& place, std::string_view text);

/// The same for two numbers, Black's first.
void state_score(GameBuilder& game, const Place& place, PerSeat<int> score);

/// Plays a square or a pass, skips a number, and fails on anything else.
void play_token(GameBuilder& game, const Place& place, const Token& token);

/// What a line holds, up to anything that is not part of a list of moves.
struct Sketch {
  explicit Sketch(std::string_view text);

  [[nodiscard]] bool is_bare_result() const {
    return is_whole && has_result && moves == 0 && first_number == 0;
  }

  int moves = 0;
  int first_number = 0;
  int before_number = 0;  ///< The moves before the first number.
  int last_number = 0;
  int since_number = 0;  ///< The moves after the last, where those run together count double.
  bool ends_in_number = false;
  bool has_result = false;
  bool is_whole = false;  ///< Nothing else is on the line, though it may end in a number.
};

/// Whether the word is a move that only chess has, such as "Nf3".
bool is_chess_move(std::string_view word);
inline constexpr std::string_view chess_refusal =
    "this is no game record that Ludex judges: it is chess";

/// The text after a label such as "Moves:", if it has one.
std::optional<std::string_view> after_label(std::string_view text);

/// Reads `text`, which is part of the line, as moves and perhaps a result. If `goes_on`, it may end
/// in a move's number, or in the score so far.
void read_moves(const Line& line, std::string_view text, GameBuilder& game, bool goes_on = false);

/// The same for the beginning of a game, where a label and a board may come first.
void read_game_text(const Line& line, std::string_view text, GameBuilder& game,
                    bool goes_on = false);

}  // namespace ludex::othello
