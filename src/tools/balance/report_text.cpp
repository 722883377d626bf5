#include <fmt/core.h>

#include "games/velmar/cards/vocabulary.h"
#include "text/grid.h"
#include "text/unicode.h"
#include "tools/balance/report.h"

namespace ludex::balance {
namespace {

constexpr std::size_t line_width = 100;

std::string wrapped(std::string text, std::string_view indent) {
  for (std::size_t start = 0; text.size() - start > line_width;) {
    const std::size_t space = text.rfind(' ', start + line_width);
    if (space == std::string::npos || space <= start + indent.size()) break;
    text.replace(space, 1, '\n' + std::string(indent));
    start = space + 1;
  }
  return text + '\n';
}

void add_change(const Report& report, const Mean& change, GridRow& row) {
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
    const std::string name = velmar::order_words()[static_cast<std::size_t>(seat.order)];
    GridRow row{name + (seat.order == report.set.rules.order ? " (this set's)" : ""),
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
                  "rlrrrrl"};
  if (report.old_set) section.rows.front().insert(section.rows.front().end(), {"Change", ""});
  for (const CardReport& card : report.cards) {
    const velmar::Card& printed = report.set[card.id];
    GridRow row{std::to_string(section.rows.size()), printable(printed.name),
                std::to_string(printed.cost), std::to_string(printed.power),
                figure(card.effect, 2, true)};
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
    for (const Mean& share : card.at) row.push_back(figure(share, 1));
    section.rows.push_back(row);
  }
  return section;
}

Section ability_section(const Report& report) {
  Section section{
      "Abilities",
      "How often a played card's ability changes any power, and how much lead it then adds.",
      {{"Card", "Ability", "Fires, %", "Adds"}},
      "llrr"};
  for (const CardReport& card : report.cards) {
    if (const auto& ability = report.set[card.id].ability) {
      section.rows.push_back({printable(report.set[card.id].name), printable(ability->name),
                              figure(card.fired, 1), figure(card.added, 2, true)});
    }
  }
  return section;
}

Section deck_section(const Report& report) {
  Section section{"Match-ups",
                  "The score of the row's deck against the column's, in percent. The default deck "
                  "is that of a player who names none.",
                  {{"", "Deck"}},
                  "rl" + std::string(report.decks.size(), 'r')};
  for (std::size_t index = 0; index < report.decks.size(); ++index) {
    section.rows.front().push_back(std::to_string(index + 1));
    GridRow row{std::to_string(index + 1), printable(report.decks[index].name)};
    for (const Mean& score : report.matchups[index]) row.push_back(figure(score, 2));
    if (report.decks.size() > 1) section.rows.push_back(row);
  }
  return section;
}

}  // namespace

std::string describe(const CardSet& set, const Deck& deck) {
  std::string text;
  for (std::size_t card = 0; card < set.cards.size(); ++card) {
    if (const auto copies = std::ranges::count(deck, card); copies > 0)
      text += fmt::format("{}{} {}", text.empty() ? "" : ", ", copies, set.cards[card].name);
  }
  return text;
}

std::string figure(const Mean& mean, int decimals, bool is_signed) {
  if (mean.samples() == 0) return "-";
  const std::string value =
      fmt::format("{}{:.{}f}", is_signed && mean.value() >= 0 ? "+" : "", mean.value(), decimals);
  return mean.samples() < 2 ? value : fmt::format("{} ± {:.{}f}", value, mean.error(), decimals);
}

std::vector<Section> sections(const Report& report) {
  std::vector all{card_section(report), seat_section(report), use_section(report),
                  ability_section(report), deck_section(report)};
  std::erase_if(all, [](const Section& section) { return section.rows.size() == 1; });
  return all;
}

std::string method(const Report& report) {
  return fmt::format(
      "From {} games played by the bot '{}', with seed {}. Another bot may find otherwise. Each ± "
      "is a 95% interval.",
      report.games, printable(report.bot), report.seed);
}

std::string to_text(const Report& report) {
  std::string text;
  for (const Section& section : sections(report)) {
    text += wrapped(section.title + ". " + section.remark, "") + '\n';
    append_grid(text, section.rows, section.alignment, "  ");
    text += '\n';
  }
  text += "Findings\n\n";
  for (const std::string& finding : findings(report))
    text += wrapped("- " + printable(finding), "  ");
  return text + '\n' + wrapped(method(report), "");
}

}  // namespace ludex::balance
