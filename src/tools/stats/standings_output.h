#pragma once

#include <string>

#include "text/grid.h"
#include "text/json_output.h"
#include "tools/stats/standings.h"

namespace ludex {

/// The table, a cross-table if the field is small, and a footer.
std::string standings_text(const Standings& standings, RankBy order);

Json standings_json(const Standings& standings, RankBy order);
std::string standings_csv(const Standings& standings, RankBy order);

/// One page that needs nothing else, with the rounds and each player's games. `doubts` stand
/// above the table.
std::string standings_html(const Standings& standings, RankBy order, std::string_view title,
                           const std::vector<std::string>& doubts);

// What the text and the page share. `table` is the ranking, and a first row has the headings.
std::vector<GridRow> standings_rows(const Standings& standings, const std::vector<Standing>& table);
std::vector<GridRow> cross_table(const Standings& standings, const std::vector<Standing>& table);
/// The stage, a name, the result and a name, without headings.
std::vector<GridRow> play_off_rows(const Standings& standings);
std::string standings_footer(const Standings& standings, const std::vector<Standing>& table,
                             RankBy order);

/// "3 with no result and 1 with an unknown player", or empty.
std::string describe(const LeftOut& left_out);

}  // namespace ludex
