#include "core/fields.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_text.h"
#include "games/othello/formats/writing.h"

namespace ludex::othello {
namespace {

using Kind = Token::Kind;

/// What a line holds, up to anything that is not part of a transcript.
struct Sketch {
  explicit Sketch(std::string_view text) {
    const char* previous_end = nullptr;
    Token token = take_token(text);
    for (; token.kind != Kind::end && token.kind != Kind::other; token = take_token(text)) {
      if (token.kind == Kind::number) {
        if (ends_in_number) break;
        last_number =
            parse_number(token.text.substr(0, token.text.find_first_of(".):"))).value_or(0);
        if (moves == 0) first_number = last_number;
        since_number = 0;
      } else if (token.kind != Kind::result) {
        ++moves;
        since_number +=
            previous_end == token.text.data() ? 2 : 1;  // run together, they are a list's item
        previous_end = token.text.data() + token.text.size();
      }
      ends_in_number = token.kind == Kind::number;
    }
    is_whole = token.kind == Kind::end && !ends_in_number;
  }

  int moves = 0;
  int first_number = 0;
  int last_number = 0;
  int since_number = 0;
  bool ends_in_number = false;
  bool is_whole = false;
};

bool opens(LineReader& lines, std::size_t skipped) {
  const Sketch line(lines.peek(skipped)->text);
  return line.is_whole && line.moves > 0 && !is_dash_line(lines.peek(skipped)->text);
}

Likeness resembles(LineReader& lines, std::size_t skipped) {
  std::string_view text = lines.peek(skipped)->text;
  if (Sketch(text).moves > 1 && !is_dash_line(text)) return Likeness::near;
  // A slip in the first moves leaves later ones to tell by.
  int squares = 0;
  for (; text.size() > 1 && squares < 4; text.remove_prefix(1))
    squares += parse_square(text.substr(0, 2)) ? 1 : 0;
  return squares == 4 ? Likeness::near : Likeness::none;
}

/// Numbered moves may go on over several lines. A numbered list of whole games does not.
bool goes_on(const Sketch& line, const Line* next) {
  return next != nullptr && Sketch(next->text).first_number == line.last_number + 1;
}

void read_line(const Line& line, GameBuilder& game) {
  if (line.flaw != nullptr) return game.fail(line.flaw_error().value());
  std::string_view rest = line.text;
  for (Token token = take_token(rest); token.kind != Kind::end && !game.has_failed();
       token = take_token(rest)) {
    std::string_view ahead = rest;
    const Kind next = token.kind == Kind::square ? Kind::other : take_token(ahead).kind;
    if (token.kind == Kind::result && next == Kind::end) {
      state_result(game, line.at(token.text), token.text);
    } else {
      if (token.kind == Kind::number && next != Kind::square && next != Kind::no_move &&
          next != Kind::other)
        token.kind = Kind::other;
      play_token(game, line.at(token.text), token);
    }
  }
}

void judge(LineReader& lines, ReadMode mode, Listener& listener) {
  std::size_t number = 0;
  while (listener.wants_more()) {
    std::optional<Line> line = lines.next();
    if (!line) return;
    if (is_dash_line(line->text)) continue;
    GameBuilder game({++number, line->number});
    while (true) {
      read_line(*line, game);
      const Sketch sketch(line->text);
      if (mode.keyboard || sketch.last_number == 0 || sketch.since_number > 2 ||
          !goes_on(sketch, lines.peek()))
        break;
      line = lines.next();
    }
    game.finish(listener);
    if (mode.keyboard) return;
  }
}

Status write(const OthelloRuling& game, std::string& out, Losses& losses) {
  const Record& record = game.record();
  const Outcome replayed = game.end().outcome();
  if (record.moves.empty()) return fail("a transcript cannot hold a game with no moves");
  if (replayed.finished && game.outcome().winner != replayed.winner)
    return fail("a transcript would give the game to its loser");

  std::size_t at = out.size();
  out.resize(at + 2 * record.moves.size() + 1, '\n');
  for (const Square move : record.moves) {
    out[at++] = column_letter(move);
    out[at++] = row_digit(move);
  }
  if (record.players[black] != unknown_player || record.players[white] != unknown_player)
    losses.add("the players' names");
  if (!record.header.tags.empty()) losses.add("the tags, such as event and date");
  if (record.header.stated &&
      (game.outcome().ending != Ending::played || disagrees(record, game.end())))
    losses.add("the recorded result");
  return {};
}

}  // namespace

Format transcript_format() { return {"transcript", opens, resembles, judge}; }
Export transcript_export() { return text_export("transcript", {}, write); }

}  // namespace ludex::othello
