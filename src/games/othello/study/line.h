#pragma once

#include "games/othello/record/record.h"
#include "text/diagnostic.h"

namespace ludex::othello {

/// Legal moves from a start, with no passes among them.
struct StudyLine {
  Position start = standard_start;
  Moves moves;

  /// A transcript, which may begin with a board.
  static Result<StudyLine> parse(std::string_view text);

  /// The position after the first moves, and after any pass that follows them.
  [[nodiscard]] Position at(std::size_t count) const {
    Position position = start.after_forced_pass();
    for (std::size_t done = 0; done < count; ++done)
      position = position.after(moves[done]).after_forced_pass();
    return position;
  }
  [[nodiscard]] Position end() const { return at(moves.size()); }

  /// For the start and after each move, the name of the last named position so far, or empty.
  [[nodiscard]] std::vector<std::string_view> openings() const;
};

}  // namespace ludex::othello
