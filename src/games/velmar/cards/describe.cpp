#include "games/velmar/cards/describe.h"

#include <fmt/core.h>

#include <cstdlib>

#include "games/velmar/cards/vocabulary.h"
#include "text/grid.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

std::string describe(Range range) {
  if (range.least == range.most) return fmt::format("exactly {}", range.least);
  if (range.most == Range::unbounded) return fmt::format("at least {}", range.least);
  if (range.least == 0) return fmt::format("at most {}", range.most);
  return fmt::format("{} to {}", range.least, range.most);
}

std::string describe(Reach place) {
  switch (place) {
    case Reach::here: return "here";
    case Reach::adjacent: return "at each adjacent location";
    case Reach::elsewhere: return "at the other locations";
    case Reach::anywhere: return "at every location";
    default: return fmt::format("at the {} location", word_for(place, place_words()));
  }
}

/// "other friendly card here".
std::string describe(const Selector& selector, std::string_view noun) {
  const auto [side, place] = selector.area;
  std::string text = selector.other ? "other " : "";
  if (side != Side::both) text += word_for(side, side_words()) + ' ';
  text += noun;
  if (selector.cost != Range{}) text += " costing " + describe(selector.cost);
  if (selector.has_ability)
    text += *selector.has_ability ? " with an ability" : " without an ability";
  if (side == Side::both) text += " on either side";
  if (place == Reach::anywhere) return text + " anywhere";
  return text + (place == Reach::adjacent ? " at an adjacent location" : ' ' + describe(place));
}

std::string describe(const Condition& condition) {
  std::string text;
  if (condition.at != Condition().at) {
    std::vector<std::string> names;
    for (const Location location : locations) {
      if (condition.at[location]) names.emplace_back(name_of(location));
    }
    text += fmt::format("at the {} location, ", listed(names, "or"));
  }
  if (condition.counted) {
    const Range count = condition.count;
    const int last_said = count.most == Range::unbounded ? count.least : count.most;
    text += fmt::format("with {} {}, ", count.most == 0 ? "no" : describe(count),
                        describe(*condition.counted, last_said <= 1 ? "card" : "cards"));
  }
  return text;
}

std::string describe_target(const Ability& ability) {
  if (ability.target == Target::self) return "this card";
  if (ability.target == Target::cards) return "each " + describe(ability.targets, "card");
  const auto [side, place] = ability.targets.area;
  const std::string whose =
      side == Side::both ? "each side's" : "the " + word_for(side, side_words());
  return fmt::format("{} total {}", whose, describe(place));
}

std::string describe_effect(const Ability& ability) {
  if (ability.effect == Effect::multiply) {
    return ability.amount == 2 ? "doubles its printed power"
                               : fmt::format("multiplies its printed power by {}", ability.amount);
  }
  std::string text =
      fmt::format("{} {} power", ability.amount < 0 ? "loses" : "gains", std::abs(ability.amount));
  if (ability.for_each) text += " for each " + describe(*ability.for_each, "card");
  return text;
}

std::string_view describe(Order order) {
  if (order == Order::fixed) return "Player 1 plays first in every turn";
  if (order == Order::alternating) return "The lead changes each turn";
  return "Plays stay hidden until both players have ended the turn";
}

}  // namespace

std::string describe(const Ability& ability) {
  std::string text = fmt::format("{}{} {}.", describe(ability.when), describe_target(ability),
                                 describe_effect(ability));
  text.front() -= 'a' - 'A';
  return text;
}

std::string describe(const CardSet& set) {
  std::vector<GridRow> rows{{"Card", "Cost", "Power", "Ability"}};
  for (const Card& card : set.cards) {
    GridRow& row = rows.emplace_back(
        GridRow{card.name, std::to_string(card.cost), std::to_string(card.power)});
    if (!card.ability) continue;
    const std::string& name = card.ability->name;
    row.push_back((name.empty() ? "" : name + ": ") + describe(*card.ability));
  }
  std::string text;
  append_grid(text, rows, "lrrl");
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
