#include <fmt/core.h>

#include "text/fields.h"
#include "text/phrases.h"
#include "tools/stats/standings_output.h"

namespace ludex {
namespace {

constexpr std::size_t largest_crossed_field = 40;
constexpr std::size_t largest_detailed_field = 1000;

constexpr std::string_view page_head = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --line: #8885 }
body { max-width: 64rem; margin: 1.5rem auto; padding: 0 .75rem; font: 16px/1.4 system-ui, sans-serif; overflow-wrap: break-word }
a { color: inherit; text-decoration-color: var(--line) } nav a { margin-right: .8rem } h2 { margin: 2rem 0 .5rem } h3 { margin: .75rem 0 .25rem }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .45rem; border-bottom: 1px solid var(--line); text-align: right; white-space: nowrap }
td:has(bdi), .wide th:nth-child(2) { text-align: left; white-space: normal }
.wide { overflow-x: auto } .ranking td:nth-child(7), .won { font-weight: 700 } .cross { font-size: .85rem }
.cards { columns: 19rem; column-gap: 2rem } .cards section { display: flow-root; break-inside: avoid } .cards td { white-space: normal }
.cards td:not(:has(bdi)) { width: 1%; white-space: nowrap } :target h3 { text-decoration: underline }
@media screen and (max-width: 40rem) { .ranking tr > :is(:nth-child(n+3):nth-child(-n+6), :nth-child(n+9)) { display: none } }
@media print { body { max-width: none; margin: 0; font-size: 10pt } nav { display: none } a { text-decoration: none } .wide { overflow: visible } .cross { font-size: 8pt; break-inside: avoid } .cross:has(th:nth-child(28)) { font-size: 6pt } .cross :is(td, th) { padding: 1pt } h2 { break-after: avoid } }
</style>
)";

class StandingsPage {
 public:
  StandingsPage(const Standings& standings, RankBy order)
      : standings_(standings),
        order_(order),
        table_(standings.ranked(order)),
        by_id_(table_.size()) {
    for (const Standing& player : table_) by_id_[player.id] = &player;
  }

  [[nodiscard]] std::string write(std::string_view title,
                                  const std::vector<std::string>& doubts) const {
    std::string links;
    std::string body;
    for (const std::string& doubt : doubts) body += "<p><b>Note:</b> " + escaped(doubt) + ".\n";
    for (const auto& [heading, content] : {std::pair{"Table", ranking()},
                                           {"Rounds", rounds()},
                                           {"Cross-table", crossed()},
                                           {"Players", players()}}) {
      if (content.empty()) continue;
      links += fmt::format(R"(<a href="#{0}">{0}</a> )", heading);
      body += fmt::format("<h2 id=\"{0}\">{0}</h2>\n{1}\n", heading, content);
    }
    return fmt::format("{0}<title>{1}</title>\n<h1>{1}</h1>\n<nav>{2}</nav>\n{3}", page_head,
                       escaped(title), links, body);
  }

 private:
  [[nodiscard]] std::string name_cell(std::size_t id, bool has_won = false) const {
    return fmt::format(R"(<td{}><a href="#p{}"><bdi>{}</bdi></a>)", has_won ? " class=won" : "", id,
                       escaped(by_id_[id]->name));
  }

  /// The second column has the names, in the order of the ranking.
  [[nodiscard]] std::string grid(std::string_view kind, const std::vector<GridRow>& rows) const {
    std::string html = fmt::format("<div class=\"wide {}\"><table><thead><tr>", kind);
    for (const std::string& heading : rows.front()) html += "<th>" + heading;
    html += "<tbody>";
    for (std::size_t row = 1; row < rows.size(); ++row) {
      html += "\n<tr>";
      for (std::size_t column = 0; column < rows[row].size(); ++column)
        html += column == 1 ? name_cell(table_[row - 1].id) : "<td>" + rows[row][column];
    }
    return html + "</table></div>";
  }

  static std::string cards(const std::string& sections) {
    return sections.empty() ? "" : "<div class=cards>" + sections + "</div>";
  }

  [[nodiscard]] std::string ranking() const {
    return grid("ranking", standings_rows(standings_, table_)) + "<p>" +
           escaped(replace_all(standings_footer(standings_, table_, order_), "\n", " "));
  }

  [[nodiscard]] std::string crossed() const {
    return table_.size() > largest_crossed_field ? ""
                                                 : grid("cross", cross_table(standings_, table_));
  }

  [[nodiscard]] std::string rounds() const {
    std::map<int, std::string> by_round;
    for (const auto& [round, ids, score, winner] : standings_.listed_games()) {
      if (round == 0) continue;
      by_round[round] += "\n<tr>" + name_cell(ids.front(), winner == first_seat);
      by_round[round] += ids.front() == ids.back()
                             ? "<td>bye"
                             : fmt::format("<td>{}–{}{}", score.front(), score.back(),
                                           name_cell(ids.back(), winner == second_seat));
    }
    std::string html;
    for (const auto& [round, rows] : by_round)
      html += fmt::format("<section><h3>Round {}</h3><table>{}</table></section>\n", round, rows);
    return cards(html);
  }

  [[nodiscard]] std::string game_row(const ListedGame& game, Seat seat) const {
    const Seat other = opponent(seat);
    const std::string start = "\n<tr><td>" + (game.round > 0 ? std::to_string(game.round) : "");
    if (game.ids[seat] == game.ids[other]) return start + "<td><bdi>Bye</bdi><td><td><td>1";
    const char* const points =
        !game.winner ? "½" : std::array{"0", "1"}[game.winner == seat ? 1 : 0];
    return fmt::format("{}{}<td>{}<td>{}–{}<td>{}", start, name_cell(game.ids[other]),
                       seat == first_seat ? "1st" : "2nd", game.score[seat], game.score[other],
                       points);
  }

  /// Where the games are too many to list, each opponent has one row.
  [[nodiscard]] std::string totals_of(const Standing& player) const {
    std::string rows;
    for (const Standing& other : table_) {
      const Pairing met = standings_.between(player.id, other.id);
      if (met.games() > 0)
        rows += fmt::format("\n<tr>{}<td>+{} ={} −{}", name_cell(other.id), met.wins, met.draws,
                            met.losses);
    }
    return rows;
  }

  [[nodiscard]] std::string players() const {
    if (table_.size() > largest_detailed_field) return "";
    std::vector games(standings_.listed_games().begin(), standings_.listed_games().end());
    std::ranges::stable_sort(games, {}, &ListedGame::round);
    std::vector<std::string> rows(table_.size());
    for (const ListedGame& game : games) {
      rows[game.ids.front()] += game_row(game, first_seat);
      if (game.ids.front() != game.ids.back()) rows[game.ids.back()] += game_row(game, second_seat);
    }
    std::string html;
    for (const Standing& player : table_) {
      html += fmt::format("<section id=p{}><h3>{}. <bdi>{}</bdi></h3><table>{}</table></section>\n",
                          player.id, player.rank, escaped(player.name),
                          games.empty() ? totals_of(player) : rows[player.id]);
    }
    return cards(html);
  }

  const Standings& standings_;
  RankBy order_;
  std::vector<Standing> table_;
  std::vector<const Standing*> by_id_;
};

}  // namespace

std::string standings_html(const Standings& standings, RankBy order, std::string_view title,
                           const std::vector<std::string>& doubts) {
  return StandingsPage(standings, order).write(title, doubts);
}

}  // namespace ludex
