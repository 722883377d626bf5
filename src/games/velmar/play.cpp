#include "games/velmar/play.h"

#include <fmt/core.h>

#include "bots/match_of.h"
#include "core/grid.h"
#include "games/velmar/describe.h"
#include "games/velmar/ruling.h"
#include "games/velmar/search.h"

namespace ludex::velmar {
namespace {

using View = VelmarRules::View;

/// Plans a whole turn at once, and then gives its plays one by one.
template <class Planner>
TypedBot<VelmarRules> planning_bot(const VelmarRules& rules, Planner planner) {
  return {
      [&rules, planner, plan = Plan(), expected = std::optional<View>()](const View& view) mutable {
        if (view != expected) plan = planner(view);
        const Play next = plan.empty() ? end_turn : plan.pop_back();
        expected = view;
        if (next == end_turn)
          expected.reset();
        else
          rules.play(expected->known, next);
        return next;
      }};
}

TypedBot<VelmarRules> greedy_bot(const VelmarRules& rules, const BotSpec& /*spec*/, Rng rng) {
  return planning_bot(rules, [&rules, rng](const View& view) mutable {
    return greedy_plan(rules, view.known, view.seat, rng);
  });
}

template <auto Search, std::int64_t Iterations>
TypedBot<VelmarRules> searching_bot(const VelmarRules& rules, const BotSpec& spec, Rng rng) {
  return planning_bot(rules, [&rules, spec, rng](const View& view) mutable {
    return Search(rules, view, Budget(spec, Iterations), rng);
  });
}

void draw_side(const CardSet& set, const View& view, Seat seat, std::vector<GridRow>& rows) {
  const VelmarRules::State& state = view.known;
  for (int index = 0; index < set.rules.spots; ++index) {
    GridRow& row = rows.emplace_back(
        GridRow{index > 0 ? "" : std::array{"They", "You"}[seat == view.seat ? 1 : 0]});
    for (const Location location : locations) {
      const Row& cards = state.table[location][seat];
      const bool is_new = state.mover && index >= state.settled[location][seat];
      row.push_back(index >= std::ssize(cards)
                        ? "."
                        : fmt::format("{} {}{}", set[cards[index]].name, set[cards[index]].power,
                                      is_new ? " (new)" : ""));
    }
  }
}

void draw_hand(const CardSet& set, const Player& player, std::string& text) {
  std::vector<GridRow> rows{{"", "Your hand", "Cost", "Power"}};
  for (const CardId id : player.hand) {
    const Card& card = set[id];
    rows.push_back({player.resources.can_play(card.cost) ? "*" : "", card.name,
                    std::to_string(card.cost), std::to_string(card.power),
                    card.ability ? describe(*card.ability) : ""});
  }
  append_grid(text += '\n', rows, "llrrl");
}

class VelmarMatch final : public MatchOf<VelmarRules> {
 public:
  VelmarMatch(const VelmarRules& rules, Rng rng)
      : MatchOf(rules, rng,
                {{"random", random_bot<VelmarRules>},
                 {"greedy", greedy_bot},
                 {"flat", searching_bot<flat_plan, 5000>},
                 {"mcts", searching_bot<search_plan, 300>},
                 {"best", searching_bot<search_plan, 5000>}}) {}

  [[nodiscard]] Secrecy secrecy() const override {
    return rules().set().rules.order == Order::simultaneous ? Secrecy::moves : Secrecy::hands;
  }

  [[nodiscard]] std::string help() const override {
    return "Win more of the three locations, by having more power there after the last turn.\n"
           "Play a card as 'Ranger left', or just 'ra l'; * marks those that you can pay for. "
           "'end' ends\n"
           "your turn, and unspent energy is lost. Whoever plays last has the edge: for a harder "
           "or an even\n"
           "game, start with --seat 1 or --order simultaneous.\n";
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
    if (!to_move()) return text;
    const Player& player = seen.known.players[seat];
    draw_hand(set, player, text);
    return text +
           fmt::format("Turn {} of {}. You have {} energy left; they hold {}.\n", seen.known.turn(),
                       set.rules.turns, player.resources.energy,
                       counted(seen.known.players[opponent(seat)].resources.in_hand, "card"));
  }

  void judge(PerSeat<std::string> players, Header header,
             const std::function<void(const Ruling&)>& use) const override {
    const Record record{std::move(players), std::move(header), state().table,
                        Played{setup(), history(), !to_move()}};
    use(VelmarRuling(rules().set(), record));
  }
};

}  // namespace

std::unique_ptr<Match> start_match(const VelmarRules& rules, Rng rng) {
  return std::make_unique<VelmarMatch>(rules, rng);
}

}  // namespace ludex::velmar
