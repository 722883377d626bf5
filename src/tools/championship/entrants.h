#pragma once

#include "game/results_sheet.h"
#include "text/source.h"

namespace ludex::championship {

inline constexpr std::size_t most_entrants = 1000;

/// A name a line, followed by "(withdrawn)" for one who has, or a table with a column of names, or
/// a part of the federation's list.
Result<std::vector<Entrant>> read_entrants(Source bytes);

/// Fails if a sheet could not hold the name, or has it already.
Status enrol(std::vector<Entrant>& entrants, Entrant entrant);

/// From a sheet's own line: "Ada Li | rating 2100 | country FRA | id 280016 | withdrawn".
Status add_entrant(std::vector<Entrant>& entrants, std::string_view text);
std::string line_of(const Entrant& entrant);

/// Fills in what the entrants lack from the federation's list, by id or else by name. Gives a
/// warning for each who is not there exactly once.
Result<std::vector<Diagnostic>> look_up(std::vector<Entrant>& entrants, Source federation_list);

}  // namespace ludex::championship
