#pragma once

#include "tools/championship/entrants.h"
#include "tools/championship/sheet.h"

// What can be wrong on a sheet that can be read. Each fault joins the sheet's remarks.
namespace ludex::championship {

/// Whether half of the scores add up to the total, or some do and none to more.
bool adds_up(const Sheet& sheet, int total);

/// Takes out rows with an impossible score or a player's second game of a round. Names are held
/// against the list, or against each other if that is empty. `total` is 0 unless the game fixes it;
/// then a winner gets what the scores lack of it, and a bye with no score gets the usual one.
void check_rows(Sheet& sheet, const std::vector<Entrant>& entrants, int total);

/// Those whom the list marks or leaves out. Without a list, nobody has withdrawn.
std::vector<std::string> withdrawn_players(const Sheet& sheet,
                                           const std::vector<Entrant>& entrants);

/// Which the director has chosen to count, where a row and its transcript differ.
enum class Trust { neither, sheet, transcripts };

/// Holds a row against the game's record, and takes its score if that counts or the row has none.
std::optional<Diagnostic> check_against(Row& row, PerSeat<int> replayed, Trust trust);

}  // namespace ludex::championship
