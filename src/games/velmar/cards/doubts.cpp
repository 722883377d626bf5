#include "games/velmar/cards/describe.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/phrases.h"

namespace ludex::velmar {
namespace {

/// Whether `holds(face, ability, step)` for any step of any card or site.
bool any_step(const CardSet& set, const auto& holds) {
  const auto in_face = [&](const Face& face) {
    return std::ranges::any_of(face.abilities, [&](const Ability& ability) {
      return std::ranges::any_of(ability.steps,
                                 [&](const Step& step) { return holds(face, ability, step); });
    });
  };
  return std::ranges::any_of(set.cards, in_face) || std::ranges::any_of(set.sites, in_face);
}

/// The turns in which an ability can work. The deal is turn 0.
Range turns_for(Trigger trigger, int turns) {
  if (trigger == Trigger::game_start) return {0, 0};
  if (trigger == Trigger::game_end) return {turns, turns};
  return {trigger == Trigger::turn_start || trigger == Trigger::turn_end ? 1 : 0, turns};
}

/// The most cards that a selector can find, as far as the spots on the table limit that.
int most_found(const Selector& cards, const Settings& rules) {
  const auto [side, place, zones] = cards.area;
  if (cards.whom != Whom::cards || zones != on_table) return Range::unbounded;
  const bool is_one_place = place == Reach::here || place > Reach::anywhere;
  return rules.spots * (side == Side::both ? 2 : 1) * (is_one_place ? 1 : 3);
}

/// Why no game meets the conditions of the ability, or nothing.
std::string why_never(const Ability& ability, const Settings& rules) {
  Range turns = turns_for(ability.trigger, rules.turns);
  for (const Step& step : ability.steps) {
    for (const auto& [measure, range] : step.when.tests) {
      if (measure.gauge == Gauge::turn)
        turns = {std::max(turns.least, range.least), std::min(turns.most, range.most)};
      if (turns.least > turns.most || (measure.gauge == Gauge::age && range.least > rules.turns))
        return "in a game of " + counted(rules.turns, "turn");
      if (measure.gauge == Gauge::count && range.least > most_found(measure.of, rules))
        return fmt::format("with {} a side", counted(rules.spots, "spot"));
    }
  }
  return "";
}

void doubt_conditions(const Face& face, const Settings& rules, std::vector<std::string>& doubts) {
  for (const Ability& ability : face.abilities) {
    if (const std::string why = why_never(ability, rules); !why.empty())
      doubts.push_back(fmt::format("{} has a condition that is never met {}: {}", face.name, why,
                                   describe(ability)));
  }
}

bool is_brought_by_name(const CardSet& set, const Face& wanted, bool is_site) {
  return any_step(set, [&](const Face& /*face*/, const Ability& /*ability*/, const Step& step) {
    return step.effect != Effect::mimic && (step.effect == Effect::relocate) == is_site &&
           step.model.named && step.model.named->name == wanted.name;
  });
}

bool is_in_a_deck(const CardSet& set, CardId card) {
  return std::ranges::any_of(
      set.decks, [&](const NamedDeck& deck) { return std::ranges::count(deck.cards, card) > 0; });
}

bool is_never_paid_for(const CardSet& set, const Card& card) {
  const auto helps = [](const Face& /*face*/, const Ability& /*ability*/, const Step& step) {
    using enum Effect;
    return std::ranges::count(std::array{cost, set_cost, energy, max_energy}, step.effect) > 0;
  };
  return card.cost > set.rules.turns && !any_step(set, helps);
}

/// Whether playing the card can put it, or another like it, in its player's hand at once.
bool comes_back(const CardSet& set, const Card& card) {
  return any_step(set, [&](const Face& face, const Ability& ability, const Step& step) {
    const bool is_own = &face == &card;
    const bool hears_others = ability.subject.whom == Whom::cards;
    const bool is_at_once =
        ability.trigger >= Trigger::reveal && ability.trigger <= Trigger::destroy;
    if (!is_at_once || !(is_own || hears_others) || step.to.zones != bit(Zone::hand)) return false;
    if (step.effect == Effect::create)
      return step.model.named && step.model.named->name == card.name;
    const Selector& target = step.target;
    if (target.whom == Whom::self) return is_own;
    const Selector& cards = target.whom == Whom::it ? ability.subject : target;
    return cards.cost.contains(card.cost) && (cards.area.zones & on_table) != 0 &&
           (!cards.named || cards.named->name == card.name) &&
           (!is_own || (!cards.other && cards.area.side != Side::enemy));
  });
}

void doubt_card(const CardSet& set, CardId id, std::vector<std::string>& doubts) {
  const Card& card = set[id];
  doubt_conditions(card, set.rules, doubts);
  if (card.is_token && !is_brought_by_name(set, card, false))
    doubts.push_back(card.name + " is a token that no ability brings into a game");
  if (!card.is_token && !set.decks.empty() && !is_in_a_deck(set, id))
    doubts.push_back(card.name + " is in none of the set's decks");
  if (!card.is_token && is_never_paid_for(set, card))
    doubts.push_back(fmt::format("{} costs {}, but no turn gives more than {} energy", card.name,
                                 card.cost, set.rules.turns));
  if (card.cost == 0 && comes_back(set, card))
    doubts.push_back(
        fmt::format("{} is free and can return to the hand, to be played again up to the limit of "
                    "{} plays in a turn",
                    card.name, most_plays_in_turn));
}

}  // namespace

std::vector<std::string> doubts_about(const CardSet& set) {
  std::vector<std::string> doubts;
  for (std::size_t card = 0; card < set.cards.size(); ++card)
    doubt_card(set, static_cast<CardId>(card), doubts);
  for (const Site& site : set.sites) {
    doubt_conditions(site, set.rules, doubts);
    if (site.is_token && !is_brought_by_name(set, site, true))
      doubts.push_back(site.name + " is a token that no ability brings into a game");
  }
  return doubts;
}

}  // namespace ludex::velmar
