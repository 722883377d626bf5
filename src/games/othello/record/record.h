#pragma once

#include <string>

#include "base/fixed_list.h"
#include "game/header.h"
#include "games/othello/rules/rules.h"

namespace ludex::othello {

/// Passes are left out: they are always forced.
using Moves = FixedList<Square, 64>;

/// A comment or a mark, as SGF has it, on the position after these moves.
struct Annotation {
  Moves line;
  std::string name;  ///< In capitals. A comment is C.
  std::string value;
};

struct OthelloRecord {
  PerSeat<std::string> players{std::string(unknown_player), std::string(unknown_player)};
  Header header;
  Position start = standard_start;
  Moves moves;
  double komi = 0;       ///< Taken from Black's margin.
  bool anti = false;     ///< Fewer discs win.
  bool contest = false;  ///< Its verdict is printed as the contest's.
  // Only SGF and the study board keep these.
  std::vector<Moves> variations;  ///< Other lines from the start.
  std::vector<Annotation> annotations;
};

inline constexpr std::size_t most_variations = 1000;

/// How many of the first moves were an opening given to the players, if the record says.
std::optional<std::size_t> imposed_moves(const OthelloRecord& record);

/// The stated result as the nearest official score. A win with no margin is 64-0.
PerSeat<int> score_out_of_64(const Stated& stated);

/// Calls `visit(colour, square)` for each move, with no square for a pass.
template <class Visit>
void for_each_ply(const OthelloRecord& record, const Visit& visit) {
  Position position = record.start;
  for (const Square move : record.moves) {
    if (position.must_pass()) visit(position.mover, std::optional<Square>());
    position = position.after_forced_pass();
    visit(position.mover, std::optional(move));
    position = position.after(move);
  }
}

}  // namespace ludex::othello
