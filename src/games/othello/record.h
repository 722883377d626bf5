#pragma once

#include <string>

#include "core/fixed_list.h"
#include "core/header.h"
#include "games/othello/rules.h"

namespace ludex::othello {

/// Passes are left out: they are always forced.
using Moves = FixedList<Square, 64>;

struct Record {
  PerSeat<std::string> players{std::string(unknown_player), std::string(unknown_player)};
  Header header;
  Position start = standard_start;
  Moves moves;
  double komi = 0;       ///< Taken from Black's margin.
  bool anti = false;     ///< Fewer discs win.
  bool contest = false;  ///< Its verdict is printed as the contest's.
};

/// How many of the first moves were an opening given to the players, if the record says.
std::optional<std::size_t> imposed_moves(const Record& record);

/// Black's margin in a finished game as a file would state it, so that above zero Black wins.
double result_margin(const Record& record, const Position& end);

/// The stated result as the nearest official score. A win with no margin is 64-0.
PerSeat<int> score_out_of_64(const Stated& stated);

/// Whether the game was played out to another result than the record states.
bool disagrees(const Record& record, const Position& end);

}  // namespace ludex::othello
