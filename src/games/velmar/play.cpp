#include "games/velmar/play.h"

#include <fmt/core.h>

#include <set>

#include "core/grid.h"
#include "games/velmar/bots.h"
#include "games/velmar/describe.h"
#include "games/velmar/ruling.h"
#include "games/velmar/scenes.h"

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

class VelmarMatch final : public MatchOf<VelmarRules> {
 public:
  VelmarMatch(const VelmarRules& rules, Rng rng) : MatchOf(rules, rng, bot_kinds()) {}

  [[nodiscard]] Secrecy secrecy() const override {
    return rules().set().rules.order == Order::simultaneous ? Secrecy::moves : Secrecy::hands;
  }

  [[nodiscard]] Seat persons_seat() const override {
    return opponent(rules().lead(rules().set().rules.turns));
  }

  [[nodiscard]] std::string help() const override {
    return "Win more locations, by having more power there after the last turn. Play a card\n"
           "as 'Ranger left' or 'ra l'; * marks those that you can pay for. 'end' ends your\n"
           "turn, and unspent energy is lost. Whoever plays last has the edge: --seat\n"
           "changes who that is, and --order simultaneous makes the game even.\n";
  }

  [[nodiscard]] std::string draw(Seat seat, bool /*colour*/) const override {
    const CardSet& set = rules().set();
    const View seen = view(seat);
    const Resolution result = resolve(set, seen.known.table);
    std::vector<GridRow> rows{{"", "LEFT", "CENTER", "RIGHT"}};
    draw_side(set, seen, opponent(seat), rows);
    GridRow& totals = rows.emplace_back(GridRow{"Power"});
    for (const PerSeat<int>& power : result.power)
      totals.push_back(fmt::format("[you {:2}, they {:2}]", power[seat], power[opponent(seat)]));
    draw_side(set, seen, seat, rows);

    std::string text;
    append_grid(text, rows, "llll");
    if (secrecy() == Secrecy::moves) text += revealed_to(seat);
    if (!to_move()) return text;
    const Player& player = seen.known.players[seat];
    draw_hand(rules(), player, text);
    draw_abilities(rules(), seen, text);
    return text +
           fmt::format("Turn {} of {}. They hold {}. You have {} energy: CARD LOCATION, or end.\n",
                       seen.known.turn(), set.rules.turns,
                       counted(seen.known.players[opponent(seat)].resources.in_hand, "card"),
                       player.resources.energy);
  }

  void write_scene(Seat seat, Json& scene) const override {
    velmar::write_scene(rules(), view(seat).known, scene);
  }

  /// Ending a turn draws a card or shows the other side's plays.
  [[nodiscard]] bool can_take_back() const override {
    return !history().empty() && history().back() != end_turn;
  }

  void judge(PerSeat<std::string> players, Header header,
             const std::function<void(const Ruling&)>& use) const override {
    const Record record{std::move(players), std::move(header), state().table,
                        Played{setup(), history(), !to_move()}};
    use(VelmarRuling(rules().set(), record));
  }

 private:
  /// The opponent's plays in the last turn that both have ended.
  [[nodiscard]] std::string revealed_to(Seat seat) const {
    const int turn = state().turn() - (to_move() ? 1 : 0);
    std::vector<std::string> plays;
    VelmarRules::State past = rules().start(setup());
    for (const Play move : history()) {
      if (past.turn() == turn && past.mover != seat && move != end_turn)
        plays.push_back(rules().name(move));
      rules().play(past, move);
    }
    return turn == 0 ? ""
                     : fmt::format("In turn {} they played {}.\n", turn,
                                   plays.empty() ? "nothing" : listed(plays, "and"));
  }
};

}  // namespace

std::unique_ptr<Match> start_match(const VelmarRules& rules, Rng rng) {
  return std::make_unique<VelmarMatch>(rules, rng);
}

}  // namespace ludex::velmar
