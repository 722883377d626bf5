#pragma once

#include <map>

#include "game/results_sheet.h"
#include "game/ruling.h"
#include "referee/referee.h"

// Holding a sheet against the records of its games. Each fault joins the sheet's remarks.
namespace ludex::championship {

/// Which the director has chosen to count, where a row and its transcript differ.
enum class Trust { neither, sheet, transcripts };

/// Makes every check on a sheet that has been read, and replays its transcripts. `game` is empty
/// if the sheet must show which of `games` it is.
void check_sheet(Sheet& sheet, const GameTypes& games, std::string game, Trust trust);

/// For records that come apart from the sheet, which must outlive it.
class RecordMatcher {
 public:
  RecordMatcher(Sheet& sheet, Trust trust);
  /// Holds the players' row against a record of their game. False if they have no such row.
  bool check_against(const Ruling& ruling);

 private:
  Sheet& sheet_;
  Trust trust_;
  /// The rows that no record has been held against, by their players' keys.
  std::multimap<PerSeat<std::string>, std::size_t> unchecked_;
};

}  // namespace ludex::championship
