#include "tools/stats/standings_output.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "text/csv.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

constexpr std::size_t largest_cross_table = 12;

Json to_json(const Standing& player) {
  return {{"rank", player.rank},
          {"name", player.name},
          {"games", player.games()},
          {"wins", player.wins},
          {"draws", player.draws},
          {"losses", player.losses},
          {"forfeits", player.forfeits},
          {"points", plain_number(player.points())},
          {"tie_break", plain_number(player.tie_break)},
          {"elo", rounded(player.rating.elo, 10)},
          {"elo_error", rounded(player.rating.error, 10)},
          {"elo_bounded", !player.rating.unbounded},
          {"group", player.rating.group + 1}};
}

Json to_json(const PlayOff& game) {
  const Outcome& outcome = game.outcome;
  return {{"round", game.stage},
          {"players", game.names},
          {"score", outcome.finished ? Json(outcome.score) : Json()},
          {"winner", outcome.winner ? Json(game.names[*outcome.winner]) : Json()}};
}

}  // namespace

std::vector<GridRow> play_off_rows(const Standings& standings) {
  std::vector<GridRow> rows;
  for (const auto& [stage, names, outcome] : standings.play_offs()) {
    std::string result = fmt::format("{}-{}", outcome.score.front(), outcome.score.back());
    if (outcome.winner != leader(outcome.score))
      result = outcome.winner == first_seat ? "beat" : "lost to";
    else if (outcome.score.front() + outcome.score.back() == 0)
      result = outcome.finished ? "drew with" : "v";
    rows.push_back({stage, printable(names.front()), result, printable(names.back())});
  }
  return rows;
}

std::vector<GridRow> cross_table(const Standings& standings, const std::vector<Standing>& table) {
  std::vector<GridRow> rows{{"", "Points against"}};
  for (const Standing& player : table) {
    const std::string number = std::to_string(rows.size());
    rows.front().push_back(number);
    GridRow row{number, printable(player.name)};
    for (const Standing& other : table) {
      const Pairing met = standings.between(player.id, other.id);
      const Standing record{.wins = met.wins, .draws = met.draws, .losses = met.losses};
      row.push_back(record.games() == 0 ? "."
                                        : fmt::format("{}/{}", record.points(), record.games()));
    }
    rows.push_back(row);
  }
  return rows;
}

std::string describe(const LeftOut& left_out) {
  std::vector<std::string> parts;
  for (const auto& [count, what] : {std::pair{left_out.no_result, "no result"},
                                    {left_out.unknown_player, "an unknown player"},
                                    {left_out.same_name, "one name on both sides"},
                                    {left_out.rejected, "an error"}}) {
    if (count > 0) parts.push_back(fmt::format("{} with {}", count, what));
  }
  if (left_out.duplicate > 0) parts.push_back(counted(left_out.duplicate, "duplicate"));
  return listed(parts, "and");
}

std::vector<GridRow> standings_rows(const Standings& standings,
                                    const std::vector<Standing>& table) {
  const auto any = [&](auto holds) { return std::ranges::any_of(table, holds); };
  const bool has_groups = any([](const Standing& player) { return player.rating.group > 0; });
  const bool has_forfeits = any([](const Standing& player) { return player.forfeits > 0; });
  const bool has_byes = any([](const Standing& player) { return player.byes > 0; });
  const char* const tie_break = standings.brightwell() ? "Brightwell" : "Tie-break";

  std::vector<GridRow> rows{
      {"Rank", "Name", "Games", "Wins", "Draws", "Losses", "Points", tie_break, "Elo", "95%"}};
  if (has_byes) rows.front().emplace_back("Byes");
  if (has_forfeits) rows.front().emplace_back("Forfeits");
  if (has_groups) rows.front().emplace_back("Group");
  for (const Standing& player : table) {
    const Rating& rating = player.rating;
    GridRow& row = rows.emplace_back(GridRow{
        std::to_string(player.rank), printable(player.name), std::to_string(player.games()),
        std::to_string(player.wins), std::to_string(player.draws), std::to_string(player.losses),
        fmt::format("{:.1f}", player.points()), to_text(plain_number(player.tie_break)),
        fmt::format("{}{:+}", rating.unbounded ? "*" : "", std::lround(rating.elo)),
        fmt::format("±{:.0f}", rating.error)});
    if (has_byes) row.push_back(std::to_string(player.byes));
    if (has_forfeits) row.push_back(std::to_string(player.forfeits));
    if (has_groups) row.push_back(std::to_string(rating.group + 1));
  }
  return rows;
}

std::string standings_footer(const Standings& standings, const std::vector<Standing>& table,
                             RankBy order) {
  const auto any = [&](auto holds) { return std::ranges::any_of(table, holds); };
  std::string out = counted(standings.games(), "game") + " counted.";
  if (const std::string left_out = describe(standings.left_out()); !left_out.empty())
    out += " Left out: " + left_out + '.';
  out += '\n';
  if (order == RankBy::elo && !standings.is_even())
    out += "The order is by Elo. The players have not all met equally often.\n";
  if (!standings.play_offs().empty()) {
    out +=
        counted(std::ssize(standings.play_offs()), "game") + " outside the rounds added no points.";
    out += order == RankBy::points && standings.has_top()
               ? " The play-offs decide the top places.\n"
               : "\n";
  }
  if (order == RankBy::points && standings.brightwell())
    out += fmt::format("Brightwell's constant is {:g}.\n", *standings.brightwell());
  if (any([](const Standing& player) { return player.rating.unbounded; })) {
    out +=
        "* The games set no limit to this rating, as with a perfect score; an imagined draw keeps "
        "it finite.\n";
  }
  if (is_beyond_chance(standings.repeats(), standings.games())) {
    out += fmt::format("The ratings leave out {}, move for move, of other games.\n",
                       counted(standings.repeats(), "repeat"));
  }
  if (any([](const Standing& player) { return player.rating.group > 0; }))
    out += "No games link the groups, so ratings compare only within one.\n";
  return out;
}

std::string standings_text(const Standings& standings, RankBy order) {
  const std::vector<Standing> table = standings.ranked(order);
  std::string out;
  if (!table.empty()) {
    append_grid(out, standings_rows(standings, table), "rlrrrrrrrrrrr");
    if (table.size() <= largest_cross_table)
      append_grid(out += '\n', cross_table(standings, table),
                  "rl" + std::string(table.size(), 'r'));
    if (!standings.play_offs().empty()) append_grid(out += '\n', play_off_rows(standings), "llll");
    out += '\n';
  }
  return out + standings_footer(standings, table, order);
}

Json standings_json(const Standings& standings, RankBy order) {
  Json players = Json::array();
  for (const Standing& player : standings.ranked(order)) {
    players.push_back(to_json(player));
    if (player.byes > 0) players.back()["byes"] = player.byes;
  }
  const LeftOut& left_out = standings.left_out();
  Json json{{"players", players},
            {"games", standings.games()},
            {"left_out",
             {{"no_result", left_out.no_result},
              {"unknown_player", left_out.unknown_player},
              {"same_name", left_out.same_name}}}};
  for (const PlayOff& game : standings.play_offs()) json["play_offs"].push_back(to_json(game));
  if (left_out.rejected > 0) json["left_out"]["rejected"] = left_out.rejected;
  if (left_out.duplicate > 0) json["left_out"]["duplicate"] = left_out.duplicate;
  if (const std::int64_t all = standings.repeats() + left_out.duplicate; all > 0)
    json["duplicates"] = all;
  return json;
}

std::string standings_csv(const Standings& standings, RankBy order) {
  std::string out;
  const Json columns = to_json(Standing());
  for (const auto& column : columns.items()) out += column.key() + ',';
  out.back() = '\n';
  for (const Standing& player : standings.ranked(order)) {
    for (const Json& cell : to_json(player))
      out += (cell.is_string() ? csv_cell(player.name) : to_text(cell)) + ',';
    out.back() = '\n';
  }
  return out;
}

}  // namespace ludex
