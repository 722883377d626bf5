#include "games/velmar/cards/selector_json.h"

#include <nlohmann/json.hpp>

#include "text/phrases.h"

namespace ludex::velmar {
namespace {

constexpr int largest_take = 12;
constexpr Range winning{.least = 1};
constexpr Range not_winning{.most = 0};

/// Either may be null.
Range read_ends(const JsonValue* least, const JsonValue* most, Gauge gauge) {
  const bool is_signed = gauge == Gauge::power || gauge == Gauge::lead;
  const int top = is_signed ? largest_printed_power : largest_number;
  const int bottom = is_signed ? -top : 0;
  Range range;
  if (least != nullptr) range.least = least->integer(bottom, top);
  if (most != nullptr) range.most = most->integer(std::max(range.least, bottom), top);
  // One meaning has one form, so that equal abilities compare equal.
  if (!is_signed && range.least == 0) range.least = Range().least;
  return range;
}

/// From the keys "exactly", "at_least" and "at_most" of an object.
Range read_bounds(const JsonValue& json, Gauge gauge) {
  const JsonValue* least = json.find("at_least");
  const JsonValue* most = json.find("at_most");
  if (const JsonValue* exactly = json.find("exactly")) {
    if (least != nullptr || most != nullptr)
      exactly->reject("'exactly' goes without 'at_least' and 'at_most'");
    least = most = exactly;
  }
  if (least == nullptr && most == nullptr)
    json.reject("expected 'exactly', 'at_least' or 'at_most'");
  return read_ends(least, most, gauge);
}

/// A number, or an object of bounds.
Range read_range(const JsonValue& json, Gauge gauge) {
  if (json.kind != JsonValue::Kind::object) return read_ends(&json, &json, gauge);
  json.allow_keys({"exactly", "at_least", "at_most"});
  return read_bounds(json, gauge);
}

Json bounds_json(Range range, Gauge gauge) {
  const int floor = gauge == Gauge::power || gauge == Gauge::lead ? -Range::unbounded : 0;
  const int least = std::max(range.least, floor);
  if (least == range.most) return {{"exactly", least}};
  Json json;
  if (least > floor || range.most == Range::unbounded) json["at_least"] = least;
  if (range.most != Range::unbounded) json["at_most"] = range.most;
  return json;
}

void read_filters(const JsonValue& json, const Scope& scope, Selector& selector) {
  if (const JsonValue* cost = json.find("cost")) selector.cost = read_range(*cost, Gauge::cost);
  if (const JsonValue* power = json.find("power"))
    selector.power = read_range(*power, Gauge::power);
  if (const JsonValue* name = json.find("name")) selector.named = read_card_name(*name, scope.set);
  if (const JsonValue* has = json.find("has_ability")) {
    if (has->kind == JsonValue::Kind::string)
      selector.has_trigger = static_cast<Trigger>(has->choice(trigger_words()));
    else
      selector.has_ability = has->boolean();
  }
  if (const JsonValue* created = json.find("created")) selector.created = created->boolean();
  selector.played = read_word<Since>(json, "played", since_words());
  selector.arrived = read_word<Since>(json, "arrived", {"this_turn", "last_turn", "earlier"});
  selector.other = read_flag(json, "other");
}

void read_pick(const JsonValue& json, const Scope& scope, Selector& selector) {
  selector.pick = read_word<Pick>(json, "pick", pick_words()).value_or(Pick::all);
  if (scope.is_ongoing && selector.pick == Pick::random)
    json.at("pick").reject("an ongoing ability cannot pick at random; give it a trigger with 'on'");
  if (scope.is_ongoing && selector.pick != Pick::all && selector.area.zones != on_table)
    json.at("pick").reject("an ongoing ability can pick only among cards on the table");
  if (const JsonValue* take = json.find("take")) {
    if (selector.pick == Pick::all) take->reject("'take' needs a 'pick' that says which cards");
    selector.take = take->integer(1, largest_take);
  }
  selector.ties = read_flag(json, "ties");
  if (selector.ties && (selector.pick < Pick::highest || selector.pick > Pick::cheapest))
    json.at("ties").reject("'ties' goes with the highest, lowest, dearest or cheapest");
}

void require_self(const JsonValue& json, const Scope& scope) {
  if (scope.is_site) json.reject("a location is no card, so it has no 'self' and no 'age'");
}

void read_tests(const JsonValue& json, const Scope& scope, Condition& condition) {
  Words keys = gauge_words();
  keys.insert(keys.end(), {"location", "winning", "exactly", "at_least", "at_most"});
  json.allow_keys(keys);
  std::size_t measures_of_cards = 0;
  bool has_bounds = false;
  for (const JsonValue& member : json.members()) {
    const auto gauge = static_cast<Gauge>(std::ranges::find(keys, member.key) - keys.begin());
    if (member.key == "location") {
      Zones named = 0;
      for (const JsonValue& item : member.one_or_more())
        named |= bit(locations[item.choice(location_words())]);
      condition.at &= named;
      if (condition.at == 0) member.reject("no location meets the condition");
    } else if (member.key == "winning") {
      condition.tests.push_back({{Gauge::lead}, member.boolean() ? winning : not_winning});
    } else if (gauge > Gauge::lead) {
      has_bounds = true;
    } else if (looks_at_cards(gauge)) {
      ++measures_of_cards;
      condition.tests.push_back({read_measure_of(gauge, member, scope), read_bounds(json, gauge)});
    } else {
      if (gauge == Gauge::age) require_self(member, scope);
      condition.tests.push_back({{gauge}, read_range(member, gauge)});
    }
  }
  if (json.members().empty() || measures_of_cards != (has_bounds ? 1 : 0)) {
    json.reject(
        "a condition is a 'location', a 'count' with a number to compare it with, or another test; "
        "two that each need such a number go in a list");
  }
}

}  // namespace

bool read_flag(const JsonValue& json, std::string_view key) {
  const JsonValue* flag = json.find(key);
  return flag != nullptr && flag->boolean();
}

Zones read_zones(const JsonValue& json) {
  Zones zones = 0;
  for (const JsonValue& item : json.one_or_more())
    zones |= zones_by_word[item.choice(zone_words())];
  return zones;
}

Named read_card_name(const JsonValue& json, const CardSet& set) {
  const std::optional<CardId> card = set.find(json.text());
  if (!card) json.reject(unknown("card", json.text(), set.names()));
  return {set[*card].name, *card};
}

Named read_site_name(const JsonValue& json, const CardSet& set) {
  const std::optional<CardId> site = set.find_site(json.text());
  if (!site) json.reject(unknown("location", json.text(), set.site_names()));
  return {set.sites[*site].name, *site};
}

Area read_area(const JsonValue& json, const Scope& scope) {
  Area area{read_word<Side>(json, "side", side_words()).value_or(Side::friendly),
            read_word<Reach>(json, "place", place_words()).value_or(Reach::here)};
  if (const JsonValue* zone = json.find("zone")) area.zones = read_zones(*zone);
  if (area.place == Reach::there && !scope.has_it)
    json.at("place").reject("'there' is where 'it' is, and no card is 'it' at this point");
  if (area.place != Reach::here && (area.zones & on_table) == 0)
    json.at("place").reject("only the table has places");
  return area;
}

Selector read_selector(const JsonValue& json, const Scope& scope) {
  if (json.kind == JsonValue::Kind::string) {
    const auto whom = static_cast<Whom>(json.choice(whom_words()));
    if (whom == Whom::self) require_self(json, scope);
    if (whom == Whom::it && !scope.has_it)
      json.reject("no card is 'it' here: that takes a trigger that happens to a card, or 'then'");
    return {whom};
  }
  json.allow_keys({"side", "place", "zone", "cost", "power", "name", "has_ability", "played",
                   "arrived", "created", "other", "pick", "take", "ties"});
  Selector selector{.area = read_area(json, scope)};
  read_filters(json, scope, selector);
  read_pick(json, scope, selector);
  return selector;
}

Measure read_measure_of(Gauge gauge, const JsonValue& json, const Scope& scope) {
  Measure measure{gauge, read_selector(json, scope)};
  const bool looks_closely =
      gauge != Gauge::count || measure.of != Selector{.area = measure.of.area};
  if (scope.is_ongoing && (measure.of.area.zones & out_of_sight) != 0 && looks_closely)
    json.reject("an ongoing ability may count a hand or a deck, but not look at its secret cards");
  return measure;
}

Measure read_measure(const JsonValue& json, const Scope& scope) {
  if (json.kind == JsonValue::Kind::string) {
    const auto gauge = static_cast<Gauge>(json.choice(gauge_words()));
    if (gauge == Gauge::age) require_self(json, scope);
    if (!looks_at_cards(gauge)) return {gauge};
  } else {
    json.allow_keys({"count", "power", "cost"});
    for (const Gauge gauge : {Gauge::count, Gauge::power, Gauge::cost}) {
      const JsonValue* cards = json.find(word_for(gauge, gauge_words()));
      if (cards != nullptr && json.members().size() == 1)
        return read_measure_of(gauge, *cards, scope);
    }
  }
  json.reject(R"(expected "turn", "age", "energy", "lead" or one such as {"power": "self"})");
}

Condition read_condition(const JsonValue& json, const Scope& scope) {
  constexpr std::size_t most_tests = 8;
  Condition condition;
  for (const JsonValue& item : json.one_or_more()) read_tests(item, scope, condition);
  if (condition.tests.size() > most_tests)
    json.reject("a condition has at most " + counted(most_tests, "test"));
  return condition;
}

Json to_json(Area area) {
  Json json{{"side", word_for(area.side, side_words())}};
  if ((area.zones & on_table) != 0) json["place"] = word_for(area.place, place_words());
  if (area.zones != on_table) json["zone"] = words_for(area.zones);
  return json;
}

Json filters_json(const Selector& selector) {
  Json json = Json::object();
  if (selector.cost != Range()) json["cost"] = bounds_json(selector.cost, Gauge::cost);
  if (selector.power != Range()) json["power"] = bounds_json(selector.power, Gauge::power);
  if (selector.named) json["name"] = selector.named->name;
  if (selector.has_ability) json["has_ability"] = *selector.has_ability;
  if (selector.has_trigger) json["has_ability"] = word_for(*selector.has_trigger, trigger_words());
  if (selector.played) json["played"] = word_for(*selector.played, since_words());
  if (selector.arrived) json["arrived"] = word_for(*selector.arrived, since_words());
  if (selector.created) json["created"] = *selector.created;
  if (selector.other) json["other"] = true;
  return json;
}

Json to_json(const Selector& selector) {
  if (selector.whom != Whom::cards) return word_for(selector.whom, whom_words());
  Json json = to_json(selector.area);
  json.update(filters_json(selector));
  if (selector.pick != Pick::all) json["pick"] = word_for(selector.pick, pick_words());
  if (selector.take != 1) json["take"] = selector.take;
  if (selector.ties) json["ties"] = true;
  return json;
}

Json to_json(const Measure& measure) {
  const std::string word = word_for(measure.gauge, gauge_words());
  return looks_at_cards(measure.gauge) ? Json{{word, to_json(measure.of)}} : Json(word);
}

Json to_json(const Condition& condition) {
  Json list = Json::array({Json::object()});
  for (const Location location : locations) {
    if (condition.at != on_table && is_in(zone_of(location), condition.at))
      list[0]["location"].push_back(name_of(location));
  }
  for (const auto& [measure, range] : condition.tests) {
    if (&measure != &condition.tests.front().measure) list.emplace_back();
    if (looks_at_cards(measure.gauge)) {
      list.back().update(to_json(measure));
      list.back().update(bounds_json(range, measure.gauge));
    } else {
      list.back()[word_for(measure.gauge, gauge_words())] = bounds_json(range, measure.gauge);
    }
  }
  return list.size() == 1 ? list[0] : list;
}

}  // namespace ludex::velmar
