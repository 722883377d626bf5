#pragma once

#include "game/results_sheet.h"
#include "text/line_reader.h"

// A director's results sheet, as it is written. docs/championships.md describes it.
namespace ludex::championship {

/// It takes no line but comments. The federation's files and FlipTheDisc's are sheets too.
bool opens_sheet(LineReader& lines);
Sheet read_sheet(LineReader& lines);

}  // namespace ludex::championship
