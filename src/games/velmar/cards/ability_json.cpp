#include "games/velmar/cards/ability_json.h"

#include <nlohmann/json.hpp>

#include "games/velmar/cards/vocabulary.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

constexpr int largest_number = 100;
constexpr int largest_factor = 10;

/// From the keys "exactly", "at_least" and "at_most" of an object.
Range read_range(const JsonValue& json) {
  const JsonValue* least = json.find("at_least");
  const JsonValue* most = json.find("at_most");
  if (const JsonValue* exactly = json.find("exactly")) {
    if (least != nullptr || most != nullptr)
      exactly->reject("'exactly' goes without 'at_least' and 'at_most'");
    least = most = exactly;
  }
  if (least == nullptr && most == nullptr)
    json.reject("expected 'exactly', 'at_least' or 'at_most'");
  Range range;
  if (least != nullptr) range.least = least->integer(0, largest_number);
  if (most != nullptr) range.most = most->integer(range.least, largest_number);
  return range;
}

void write_range(Json& json, Range range) {
  if (range.least == range.most) {
    json["exactly"] = range.least;
    return;
  }
  if (range.least > 0 || range.most == Range::unbounded) json["at_least"] = range.least;
  if (range.most != Range::unbounded) json["at_most"] = range.most;
}

Area read_area(const JsonValue& json) {
  Area area;
  if (const JsonValue* side = json.find("side"))
    area.side = static_cast<Side>(side->choice(side_words()));
  if (const JsonValue* place = json.find("place"))
    area.place = static_cast<Reach>(place->choice(place_words()));
  return area;
}

Json to_json(Area area) {
  return {{"side", word_for(area.side, side_words())},
          {"place", word_for(area.place, place_words())}};
}

Selector read_selector(const JsonValue& json) {
  json.allow_keys({"side", "place", "cost", "has_ability", "other"});
  Selector selector{read_area(json)};
  if (const JsonValue* cost = json.find("cost")) {
    if (cost->kind == JsonValue::Kind::object) {
      cost->allow_keys({"exactly", "at_least", "at_most"});
      selector.cost = read_range(*cost);
    } else {
      selector.cost.least = selector.cost.most = cost->integer(0, largest_number);
    }
  }
  if (const JsonValue* has_ability = json.find("has_ability"))
    selector.has_ability = has_ability->boolean();
  if (const JsonValue* other = json.find("other")) selector.other = other->boolean();
  return selector;
}

Json to_json(const Selector& selector) {
  Json json = to_json(selector.area);
  if (selector.cost != Range{}) write_range(json["cost"], selector.cost);
  if (selector.has_ability) json["has_ability"] = *selector.has_ability;
  if (selector.other) json["other"] = true;
  return json;
}

Condition read_condition(const JsonValue& json) {
  json.allow_keys({"location", "count", "exactly", "at_least", "at_most"});
  Condition condition;
  const JsonValue* location = json.find("location");
  if (location != nullptr) {
    condition.at = {};
    for (const JsonValue& item : location->one_or_more())
      condition.at[item.choice(location_words())] = true;
  }
  if (const JsonValue* counted = json.find("count")) {
    condition.counted = read_selector(*counted);
    condition.count = read_range(json);
  } else if (location == nullptr || json.children.size() > 1) {
    json.reject("a condition is a 'location', a 'count' with a number to compare it with, or both");
  }
  return condition;
}

Json to_json(const Condition& condition) {
  Json json;
  for (const Location location : locations) {
    if (condition.at != Condition().at && condition.at[location])
      json["location"].push_back(name_of(location));
  }
  if (condition.counted) {
    json["count"] = to_json(*condition.counted);
    write_range(json, condition.count);
  }
  return json;
}

void read_target(const JsonValue& json, Ability& ability) {
  if (json.kind == JsonValue::Kind::string && json.text() == "self") return;
  if (json.kind != JsonValue::Kind::object || json.children.size() != 1) {
    json.reject(R"(a target is "self", {"cards": {...}} or {"total": {...}})");
  }
  json.allow_keys({"cards", "total"});
  if (const JsonValue* cards = json.find("cards")) {
    ability.target = Target::cards;
    ability.targets = read_selector(*cards);
  } else {
    json.at("total").allow_keys({"side", "place"});
    ability.target = Target::total;
    ability.targets.area = read_area(json.at("total"));
  }
}

void read_effect(const JsonValue& json, Ability& ability) {
  const JsonValue* add = json.find("add");
  const JsonValue* multiply = json.find("multiply");
  const JsonValue* for_each = json.find("for_each");
  if (add != nullptr && multiply == nullptr) {
    ability.amount = add->integer(-largest_number, largest_number);
    if (for_each != nullptr) ability.for_each = read_selector(*for_each);
  } else if (add == nullptr && multiply != nullptr) {
    if (for_each != nullptr) for_each->reject("'for_each' goes with 'add', not with 'multiply'");
    if (ability.target == Target::total)
      multiply->reject("a total has no printed power to multiply");
    ability.effect = Effect::multiply;
    ability.amount = multiply->integer(2, largest_factor);
  } else {
    json.reject("an ability has exactly one effect: 'add' or 'multiply'");
  }
}

}  // namespace

Ability read_ability(const JsonValue& json) {
  json.allow_keys({"name", "when", "target", "add", "for_each", "multiply"});
  Ability ability;
  if (const JsonValue* name = json.find("name")) {
    ability.name = name->text();
    if (printable(ability.name) != ability.name) name->reject("the name has a control character");
  }
  if (const JsonValue* when = json.find("when")) ability.when = read_condition(*when);
  if (const JsonValue* target = json.find("target")) read_target(*target, ability);
  read_effect(json, ability);
  return ability;
}

Json to_json(const Ability& ability) {
  Json json;
  if (!ability.name.empty()) json["name"] = ability.name;
  if (ability.when != Condition()) json["when"] = to_json(ability.when);
  switch (ability.target) {
    case Target::self: json["target"] = "self"; break;
    case Target::cards: json["target"]["cards"] = to_json(ability.targets); break;
    case Target::total: json["target"]["total"] = to_json(ability.targets.area); break;
  }
  json[ability.effect == Effect::add ? "add" : "multiply"] = ability.amount;
  if (ability.for_each) json["for_each"] = to_json(*ability.for_each);
  return json;
}

}  // namespace ludex::velmar
