#include <fmt/core.h>

#include "games/velmar/cards/vocabulary.h"
#include "text/grid.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/balance/report.h"

namespace ludex::balance {
namespace {

constexpr std::size_t line_width = 100;

void add_change(const Report& report, const Figure& change, GridRow& row) {
  if (!report.old_set) return;
  row.push_back(figure(change, 2, true));
  if (change.samples() > 0) row.emplace_back(report.has_moved(change) ? "moved" : "noise");
}

Section seat_section(const Report& report) {
  Section section{"Seats",
                  "Both players have the same random deck. A tie scores half.",
                  {{"Order of play", "Player 1's score, %", "Ties, %"}},
                  "lrrrl"};
  if (report.old_set) section.rows.front().insert(section.rows.front().end(), {"Change", ""});
  for (const SeatReport& seat : report.seats) {
    GridRow row{name_of(seat.order) + (seat.order == report.set.rules.order ? " (this set's)" : ""),
                figure(seat.score, 2), figure(seat.ties, 2)};
    add_change(report, seat.change, row);
    section.rows.push_back(row);
  }
  return section;
}

Section card_section(const Report& report) {
  Section section{"Cards",
                  "The effect is the change in score, in percentage points, when the card replaces "
                  "a random one.",
                  {{"Rank", "Card", "Cost", "Power", "Effect"}},
                  report.check ? "rlrrrrrl" : "rlrrrrl"};
  if (report.check)
    section.rows.front().emplace_back(report.is_checked_by_greedy() ? "With greedy"
                                                                    : "With search");
  if (report.old_set) section.rows.front().insert(section.rows.front().end(), {"Change", ""});
  for (const CardReport& card : report.cards) {
    const velmar::Card& printed = report.set[card.id];
    GridRow row{std::to_string(section.rows.size()), printable(printed.name),
                std::to_string(printed.cost), std::to_string(printed.power),
                figure(card.effect, 2, true)};
    if (report.check) row.push_back(figure(report.check->card(card.id).effect, 1, true));
    add_change(report, card.change, row);
    section.rows.push_back(row);
  }
  return section;
}

Section use_section(const Report& report) {
  Section section{"Use",
                  "How often a held card is played, in which turn on average, and where.",
                  {{"Card", "Played, %", "Turn", "Left, %", "Center, %", "Right, %"}},
                  "lrrrrr"};
  for (const CardReport& card : report.cards) {
    GridRow row{printable(report.set[card.id].name), figure(card.played, 1), figure(card.turn, 2)};
    for (const Figure& share : card.at) row.push_back(figure(share, 1));
    section.rows.push_back(row);
  }
  return section;
}

Section ability_section(const Report& report) {
  Section section{
      "Abilities",
      "How often a card's abilities do anything, and how much lead on the table they then add.",
      {{"Card", "Ability", "Fires, %", "Adds"}},
      "llrr"};
  for (const CardReport& card : report.cards) {
    if (const velmar::Card& printed = report.set[card.id]; shows_firing(printed)) {
      section.rows.push_back({printable(printed.name), printable(printed.abilities[0].name),
                              figure(card.fired, 1), figure(card.added, 2, true)});
    }
  }
  return section;
}

Section site_section(const Report& report) {
  Section section{
      "Locations",
      "The share of all plays made there (a third is even), a side's final power there, "
      "and the decks whose score gains and loses most by it.",
      {{"Location", "Plays, %", "Power", "Player 1's score, %", "Best for", "", "Worst for", ""}},
      "lrrrlrlr"};
  if (report.set.decks.size() < 2) section.rows.front().resize(4);
  for (const SiteReport& site : report.sites) {
    GridRow row{printable(report.set.sites[site.id].name), figure(site.plays, 1),
                figure(site.power, 1), figure(site.score, 1)};
    if (!site.gains.empty()) {
      const auto [worst, best] = std::ranges::minmax_element(
          site.gains, {}, [](const Figure& gain) { return gain.samples() > 0 ? gain.value() : 0; });
      for (const auto gain : {best, worst}) {
        row.push_back(printable(report.set.decks[gain - site.gains.begin()].name));
        row.push_back(figure(*gain, 1, true));
      }
    }
    section.rows.push_back(row);
  }
  return section;
}

Section deck_section(const Report& report) {
  Section section{"Match-ups",
                  "The score of the row's deck against the column's, in percent.",
                  {{"", "Deck"}},
                  "rl" + std::string(report.decks.size(), 'r')};
  if (report.set.decks.empty())
    section.remark += " The default deck is that of a player who names none.";
  for (std::size_t index = 0; index < report.decks.size(); ++index) {
    section.rows.front().push_back(std::to_string(index + 1));
    GridRow row{std::to_string(index + 1), printable(report.decks[index].name)};
    for (const Figure& score : report.matchups[index]) row.push_back(figure(score, 2));
    if (report.decks.size() > 1) section.rows.push_back(row);
  }
  return section;
}

}  // namespace

std::string figure(const Figure& mean, int decimals, bool is_signed) {
  if (mean.samples() == 0) return "-";
  const std::string value =
      fmt::format("{}{:.{}f}", is_signed && mean.value() >= 0 ? "+" : "", mean.value(), decimals);
  return std::isfinite(mean.error()) ? fmt::format("{} ± {:.{}f}", value, mean.error(), decimals)
                                     : value;
}

std::vector<Section> sections(const Report& report) {
  std::vector all{card_section(report),    seat_section(report), use_section(report),
                  ability_section(report), site_section(report), deck_section(report)};
  std::erase_if(all, [](const Section& section) { return section.rows.size() == 1; });
  return all;
}

std::string method(const Report& report) {
  const std::string caveat = report.check ? fmt::format("The check took {} more, by '{}'.",
                                                        report.check->games, report.check->bot)
                                          : "Another bot may find otherwise.";
  return fmt::format(
      "From {} games played by the bot '{}', with seed {}. {} Each ± is a 95% interval.",
      report.games, printable(report.bot), report.seed, caveat);
}

std::string to_text(const Report& report) {
  std::string text;
  for (const Section& section : sections(report)) {
    text += wrapped(section.title + ". " + section.remark, line_width, "") + '\n';
    append_grid(text, section.rows, section.alignment, "  ");
    text += '\n';
  }
  text += "Findings\n\n";
  for (const std::string& finding : findings(report))
    text += wrapped("- " + printable(finding), line_width, "  ");
  return text + '\n' + wrapped(method(report), line_width, "");
}

}  // namespace ludex::balance
