#include "games/othello/formats/board_text.h"
#include "games/othello/formats/formats.h"
#include "games/othello/formats/move_lines.h"
#include "games/othello/formats/move_text.h"
#include "games/othello/formats/obf.h"
#include "games/othello/formats/sheets/table_layout.h"
#include "games/othello/formats/writing.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::othello {
namespace {

/// Text that a program shares may have so many lines before its moves.
constexpr std::size_t longest_heading = 12;

/// The first line that is more than a comment.
std::string first_text(LineReader& lines, std::size_t skipped) {
  constexpr std::size_t most_comments = 100;
  for (std::size_t at = skipped; at < most_comments && lines.peek(at) != nullptr; ++at) {
    if (!trim(lines.peek(at)->text).starts_with('%')) return plain_move_text(lines.peek(at)->text);
  }
  return "";
}

bool has_four_squares(std::string_view text) {
  int squares = 0;
  for (; text.size() > 1 && squares < 4; text.remove_prefix(1))
    squares += parse_square(text.substr(0, 2)) ? 1 : 0;
  return squares == 4;
}

/// Whether some word is all letters and digits in turn, as moves are even with a slip in them.
bool has_word_like_moves(std::string_view text) {
  for (std::string_view word; !(word = take_field(text)).empty();) {
    while (starts_with_letter(word) && parse_number(word.substr(1, 1))) word.remove_prefix(2);
    if (word.empty()) return true;
  }
  return false;
}

bool is_chess(std::string_view text) {
  if (!trim(text).starts_with("1.")) return false;
  for (Token token = take_token(text); token.kind != Token::Kind::end; token = take_token(text)) {
    if (is_chess_move(token.text)) return true;
  }
  return false;
}

bool opens_moves(LineReader& lines, std::size_t skipped) {
  const std::string text = first_text(lines, skipped);
  const Sketch line(text);
  return (line.is_whole && line.moves > 0 && !is_dash_line(text) && !resembles_board(text)) ||
         after_label(text);
}

Likeness resembles_moves(LineReader& lines, std::size_t skipped) {
  const std::string text = first_text(lines, skipped);
  // A slip in the first moves leaves later ones to tell by.
  if ((Sketch(text).moves > 1 && !is_dash_line(text)) || has_four_squares(text))
    return Likeness::near;
  for (std::size_t at = skipped; at <= longest_heading && lines.peek(at) != nullptr; ++at) {
    if (after_label(plain_move_text(lines.peek(at)->text))) return Likeness::faint;
  }
  return Likeness::none;
}

bool opens_board(LineReader& lines, std::size_t skipped) {
  const std::string text = first_text(lines, skipped);
  std::string_view rest = text;
  if (!take_position(rest)) return false;
  if (is_position_line(text)) return true;
  const std::optional<TableLayout> table = TableLayout::at(lines, skipped);
  return !table || !table->has_only_boards;
}

/// A game or a position on each line, unless a game is wrapped over several.
class LineJudge {
 public:
  LineJudge(LineReader& lines, ReadMode mode, Listener& listener)
      : lines_(lines, mode.keyboard), mode_(mode), listener_(listener) {}

  void judge() {
    if (lines_.peek() != nullptr && is_chess(lines_.peek()->text))
      return listener_.on_diagnostic({}, {.message = std::string(chess_refusal)});
    while (listener_.wants_more() && lines_.peek() != nullptr) {
      const Line& line = *lines_.peek();
      if (is_prose_around_moves(line)) {
        listener_.on_diagnostic(
            {}, diagnose(Severity::warning, {.line = line.number}, "skipped " + quote(line.text)));
      } else if (!is_dash_line(line.text)) {
        judge_game();
        if (mode_.keyboard) return;
      }
      lines_.drop();
    }
  }

 private:
  bool is_prose_around_moves(const Line& line) {
    std::string_view text = line.text;
    if (after_label(text) || text.ends_with(':')) has_labels_ = true;
    if (line.flaw != nullptr || after_label(text) || has_four_squares(text) ||
        has_word_like_moves(text) || take_position(text) || resembles_board(text) ||
        Sketch(text).moves > 0)
      return false;
    for (std::size_t at = 1; number_ == 0 && !mode_.keyboard && at <= longest_heading; ++at)
      has_labels_ |= lines_.peek(at) != nullptr && after_label(lines_.peek(at)->text);
    return has_labels_;
  }

  /// It leaves the game's last line to be dropped.
  void judge_game() {
    const Line& first = *lines_.peek();
    GameBuilder game({++number_, first.number});
    if (std::exchange(may_be_wrapped_, false))
      game.set_hint("; each line is taken as a game, since the lines do not join into a legal one");
    if (first.flaw != nullptr) game.fail(first.flaw_error().value());
    std::string_view moves = after_label(first.text).value_or(first.text);
    const bool has_board = take_position(moves).has_value();
    const bool has_answers = has_board && holds_answers(moves);

    Sketch sketch(moves);
    if (!has_board && sketch.is_bare_result()) game.fail(first.start(), "a result needs a game");
    const auto goes_on = [&] {
      // Where the numbers go on, a score is only the count so far.
      return lines_.numbers_go_on(sketch.last_number, sketch.since_number) &&
             (!sketch.has_result || Sketch(lines_.peek(1)->text).first_number > 0);
    };
    bool is_numbered = goes_on();
    read_game_text(first, first.text, game, is_numbered);
    while (is_numbered) {
      const Sketch before = std::exchange(sketch, Sketch(next_line().text));
      if (sketch.last_number == 0) {
        sketch.last_number = before.last_number;
        sketch.since_number += before.since_number;
      }
      read_more(game, is_numbered = goes_on());
    }
    if (!sketch.has_result && !has_answers) read_wrapped(game, has_board && sketch.moves == 0);
    game.finish(listener_);
  }

  void read_wrapped(GameBuilder& game, bool is_bare_board) {
    const auto [wrapped, is_doubtful] = lines_.wrapping_of(game, is_bare_board);
    may_be_wrapped_ = wrapped == 0 && !is_bare_board && !game.is_over();
    if (is_doubtful && !std::exchange(has_doubted_, true)) {
      game.warn({.line = lines_.peek()->number},
                "each line is taken as a game, though the next could also go on with this one");
    }
    for (std::size_t left = wrapped; left > 0; --left) {
      next_line();
      read_more(game, left > 1);
    }
    if (mode_.keyboard || Sketch(lines_.peek()->text).has_result) return;
    if (lines_.peek(1) != nullptr && Sketch(lines_.peek(1)->text).is_bare_result()) {
      next_line();
      read_more(game, /*goes_on=*/false);
    }
  }

  const Line& next_line() {
    lines_.drop();
    return *lines_.peek();
  }

  void read_more(GameBuilder& game, bool goes_on) {
    const Line& line = *lines_.peek();
    game.set_hint("");
    if (line.flaw != nullptr) game.fail(line.flaw_error().value());
    read_moves(line, after_label(line.text).value_or(line.text), game, goes_on);
  }

  MoveLines lines_;
  ReadMode mode_;
  Listener& listener_;
  std::size_t number_ = 0;
  bool has_labels_ = false;
  bool has_doubted_ = false;
  bool may_be_wrapped_ = false;  // the last game, which stopped short
};

void judge_transcript(LineReader& lines, ReadMode mode, Listener& listener) {
  LineJudge(lines, mode, listener).judge();
}

Status write_transcript(const OthelloRuling& game, std::string& out, Losses& losses) {
  const OthelloRecord& record = game.record();
  const Outcome& replayed = game.replayed();
  const Outcome outcome = game.outcome();
  if (record.moves.empty()) return fail("a transcript cannot hold a game with no moves");
  if (replayed.finished && outcome.winner != replayed.winner)
    return fail("a transcript would give the game to its loser");

  std::array<char, 2 * 64 + 1> line;
  const std::size_t size = record.moves.size();
  for (std::size_t at = 0; at < size; ++at) {
    line[2 * at] = column_letter(record.moves[at]);
    line[2 * at + 1] = row_digit(record.moves[at]);
  }
  line[2 * size] = '\n';
  out.append(line.data(), 2 * size + 1);
  if (record.players[black] != unknown_player || record.players[white] != unknown_player)
    losses.add("the players' names");
  if (!record.header.tags.empty()) losses.add("the tags, such as event and date");
  if (record.header.stated && (outcome.ending != Ending::played || game.disagrees()))
    losses.add("the recorded result");
  return {};
}

}  // namespace

Format transcript_format() {
  return {"transcript", opens_moves, resembles_moves, judge_transcript};
}

Format obf_format() {
  const auto resembles = [](LineReader& lines, std::size_t skipped) {
    return resembles_board(first_text(lines, skipped)) ? Likeness::near : Likeness::none;
  };
  return {"obf", opens_board, resembles, judge_transcript};
}

Export transcript_export() { return text_export("transcript", {}, write_transcript); }

}  // namespace ludex::othello
