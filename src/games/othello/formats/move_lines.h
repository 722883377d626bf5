#pragma once

#include <deque>

#include "games/othello/formats/builder.h"
#include "text/line_reader.h"

namespace ludex::othello {

/// The text in ASCII where it was typed full-width, and without a comment after % or a
/// mail's marks of quoting.
std::string plain_move_text(std::string_view text);

/// Lines of moves as plain text, with any move or number that a line's end had cut made whole.
class MoveLines {
 public:
  /// At a keyboard, no line is read before it is asked for.
  MoveLines(LineReader& lines, bool at_keyboard) : lines_(lines), at_keyboard_(at_keyboard) {}

  /// The line after `skipped` others, or null. It lasts until it is dropped.
  const Line* peek(std::size_t skipped = 0);
  void drop() { ahead_.pop_front(); }

  /// Whether the first line's numbered moves go on in the second. A numbered list of whole games
  /// does not.
  bool numbers_go_on(int last_number, int since_number);

  /// The lines after the first that go on with its game.
  struct Wrapping {
    std::size_t lines = 0;
    bool is_doubtful = false;  ///< The next line could go on with it, but is a game by itself too.
  };
  /// The game has read the first line. If that was a bare board, any legal moves belong to it.
  Wrapping wrapping_of(GameBuilder& game, bool is_bare_board);

 private:
  struct KeptLine {
    std::string text;
    Line line;
    bool follows_cut = false;
  };

  LineReader& lines_;
  bool at_keyboard_;
  bool has_met_dot_ = false;
  std::deque<KeptLine> ahead_;
  std::size_t borrowed_ = 0;  // bytes of the reader's next line, which the last one has taken
};

}  // namespace ludex::othello
