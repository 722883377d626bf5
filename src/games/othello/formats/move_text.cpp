#include "games/othello/formats/move_text.h"

#include "core/fields.h"
#include "core/phrases.h"
#include "core/unicode.h"

namespace ludex::othello {
namespace {

using Kind = Token::Kind;

std::size_t digits_at(std::string_view text, std::size_t from) {
  return std::min(text.find_first_not_of("0123456789", from), text.size()) - from;
}

/// A token that starts with a digit: a result, or a move's number such as "12", "12." or "12)".
Token numeric_token(std::string_view text) {
  if (text.starts_with("1/2-1/2")) return {Kind::result, text.substr(0, 7)};
  const std::size_t digits = digits_at(text, 0);
  if (text.substr(digits).starts_with('-') && digits_at(text, digits + 1) > 0) {
    return {Kind::result, text.substr(0, digits + 1 + digits_at(text, digits + 1))};
  }
  return {Kind::number, text.substr(0, text.find_first_not_of(".):", digits))};
}

Token first_token(std::string_view text) {
  if (text.empty()) return {Kind::end, text};
  if (parse_square(text.substr(0, 2))) {
    // "a10" is no square, but in "a12.b3" a number follows one.
    const std::size_t digits = digits_at(text, 2);
    if (digits == 0 || text.substr(2 + digits).starts_with('.'))
      return {Kind::square, text.substr(0, 2)};
  }
  if (digits_at(text, 0) > 0) return numeric_token(text);
  if (text.starts_with('*')) return {Kind::result, text.substr(0, 1)};
  for (const std::string_view pass : {"pass", "pa", "ps", "--"}) {
    if (fold(text.substr(0, pass.size())) == pass)
      return {Kind::no_move, text.substr(0, pass.size())};
  }
  return {Kind::other, first_field(text)};
}

}  // namespace

Token take_token(std::string_view& text) {
  skip_separators(text);
  if (text.starts_with('-') && parse_square(text.substr(1, 2))) text.remove_prefix(1);
  const Token token = first_token(text);
  text.remove_prefix(token.text.size());
  return token;
}

void state_result(GameBuilder& game, const Place& place, std::string_view text) {
  std::optional<Stated>& stated = game.record().header.stated;
  if (text.empty() || text == "*" || text == "?" || text == "0-0") return;
  if (text == "1-0" || text == "0-1") {
    // Writers disagree on which side this names, so it neither decides a game nor contradicts one.
    game.set_tag(place, "Result", text);
    if (!game.is_over())
      game.warn(place, "the moves stop short and " + quote(text) +
                           " could mean either side, so the game counts as open");
    return;
  }
  const std::size_t dash = text.find('-');
  const int first = parse_number(trim(text.substr(0, dash))).value_or(65);
  const int second = parse_number(trim(text.substr(dash + 1))).value_or(65);
  if (text == "1/2-1/2") {
    stated = Stated();
  } else if (dash != std::string_view::npos && first + second <= 64) {
    stated = Stated::by_score({first, second});
  } else {
    game.fail(place, quote(text) + " is not a result; expected discs, as in 47-17");
  }
}

void play_token(GameBuilder& game, const Place& place, const Token& token) {
  if (token.kind == Kind::square || token.kind == Kind::no_move) {
    game.play(place, parse_square(token.text));
  } else if (token.kind != Kind::number && !game.has_failed()) {
    game.fail(place, quote(token.text) + " is not a move; expected a square from a1 to h8");
  }
}

}  // namespace ludex::othello
