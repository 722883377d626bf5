#include "games/othello/rules/play.h"

#include <fmt/core.h>

#include "games/othello/formats/board_text.h"
#include "games/othello/rules/notation.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {

Result<Square> OthelloRules::parse_move(const Position& state, std::string_view text) {
  const auto refuse = [&](const std::string& reason) {
    return fail(reason + "; you can play " +
                (state.must_pass() ? "only pass" : listed(names_of(state.board.moves()), "or")));
  };
  const std::string word = parse_square(text) ? std::string(text) : fold(trim(text));
  if (is_pass(word))
    return state.must_pass() ? Result<Square>(pass) : refuse("only a side with no move may pass");
  const std::optional<Square> square = parse_square(word);
  if (!square) return refuse(quote(trim(text)) + " is not a square");
  if (const auto reason = why_illegal(state, *square))
    return refuse(fmt::format("{} is illegal: {}", name_of(*square), *reason));
  return *square;
}

std::string OthelloRules::write_view(const Position& view) { return text_of(view); }

Result<Position> OthelloRules::read_view(std::string_view text) {
  const std::optional<Position> position = parse_position(text);
  if (!position) return fail(std::string(board_help));
  return *position;
}

std::string OthelloRules::name(Square move) { return move == pass ? "pass" : name_of(move); }

}  // namespace ludex::othello
