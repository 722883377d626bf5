#include "games/velmar/display/drawing.h"

#include <fmt/core.h>

#include <set>

#include "games/velmar/cards/describe.h"
#include "text/grid.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

using View = VelmarRules::View;

/// Each card with its power after abilities, down to the longest row.
void draw_side(const CardSet& set, const View& view, Seat seat, std::vector<GridRow>& rows) {
  const Table& table = view.known.table;
  const std::vector<Bonus> gains = bonuses(set, table);
  const std::size_t longest = std::max({std::size_t{1}, table[left][seat].size(),
                                        table[center][seat].size(), table[right][seat].size()});
  const char* const owner = seat == view.seat ? "You" : "They";
  for (std::size_t index = 0; index < longest; ++index) {
    GridRow& row = rows.emplace_back(GridRow{index == 0 ? owner : ""});
    for (const Location location : locations) {
      const Row& cards = table[location][seat];
      if (index >= cards.size()) {
        row.emplace_back(".");
        continue;
      }
      int power = set[cards[index]].power;
      for (const Bonus& gain : gains)
        power +=
            gain.location == location && gain.seat == seat && gain.index == index ? gain.amount : 0;
      row.push_back(fmt::format("{} {}", set[cards[index]].name, power));
    }
  }
}

void draw_hand(const VelmarRules& rules, const Player& player, std::string& text) {
  std::vector<GridRow> rows{{" ", "Your hand", "Cost", "Power"}};
  for (const CardId id : rules.cards_in(player.hand)) {
    const Card& card = rules.set()[id];
    rows.push_back({player.resources.can_play(card.cost) ? "*" : "", card.name,
                    std::to_string(card.cost), std::to_string(card.power)});
  }
  append_grid(text += '\n', rows, "llrr");
}

/// Those of the cards in the hand and on the table, in lines that fit a terminal.
void draw_abilities(const VelmarRules& rules, const View& view, std::string& text) {
  const CardSet& set = rules.set();
  const auto hand = rules.cards_in(view.known.players[view.seat].hand);
  std::set<CardId> shown(hand.begin(), hand.end());
  for (const PerSeat<Row>& rows : view.known.table) {
    for (const Row& row : rows) shown.insert(row.begin(), row.end());
  }
  for (const CardId id : shown) {
    if (!set[id].ability) continue;
    std::string line = set[id].name + ": " + describe(*set[id].ability);
    if (line.size() > 79) line.replace(line.rfind(' ', 79), 1, "\n  ");
    text += line + '\n';
  }
}

/// The opponent's plays in the last turn that both have ended, under the simultaneous order.
std::string revealed_plays(const VelmarRules& rules, const Sight<VelmarRules>& sight) {
  std::vector<std::vector<std::string>> halves(1);
  for (const Action action : sight.moves) {
    const Play move(action);
    if (move == end_turn) halves.emplace_back();
    if (move != end_turn) halves.back().push_back(rules.name(move));
  }
  const std::size_t back = sight.seat == first_seat ? 2 : 3;
  if (halves.size() < back) return "";
  const std::vector<std::string>& plays = halves[halves.size() - back];
  return fmt::format("In turn {} they played {}.\n",
                     sight.now.known.turn() - (sight.is_over ? 0 : 1),
                     plays.empty() ? "nothing" : listed(plays, "and"));
}

}  // namespace

std::string draw(const VelmarRules& rules, const Sight<VelmarRules>& sight) {
  const CardSet& set = rules.set();
  const View& seen = sight.now;
  const Seat seat = sight.seat;
  std::vector<GridRow> rows{{"", "LEFT", "CENTER", "RIGHT"}};
  draw_side(set, seen, opponent(seat), rows);
  GridRow& totals = rows.emplace_back(GridRow{"Power"});
  const Resolution result = resolve(set, seen.known.table);
  for (const PerSeat<int>& power : result.power)
    totals.push_back(fmt::format("[you {:2}, they {:2}]", power[seat], power[opponent(seat)]));
  draw_side(set, seen, seat, rows);

  std::string text;
  append_grid(text, rows, "llll");
  if (set.rules.order == Order::simultaneous) text += revealed_plays(rules, sight);
  if (sight.is_over) return text;
  const Player& player = seen.known.players[seat];
  draw_hand(rules, player, text);
  draw_abilities(rules, seen, text);
  return text +
         fmt::format("Turn {} of {}. They hold {}. You have {} energy: CARD LOCATION, or end.\n",
                     seen.known.turn(), set.rules.turns,
                     counted(seen.known.players[opponent(seat)].resources.in_hand, "card"),
                     player.resources.energy);
}

}  // namespace ludex::velmar
