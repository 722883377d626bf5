#pragma once

#include <string>

#include "text/json_output.h"
#include "tools/stats/standings.h"

namespace ludex {

/// The table, a cross-table if the field is small, and a footer.
std::string standings_text(const Standings& standings, RankBy order);

Json standings_json(const Standings& standings, RankBy order);
std::string standings_csv(const Standings& standings, RankBy order);

/// "3 with no result and 1 with an unknown player", or empty.
std::string describe(const LeftOut& left_out);

}  // namespace ludex
