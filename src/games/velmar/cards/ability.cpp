#include "games/velmar/cards/ability.h"

#include <algorithm>

namespace ludex::velmar {
namespace {

std::vector<const Measure*> measures_in(const Ability& ability) {
  std::vector<const Measure*> measures;
  for (const Step& step : ability.steps) {
    for (const Test& test : step.when.tests) measures.push_back(&test.measure);
    if (step.times) measures.push_back(&*step.times);
  }
  return measures;
}

bool reads_power(const Ability& ability) {
  const auto by_measure = [](const Measure* measure) {
    return measure->gauge == Gauge::power || measure->gauge == Gauge::lead;
  };
  const auto by_selector = [](const Selector* selector) {
    return selector->power != Range() || selector->pick == Pick::highest ||
           selector->pick == Pick::lowest;
  };
  const auto by_effect = [&](const Step& step) {
    return step.effect == Effect::multiply && ability.trigger != Trigger::ongoing;
  };
  return std::ranges::any_of(measures_in(ability), by_measure) ||
         std::ranges::any_of(ability.selectors(), by_selector) ||
         std::ranges::any_of(ability.steps, by_effect);
}

Traits occasions_of(const Step& step, bool reads_power) {
  if (step.effect == Effect::multiply && step.on_totals) return multiplies_totals;
  if (changes_power(step.effect)) return reads_power ? adds_power_late : adds_power;
  if (step.effect == Effect::repeat) return rules_reveals;
  if (step.effect != Effect::forbid) return rules_plays;
  Traits traits = 0;
  for (const Deed deed : step.deeds) {
    if (deed == Deed::play)
      traits |= rules_plays;
    else
      traits |= deed == Deed::reveal ? rules_reveals : protects;
  }
  return traits;
}

Traits watches_of(const Ability& ability) {
  if (ability.trigger == Trigger::ongoing)
    return occasions_of(ability.steps.front(), ability.reads_power);
  if (ability.trigger == Trigger::next_card) return trait(Trigger::play);
  if (ability.trigger == Trigger::next_turn) return trait(Trigger::turn_start);
  const bool is_own = has_subject(ability.trigger) ? ability.subject.whom == Whom::self
                                                   : ability.trigger == Trigger::reveal;
  return is_own ? 0 : trait(ability.trigger);
}

Range turns_of(const Condition& condition) {
  for (const Test& test : condition.tests) {
    if (test.measure.gauge == Gauge::turn) return test.range;
  }
  return {};
}

bool has_side(const Selector& cards) {
  return cards.whom == Whom::cards && cards.area.side != Side::both;
}

bool has_side(const Measure& measure) {
  if (looks_at_cards(measure.gauge)) return has_side(measure.of);
  return measure.gauge == Gauge::energy || measure.gauge == Gauge::lead;
}

bool has_side(const Step& step) {
  if (makes_cards(step.effect) ? step.to.side != Side::both : step.to.side.has_value()) return true;
  return has_side(step.target) || is_for_players(step.effect) ||
         (step.effect == Effect::mimic && has_side(step.model)) ||
         (step.times && has_side(*step.times)) ||
         std::ranges::any_of(step.when.tests,
                             [](const Test& test) { return has_side(test.measure); });
}

std::size_t sideless_steps_of(const Ability& ability) {
  if (has_side(ability.subject)) return 0;
  return std::ranges::find_if(ability.steps, [](const Step& step) { return has_side(step); }) -
         ability.steps.begin();
}

bool is_simple(const Selector* selector) {
  const Selector simple{.whom = selector->whom,
                        .area = {selector->area.side, selector->area.place},
                        .cost = selector->cost,
                        .has_ability = selector->has_ability,
                        .other = selector->other};
  return *selector == simple && simple.area.place <= Reach::right;
}

}  // namespace

std::vector<const Selector*> Ability::selectors() const {
  std::vector all{&subject};
  for (const Measure* measure : measures_in(*this)) all.push_back(&measure->of);
  for (const Step& step : steps) {
    all.push_back(&step.target);
    if (step.effect == Effect::mimic) all.push_back(&step.model);
  }
  return all;
}

bool Ability::reads_only_table() const {
  const Step& step = steps.front();
  const auto is_count = [](const Measure* measure) {
    return measure->gauge == Gauge::count && measure->of.whom == Whom::cards;
  };
  return watches == adds_power && zones == on_table && step.when.tests.size() <= 1 &&
         std::ranges::all_of(measures_in(*this), is_count) &&
         std::ranges::all_of(selectors(), is_simple);
}

void Abilities::add(Ability ability) {
  ability.reads_power = reads_power(ability);
  ability.mark = ability.once ? 1 << list_.size() : 0;
  ability.turns = turns_of(ability.steps.front().when);
  ability.watches = watches_of(ability);
  ability.sideless_steps = sideless_steps_of(ability);
  triggers_ |= trait(ability.trigger);
  traits_ |= ability.watches != 0 ? ability.watches : own_trait(ability.trigger);
  if (ability.watches != 0) zones_ |= ability.zones;
  list_.push_back(std::move(ability));
}

}  // namespace ludex::velmar
