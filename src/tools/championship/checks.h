#pragma once

#include "game/results_sheet.h"

// What can be wrong on a sheet that can be read. Each fault joins the sheet's remarks.
namespace ludex::championship {

/// Whether half of the scores add up to the total, or some do and none to more.
bool adds_up(const Sheet& sheet, int total);

/// Takes out rows with an impossible score, a player's second game of a round, or a play-off too
/// many. Names are held against the entrants, or against each other if there are none. `total` is 0
/// unless the game fixes it; then a winner gets what the scores lack of it, and a bye with no score
/// gets the usual one.
void check_rows(Sheet& sheet, int total);

Status first_error(const Sheet& sheet);
/// The rows that do not count because of an error.
std::size_t rows_left_out(const Sheet& sheet);
/// Whether an error, such as a misspelt name, makes even the other rows doubtful.
bool is_unsound(const Sheet& sheet);

/// Those whom the list marks or leaves out. Without a list, nobody has withdrawn.
std::vector<std::string> withdrawn_players(const Sheet& sheet);

}  // namespace ludex::championship
