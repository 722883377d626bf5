#pragma once

#include "game/results_sheet.h"
#include "text/fields.h"

// Changing pairings that are on the sheet already.
namespace ludex::championship {

/// Holds for a row that has this player.
inline auto with(std::string_view name) {
  return [key = name_key(name)](const Row& row) {
    return name_key(row.names.front()) == key ||
           (!row.is_bye() && name_key(row.names.back()) == key);
  };
}

inline bool has_result(const Row& row) {
  return !row.is_bye() && (row.score || !row.transcript.empty());
}

/// "round 3" or "the final".
inline std::string title_of(const Row& row) {
  return (row.stage == Stage::rounds ? "round " : "the ") + round_name(row.stage, row.round);
}

/// Takes out the rows that were paired last, and gives them.
std::vector<Row> take_last_draw(std::vector<Row>& rows);

/// Puts a game, a bye or an absence into its round. Whoever is left without an opponent meets
/// another such, or else has the bye. Gives a note on each pairing that comes a second time.
Result<std::vector<std::string>> seat_by_hand(Sheet& sheet, const Row& game, bool is_absence);

}  // namespace ludex::championship
