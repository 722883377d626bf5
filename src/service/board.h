// The routes of Othello's study board that need nothing but their request.
#pragma once

#include "games/othello/record/ruling.h"
#include "games/othello/study/line.h"
#include "service/request.h"
#include "text/json_output.h"

namespace ludex::service {

inline constexpr int most_drilled_empties = 20;

/// The query's `line`.
othello::StudyLine line_of(const Request& request);
/// The body's `lines`, each of which has a move.
std::vector<othello::StudyLine> lines_of(const Request& request);

/// The start and the lines of a record, as the study board takes them.
Json study_of(const othello::OthelloRecord& record);
othello::OthelloRecord read_study(const JsonValue& json);

/// It borrows the record.
othello::OthelloRuling ruling_on(const othello::OthelloRecord& record);

namespace board {

std::string line(const Request& request);
/// The body's `studies` as one SGF file.
std::string sgf(const Request& request);
std::string diagram(const Request& request);
std::string solve(const Request& request);
/// Of the main line of the study in the body. With `annotate`, it gives that study with its
/// analysis.
std::string analysis(const Request& request);
/// For each of the body's `lines`, a better last move if its own is unsound.
std::string weigh(const Request& request);
/// Those of one game, packed for `report`.
std::string mistakes(const Request& request);
std::string report(const Request& request);

}  // namespace board
}  // namespace ludex::service
