#include "games/othello/formats/move_text.h"

#include <fmt/core.h>

#include <tuple>

#include "games/othello/formats/board_text.h"
#include "games/othello/formats/obf.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::othello {
namespace {

using Kind = Token::Kind;

std::size_t digits_at(std::string_view text, std::size_t from) {
  return std::min(text.find_first_not_of("0123456789", from), text.size()) - from;
}

bool starts_with_square(std::string_view text) {
  return parse_square(text.substr(0, 2)).has_value();
}

/// A token that starts with a digit: a result, or a move's number such as "12", "12." or "12)".
Token numeric_token(std::string_view text) {
  if (text.starts_with("1/2-1/2")) return {Kind::result, text.substr(0, 7)};
  const std::size_t digits = digits_at(text, 0);
  for (const std::string_view dash : {"-", ":", " - ", "–"}) {
    const std::size_t second = digits + dash.size();
    if (text.substr(digits).starts_with(dash) && digits_at(text, second) > 0)
      return {Kind::result, text.substr(0, second + digits_at(text, second))};
  }
  return {Kind::number, text.substr(0, text.find_first_not_of(".):", digits))};
}

/// The size of Logistello's ": +04 10", a margin and flags, if the text begins so.
std::size_t margin_size(std::string_view text) {
  const std::size_t sign = text.starts_with(": ") ? 2 : 1;
  if (!text.starts_with(':') || text.substr(sign, 1).find_first_of("+-") != 0) return 0;
  const std::size_t end = sign + 1 + digits_at(text, sign + 1);
  if (end == sign + 1) return 0;
  return end + (text.substr(end).starts_with(' ') ? 1 + digits_at(text, end + 1) : 0);
}

Token first_token(std::string_view text) {
  if (text.empty()) return {Kind::end, text};
  if (starts_with_square(text)) {
    // "a10" is no square, but in "a12.b3" a number follows one.
    const std::size_t digits = digits_at(text, 2);
    if (digits == 0 || text.substr(2 + digits).starts_with('.'))
      return {Kind::square, text.substr(0, 2)};
  }
  for (const std::size_t size : {4, 2}) {
    const std::string_view after = text.substr(std::min(size, text.size()));
    if (is_pass(text.substr(0, size)) &&
        (!starts_with_letter(after) || starts_with_square(after) || is_pass(after.substr(0, 2))))
      return {Kind::no_move, text.substr(0, size)};
  }
  if (digits_at(text, 0) > 0) return numeric_token(text);
  if (text.starts_with('*')) return {Kind::result, text.substr(0, 1)};
  if (const std::size_t size = margin_size(text); size > 0)
    return {Kind::result, text.substr(0, size)};
  // Among moves that run together, a slip takes the room of one.
  const bool is_slip = text.size() > 2 && starts_with_square(text.substr(2));
  return {Kind::other, first_field(is_slip ? text.substr(0, 2) : text)};
}

}  // namespace

Token take_token(std::string_view& text) {
  skip_separators(text);
  if ((text.starts_with('-') || text.starts_with('+')) && starts_with_square(text.substr(1)))
    text.remove_prefix(1);
  const Token token = first_token(text);
  text.remove_prefix(token.text.size());
  return token;
}

void state_score(GameBuilder& game, const Place& place, PerSeat<int> score) {
  const std::string text = fmt::format("{}-{}", score[black], score[white]);
  const int sum = score[black] + score[white];
  if (sum > 64) return game.fail(place, quote(text) + " is more than the board's 64 discs");
  if (sum > 1) {
    const int lead = score[black] - score[white];
    game.record().header.stated = Stated::by_margin(game.record().anti ? -lead : lead);
    game.record().header.stated->score = score;
  }
  if (sum != 1) return;
  // Writers disagree on which side a point names, so it neither decides a game nor contradicts one.
  game.set_tag(place, "Result", text);
  if (!game.is_over()) {
    game.warn(place, "the moves stop short and " + quote(text) +
                         " could mean either side, so the game counts as open");
  }
}

void state_result(GameBuilder& game, const Place& place, std::string_view text) {
  std::optional<Stated>& stated = game.record().header.stated;
  if (text.empty() || text == "*" || text == "?") return;
  if (margin_size(text) > 0) {
    const std::optional<double> margin = parse_real(first_field(text.substr(1)), -64, 64);
    if (!margin) return game.fail(place, "a margin is from -64 to 64");
    stated = Stated::by_margin(*margin);
    return;
  }
  const std::string score = replace_all(text, "–", "-");
  const std::size_t dash = score.find_first_of("-:");
  const int first = parse_number(trim(score.substr(0, dash))).value_or(65);
  const int second = parse_number(trim(score.substr(dash + 1))).value_or(65);
  if (text == "1/2-1/2") {
    stated = Stated();
  } else if (dash != std::string_view::npos && first + second <= 64) {
    state_score(game, place, {first, second});
  } else {
    game.fail(place, quote(text) + " is not a result; expected discs, as in 47-17");
  }
}

void play_token(GameBuilder& game, const Place& place, const Token& token) {
  if (token.kind == Kind::square || token.kind == Kind::no_move) {
    game.play(place, parse_square(token.text));
  } else if (token.kind != Kind::number) {
    game.play_unreadable(place, token.text);
  }
}

Sketch::Sketch(std::string_view text) {
  const char* previous_end = nullptr;
  Token token = take_token(text);
  for (; token.kind != Kind::end && token.kind != Kind::other; token = take_token(text)) {
    if (token.kind == Kind::number) {
      if (ends_in_number) break;
      last_number = parse_number(token.text.substr(0, digits_at(token.text, 0))).value_or(0);
      if (first_number == 0) std::tie(first_number, before_number) = std::pair(last_number, moves);
      since_number = 0;
    } else if (token.kind != Kind::result) {
      ++moves;
      since_number += previous_end == token.text.data() ? 2 : 1;
      previous_end = token.text.data() + token.text.size();
    }
    ends_in_number = token.kind == Kind::number;
    has_result = token.kind == Kind::result;
  }
  is_whole = token.kind == Kind::end;
}

bool is_chess_move(std::string_view word) {
  // A bishop's B might be Black's.
  return word.starts_with("O-O") ||
         (word.find_first_of("NRQK") == 0 && starts_with_square(word.substr(1)));
}

std::optional<std::string_view> after_label(std::string_view text) {
  constexpr std::size_t longest = 80;
  const std::size_t colon = text.substr(0, longest).find(':');
  if (colon == std::string_view::npos) return std::nullopt;
  const std::string_view label = text.substr(0, colon);
  const std::string_view rest = text.substr(colon + 1);
  int squares = 0;
  for (std::size_t at = 0; at < colon; ++at)
    squares += starts_with_square(label.substr(at)) ? 1 : 0;
  if (squares > 1 || Sketch(label).is_whole) return std::nullopt;
  std::string_view board = rest;
  const bool opens_game = Sketch(rest.substr(0, longest)).moves > 0 || take_position(board);
  return opens_game ? std::optional(rest) : std::nullopt;
}

void read_moves(const Line& line, std::string_view text, GameBuilder& game, bool goes_on) {
  for (Token token = take_token(text); token.kind != Kind::end; token = take_token(text)) {
    std::string_view ahead = text;
    const Kind next = token.kind == Kind::square ? Kind::other : take_token(ahead).kind;
    if (token.kind == Kind::result && next == Kind::end) {
      if (!goes_on) state_result(game, line.at(token.text), token.text);
      return;
    }
    const bool is_stray =
        next == Kind::number || next == Kind::result || (next == Kind::end && !goes_on);
    if (token.kind == Kind::number && is_stray) token.kind = Kind::other;
    play_token(game, line.at(token.text), token);
  }
}

void read_game_text(const Line& line, std::string_view text, GameBuilder& game, bool goes_on) {
  if (const std::optional<std::string_view> rest = after_label(text)) {
    text = *rest;
    game.note_unkept("labels");
  }
  if (const std::optional<Position> start = take_position(text)) {
    game.set_start(line.start(), *start);
    if (holds_answers(text)) return read_answers(line, text, game);
    if (first_field(text) == "moves") take_field(text);
  } else if (resembles_board(text) && !Sketch(text).is_whole) {
    return game.fail(line.at(text), std::string(board_help));
  }
  read_moves(line, text, game, goes_on);
}

}  // namespace ludex::othello
