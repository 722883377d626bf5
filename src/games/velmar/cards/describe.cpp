#include "games/velmar/cards/describe.h"

#include <fmt/core.h>

#include <utility>

#include "games/velmar/cards/decks.h"
#include "text/grid.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

/// A row that starts with `cells`, and one more for each further ability and for the flavour.
/// `set` is null unless the face is one of its sites.
void add_rows(const Face& face, GridRow cells, std::vector<GridRow>& rows,
              const CardSet* set = nullptr) {
  std::vector<std::string> lines;
  for (const Ability& ability : face.abilities) {
    lines.push_back((ability.name.empty() ? "" : ability.name + ": ") + describe(ability) +
                    (set != nullptr ? sharing_of(*set, ability) : ""));
  }
  if (!face.flavour.empty()) lines.push_back('"' + face.flavour + '"');
  if (face.is_token) cells.front() += " (token)";
  if (lines.empty()) rows.push_back(cells);
  for (const std::string& line : lines) {
    rows.emplace_back(std::exchange(cells, GridRow(cells.size()))).push_back(line);
  }
}

std::string_view describe(Order order) {
  if (order == Order::fixed) return "Player 1 plays first in every turn";
  if (order == Order::alternating) return "The lead changes each turn";
  return "Plays stay hidden until both players have ended the turn";
}

}  // namespace

std::string sharing_of(const CardSet& set, const Ability& ability) {
  const std::size_t shared = set.shared_steps(ability);
  if (shared == 0 || ability.steps.front().effect == Effect::relocate) return "";
  if (shared == ability.steps.size()) return " (Once for both players.)";
  return fmt::format(" ({} once for both players.)",
                     shared == 1 ? "The first step" : fmt::format("The first {} steps", shared));
}

std::string describe(const CardSet& set) {
  std::vector<GridRow> rows{{"Card", "Cost", "Power", "Ability"}};
  for (const Card& card : set.cards)
    add_rows(card, {card.name, std::to_string(card.cost), std::to_string(card.power)}, rows);
  std::string text;
  append_grid(text, rows, "lrrl");
  if (!set.sites.empty()) {
    rows = {{"Location", "Ability, for each player"}};
    for (const Site& site : set.sites) add_rows(site, {site.name}, rows, &set);
    append_grid(text += '\n', rows, "ll");
  }
  if (!set.decks.empty()) {
    rows = {{"Deck", "Cards"}};
    for (const auto& [name, cards] : set.decks)
      rows.push_back({name, listed(names_of(set, cards), "and")});
    append_grid(text += '\n', rows, "ll");
  }
  const Settings& rules = set.rules;
  text += fmt::format("\nA game lasts {}, with {} a side at each location. {}.\n",
                      counted(rules.turns, "turn"), counted(rules.spots, "spot"),
                      describe(rules.order));
  text +=
      fmt::format("A deck has {}, with {} of each. A hand starts with {} and holds at most {}.\n",
                  counted(rules.deck_size, "card"),
                  rules.copies ? fmt::format("at most {}", *rules.copies) : "any number",
                  rules.starting_hand, rules.hand_limit);
  return text;
}

}  // namespace ludex::velmar
