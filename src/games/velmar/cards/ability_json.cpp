#include "games/velmar/cards/ability_json.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

constexpr int largest_factor = 10;
constexpr std::size_t most_steps = 6;

bool is_among(Effect effect, std::initializer_list<Effect> effects) {
  return std::ranges::count(effects, effect) > 0;
}

/// The step's one effect, once its other keys are known to suit it.
Effect read_effect(const JsonValue& json, const Words& own_keys) {
  const Words effects = effect_words();
  Words keys{"when", "then", "target", "side", "for_each", "times", "copies", "minimum", "to"};
  keys.insert(keys.end(), own_keys.begin(), own_keys.end());
  keys.insert(keys.end(), effects.begin(), effects.end());
  json.allow_keys(keys);
  const auto is_given = [&](const std::string& word) { return json.find(word) != nullptr; };
  if (std::ranges::count_if(effects, is_given) != 1)
    json.reject("an ability has exactly one effect, such as 'add'; a second goes under 'then'");
  const auto word = std::ranges::find_if(effects, is_given);
  const auto effect = static_cast<Effect>(word - effects.begin());
  keys = companions_of(effect);
  keys.insert(keys.end(), own_keys.begin(), own_keys.end());
  for (const JsonValue& member : json.members()) {
    if (member.key != *word && std::ranges::count(keys, member.key) == 0)
      member.reject(fmt::format("'{}' does not go with '{}'", member.key, *word));
  }
  return effect;
}

void read_target(const JsonValue& json, const Scope& scope, Step& step) {
  if (json.kind == JsonValue::Kind::string) {
    step.target = read_selector(json, scope);
    return;
  }
  if (json.kind != JsonValue::Kind::object || json.children.size() != 1)
    json.reject(R"(a target is "self", "it", {"cards": {...}} or {"total": {...}})");
  json.allow_keys({"cards", "total"});
  if (const JsonValue* cards = json.find("cards")) {
    step.target = read_selector(*cards, scope);
    return;
  }
  json.at("total").allow_keys({"side", "place"});
  if (!is_among(step.effect, {Effect::add, Effect::multiply}))
    json.reject("a total can only be added to or multiplied");
  step.on_totals = true;
  step.target = {.area = read_area(json.at("total"), scope)};
}

Destination read_destination(const JsonValue& json, const Scope& scope, Effect effect) {
  Words keys{"side", "place", "zone"};
  if (makes_cards(effect)) keys.emplace_back("just_one");
  json.allow_keys(keys);
  if (const JsonValue* zone = json.find("zone"))
    std::ignore = zone->choice({"table", "hand", "deck"});
  const Area area = read_area(json, scope);
  if (effect == Effect::move && area.side == Side::both)
    json.at("side").reject("a card cannot move to both sides");
  return {read_word<Side>(json, "side", side_words()), area.place, area.zones,
          read_flag(json, "just_one")};
}

/// A card's name, or the filters that a random card of the set must pass.
Selector read_model(const JsonValue& json, const Scope& scope) {
  if (json.kind == JsonValue::Kind::string) return {.named = read_card_name(json, scope.set)};
  json.allow_keys({"cost", "power", "has_ability"});
  return read_selector(json, scope);
}

Selector read_site_model(const JsonValue& json, const CardSet& set) {
  if (json.kind != JsonValue::Kind::object) return {.named = read_site_name(json, set)};
  json.allow_keys({});
  if (set.sites.empty()) json.reject("the set has no locations");
  return {};
}

/// What stands under the effect's own key.
void read_argument(const JsonValue& json, const Scope& scope, Step& step) {
  const Range amounts = amounts_of(step.effect);
  switch (argument_of(step.effect)) {
    case Argument::amount: step.amount = json.integer(amounts.least, amounts.most); break;
    case Argument::destination: step.to = read_destination(json, scope, step.effect); break;
    case Argument::model: step.model = read_model(json, scope); break;
    case Argument::cards: step.model = read_selector(json, scope); break;
    case Argument::site: step.model = read_site_model(json, scope.set); break;
    case Argument::deeds:
      for (const JsonValue& deed : json.one_or_more())
        step.deeds.push_back(static_cast<Deed>(deed.choice(deed_words())));
      break;
    case Argument::none:
      if (!json.boolean()) json.reject("expected true");
  }
}

/// Rejects a step that could never do what it says.
void check_sense(const JsonValue& json, const Scope& scope, const Step& step) {
  using enum Effect;
  const std::string word = word_for(step.effect, effect_words());
  const JsonValue& effect = json.at(word);
  const bool only_lasts = is_among(step.effect, {forbid, max_plays});
  if (scope.is_ongoing && !can_last(step.effect))
    effect.reject(fmt::format(R"('{}' needs a trigger, such as "on": "reveal")", word));
  if (!scope.is_ongoing && only_lasts)
    effect.reject(
        fmt::format("'{}' is ongoing, so it takes no 'on'; 'age' can limit its time", word));
  if (!scope.is_ongoing && step.on_totals && step.effect == multiply)
    effect.reject("only an ongoing ability can multiply a total");
  const bool is_for_both = step.target.area.side == Side::both || step.to.side == Side::both;
  if (scope.is_site && is_for_both && step.target.pick == Pick::all && !only_lasts)
    json.reject(R"(a location acts once for each player, so "both" would act twice; leave it out)");
  if (!has_target(step.effect)) return;
  if (step.target.whom == Whom::self && scope.is_site)
    json.reject("a location is no card, so its ability needs a 'target'");
  if (step.target.whom != Whom::cards) return;
  const JsonValue& target = json.at("target");
  const Zones zones = step.target.area.zones;
  const bool changes_cost = step.effect == cost || step.effect == set_cost;
  if (step.effect == discard && (zones & ~out_of_sight) != 0)
    target.reject(R"(cards are discarded from a hand or a deck: add "zone": "hand")");
  if (scope.is_ongoing && changes_cost && zones != bit(Zone::hand))
    target.reject(R"(an ongoing change of cost is to cards in a hand: add "zone": "hand")");
  if (scope.is_ongoing && !changes_cost && zones != on_table)
    target.reject("this ongoing effect reaches only the table");
  if (step.target.pick != Pick::all && std::ranges::count(step.deeds, Deed::play) > 0)
    target.reject("cards that are yet to be played cannot be picked among");
}

Step read_step(const JsonValue& json, const Scope& scope, const Words& own_keys) {
  Step step{.effect = read_effect(json, own_keys)};
  read_argument(json.at(word_for(step.effect, effect_words())), scope, step);
  if (const JsonValue* when = json.find("when")) step.when = read_condition(*when, scope);
  if (const JsonValue* target = json.find("target")) read_target(*target, scope, step);
  if (is_for_players(step.effect))
    step.target.area.side = read_word<Side>(json, "side", side_words()).value_or(Side::friendly);
  if (const JsonValue* cards = json.find("for_each"))
    step.times = read_measure_of(Gauge::count, *cards, scope);
  if (const JsonValue* times = json.find("times")) {
    if (step.times) times->reject("'times' goes without 'for_each'");
    step.times = read_measure(*times, scope);
  }
  if (const JsonValue* copies = json.find("copies")) step.amount = copies->integer(1, most_in_hand);
  if (const JsonValue* least = json.find("minimum")) step.minimum = least->integer(0, largest_cost);
  if (const JsonValue* to = json.find("to")) step.to = read_destination(*to, scope, step.effect);
  check_sense(json, scope, step);
  return step;
}

/// Where an ability works unless it says otherwise.
Zones usual_zones(const Ability& ability) {
  const Step& step = ability.steps.front();
  if (ability.trigger == Trigger::game_start) return everywhere;
  if (has_subject(ability.trigger) && ability.subject.whom == Whom::self) return everywhere;
  const bool bears_on_play = step.effect == Effect::cost || step.effect == Effect::set_cost ||
                             std::ranges::count(step.deeds, Deed::play) > 0;
  const bool is_own = ability.trigger == Trigger::ongoing && step.target.whom == Whom::self;
  return is_own && bears_on_play ? bit(Zone::hand) | on_table : on_table;
}

void read_subject(const JsonValue& json, const Scope& scope, Ability& ability) {
  const JsonValue* of = json.find("of");
  const bool takes_one = has_subject(ability.trigger) && ability.trigger != Trigger::next_card;
  if (of != nullptr && !takes_one)
    of->reject("'of' goes with the triggers play, move, destroy, discard and draw");
  if (of == nullptr && takes_one && scope.is_site)
    json.reject("a location is no card, so this trigger needs 'of' to say which cards");
  if (ability.trigger == Trigger::next_card)
    ability.subject = {.area{.place = Reach::anywhere}, .other = true};
  if (of == nullptr) return;
  ability.subject = read_selector(*of, scope);
  if (ability.subject.pick != Pick::all || ability.subject.area.zones != on_table)
    of->reject("'of' takes no 'pick' and no 'zone'");
  if (ability.trigger < Trigger::discard || ability.subject.whom == Whom::self) return;
  if (ability.subject.area.place != Reach::here && ability.subject.area.place != Reach::anywhere)
    of->reject("a card is not discarded or drawn at a place");
  ability.subject.area.place = Reach::anywhere;
}

Json to_json(const Destination& to) {
  Json json;
  if (to.side) json["side"] = word_for(*to.side, side_words());
  if (to.zones == on_table)
    json["place"] = word_for(to.place, place_words());
  else
    json["zone"] = words_for(to.zones).front();
  if (to.just_one) json["just_one"] = true;
  return json;
}

Json argument_json(const Step& step) {
  switch (argument_of(step.effect)) {
    case Argument::none: return true;
    case Argument::amount: return step.amount;
    case Argument::destination: return to_json(step.to);
    case Argument::cards: return to_json(step.model);
    case Argument::model:
    case Argument::site:
      return step.model.named ? Json(step.model.named->name) : filters_json(step.model);
    case Argument::deeds: break;
  }
  Json deeds;
  for (const Deed deed : step.deeds) deeds.push_back(word_for(deed, deed_words()));
  return deeds;
}

void write_step(const Step& step, Json& json) {
  if (step.when != Condition()) json["when"] = to_json(step.when);
  if (step.on_totals)
    json["target"]["total"] = to_json(step.target.area);
  else if (step.target.whom == Whom::cards)
    json["target"]["cards"] = to_json(step.target);
  else if (has_target(step.effect))
    json["target"] = to_json(step.target);
  json[word_for(step.effect, effect_words())] = argument_json(step);
  if (is_for_players(step.effect)) json["side"] = word_for(step.target.area.side, side_words());
  if (step.times && step.times->gauge == Gauge::count)
    json["for_each"] = to_json(step.times->of);
  else if (step.times)
    json["times"] = to_json(*step.times);
  if (makes_cards(step.effect) && step.amount != 1) json["copies"] = step.amount;
  if (step.minimum != 0) json["minimum"] = step.minimum;
  if (step.effect == Effect::create) json["to"] = to_json(step.to);
}

}  // namespace

Words companions_of(Effect effect) {
  using enum Effect;
  Words keys{"when", "then"};
  if (has_target(effect)) keys.emplace_back("target");
  if (is_for_players(effect)) keys.emplace_back("side");
  if (is_among(effect, {add, set, cost, set_cost, draw, energy, max_energy}))
    keys.insert(keys.end(), {"for_each", "times"});
  if (makes_cards(effect)) keys.emplace_back("copies");
  if (effect == cost) keys.emplace_back("minimum");
  if (effect == create) keys.emplace_back("to");
  return keys;
}

Argument argument_of(Effect effect) {
  using enum Effect;
  if (is_among(effect, {destroy, discard, silence, repeat})) return Argument::none;
  if (is_among(effect, {move, copy})) return Argument::destination;
  if (is_among(effect, {create, become})) return Argument::model;
  if (effect == mimic) return Argument::cards;
  if (effect == relocate) return Argument::site;
  return effect == forbid ? Argument::deeds : Argument::amount;
}

bool can_last(Effect effect) {
  using enum Effect;
  return is_among(effect, {forbid, max_plays, add, multiply, cost, set_cost, repeat});
}

Range amounts_of(Effect effect) {
  switch (effect) {
    case Effect::multiply: return {2, largest_factor};
    case Effect::set_cost: return {0, largest_cost};
    case Effect::draw: return {1, most_in_hand};
    case Effect::max_plays: return {0, most_in_hand};
    default: return {-largest_number, largest_number};
  }
}

const std::string& read_label(const JsonValue& json) {
  if (printable(json.text()) != json.text()) json.reject("the text has a control character");
  return json.text();
}

Ability read_ability(const JsonValue& json, const CardSet& set, bool is_site) {
  Ability ability;
  if (const JsonValue* name = json.find("name")) ability.name = read_label(*name);
  ability.trigger = read_word<Trigger>(json, "on", trigger_words()).value_or(Trigger::ongoing);
  Scope scope{set, is_site, ability.trigger == Trigger::ongoing};
  const bool is_next =
      ability.trigger == Trigger::next_turn || ability.trigger == Trigger::next_card;
  if (is_site && (is_next || ability.trigger == Trigger::game_start))
    json.at("on").reject("only a card can have this trigger");
  read_subject(json, scope, ability);
  scope.has_it = has_subject(ability.trigger);
  ability.steps = {read_step(json, scope, {"name", "on", "of", "in", "once"})};
  for (const JsonValue* then = json.find("then"); then != nullptr; then = then->find("then")) {
    if (scope.is_ongoing) then->reject("an ongoing ability has no 'then'; add a second ability");
    if (ability.steps.size() == most_steps)
      then->reject("an ability has at most " + counted(most_steps, "step"));
    scope.has_it = true;
    ability.steps.push_back(read_step(*then, scope, {}));
  }
  ability.zones = usual_zones(ability);
  for (const char* key : {"in", "once"}) {
    if (const JsonValue* value = json.find(key); value != nullptr && (is_site || scope.is_ongoing))
      value->reject(fmt::format("'{}' is for a card's ability that has a trigger", key));
  }
  if (const JsonValue* in = json.find("in")) {
    if (ability.trigger == Trigger::reveal) in->reject("a card is revealed only on the table");
    ability.zones = read_zones(*in);
  }
  ability.once = read_flag(json, "once");
  return ability;
}

Json to_json(const Ability& ability) {
  Json json;
  if (!ability.name.empty()) json["name"] = ability.name;
  if (ability.trigger != Trigger::ongoing) json["on"] = word_for(ability.trigger, trigger_words());
  if (ability.subject.whom != Whom::self && ability.trigger != Trigger::next_card)
    json["of"] = to_json(ability.subject);
  if (ability.zones != usual_zones(ability)) json["in"] = words_for(ability.zones);
  if (ability.once) json["once"] = true;
  Json* place = nullptr;
  for (const Step& step : ability.steps) {
    place = place == nullptr ? &json : &(*place)["then"];
    write_step(step, *place);
  }
  return json;
}

}  // namespace ludex::velmar
