#pragma once

#include "game/results_sheet.h"
#include "text/line_reader.h"

// A director's results sheet, as it is written. docs/championships.md describes it.
namespace ludex::championship {

/// By Column.
inline constexpr std::array<std::string_view, 6> headings{"round",  "player1", "player2",
                                                          "score1", "score2",  "transcript"};

/// It takes no line but comments. The federation's files and FlipTheDisc's are sheets too.
bool opens_sheet(LineReader& lines);
Sheet read_sheet(LineReader& lines);

/// The whole event as a table, round by round. Fails on a row that only another program's file can
/// hold.
Result<std::string> text_of(const Sheet& sheet);

}  // namespace ludex::championship
