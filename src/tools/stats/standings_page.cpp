#include <nlohmann/json.hpp>

#include "text/fields.h"
#include "text/markup.h"
#include "tools/stats/standings_output.h"

namespace ludex {
namespace {

constexpr std::size_t largest_crossed_field = 40;
constexpr std::size_t largest_detailed_field = 1000;

constexpr std::string_view page_template =
#include "data/templates/standings.html.inc"
    ;
constexpr std::string_view card_template =
#include "data/templates/standings_card.html.inc"
    ;

using Ranking = std::vector<Standing>;

/// The second column has the names, in the order of the ranking.
Json linked_grid(const std::vector<GridRow>& rows, const Ranking& table) {
  Json grid{{"headings", rows.front()}};
  for (std::size_t at = 1; at < rows.size(); ++at) {
    grid["rows"].push_back({{"place", rows[at].front()},
                            {"id", table[at - 1].id},
                            {"name", table[at - 1].name},
                            {"cells", GridRow(rows[at].begin() + 2, rows[at].end())}});
  }
  return grid;
}

/// The listed games, as the rounds show them and as each player's card does.
struct GameLists {
  GameLists(const Standings& standings, const Ranking& table) : by_player(table.size()) {
    std::vector<std::string_view> names(table.size());
    for (const Standing& player : table) names[player.id] = player.name;
    std::vector games(standings.listed_games().begin(), standings.listed_games().end());
    std::ranges::stable_sort(games, {}, &ListedGame::round);
    for (const ListedGame& game : games) add(game, names);
  }

  void add(const ListedGame& game, const std::vector<std::string_view>& names) {
    const bool is_bye = game.ids.front() == game.ids.back();
    const auto side = [&](Seat seat) {
      if (is_bye && seat == second_seat) return Json();
      return Json{{"id", game.ids[seat]},
                  {"name", names[game.ids[seat]]},
                  {"score", game.score[seat]},
                  {"has_won", game.winner == seat}};
    };
    for (const Seat seat : seats) {
      const char* const points = game.winner == seat ? "1" : "0";
      by_player[game.ids[seat]].push_back({{"round", game.round > 0 ? Json(game.round) : Json()},
                                           {"opponent", side(opponent(seat))},
                                           {"seat", seat == first_seat ? "1st" : "2nd"},
                                           {"own_score", game.score[seat]},
                                           {"points", game.winner ? points : "½"}});
      if (is_bye) break;
    }
    if (game.round == 0) return;
    if (rounds.empty() || rounds.back()["number"] != game.round)
      rounds.push_back({{"number", game.round}});
    rounds.back()["games"].push_back({{"first", side(first_seat)}, {"second", side(second_seat)}});
  }

  Json rounds;
  std::vector<Json> by_player;
};

/// Where the games are too many to list, each opponent has one row.
Json totals_of(const Standing& player, const Standings& standings, const Ranking& table) {
  Json rows;
  for (const Standing& other : table) {
    if (const Pairing met = standings.between(player.id, other.id); met.games() > 0)
      rows.push_back({{"id", other.id},
                      {"name", other.name},
                      {"wins", met.wins},
                      {"draws", met.draws},
                      {"losses", met.losses}});
  }
  return rows;
}

}  // namespace

std::string standings_html(const Standings& standings, RankBy order, std::string_view title,
                           const std::vector<std::string>& doubts) {
  const Ranking table = standings.ranked(order);
  const GameLists games(standings, table);
  // One at a time, as all together may have a million rows.
  std::string cards;
  for (const Standing& player : table) {
    if (table.size() > largest_detailed_field) break;
    cards += fill_in(card_template, {{"id", player.id},
                                     {"rank", player.rank},
                                     {"name", player.name},
                                     {"games", games.by_player[player.id]},
                                     {"totals", standings.listed_games().empty()
                                                    ? totals_of(player, standings, table)
                                                    : Json()}});
  }
  Json play_offs;
  for (const GridRow& row : play_off_rows(standings))
    play_offs.push_back(
        {{"stage", row[0]}, {"first", row[1]}, {"result", row[2]}, {"second", row[3]}});
  const bool is_crossed = table.size() <= largest_crossed_field;
  return fill_in(
      page_template,
      {{"title", title},
       {"doubts", doubts},
       {"ranking", linked_grid(standings_rows(standings, table), table)},
       {"footer", replace_all(standings_footer(standings, table, order), "\n", " ")},
       {"has_play_offs", !play_offs.empty()},
       {"play_offs", play_offs},
       {"has_rounds", !games.rounds.empty()},
       {"rounds", games.rounds},
       {"cross", is_crossed ? linked_grid(cross_table(standings, table), table) : Json()},
       {"has_cards", !cards.empty()},
       {"cards", cards}});
}

}  // namespace ludex
