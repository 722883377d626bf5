#include "games/velmar/cards/forms.h"

#include <map>
#include <nlohmann/json.hpp>

#include "games/velmar/cards/ability_json.h"

namespace ludex::velmar {
namespace form {
namespace {

Json plain(const char* kind) { return {{"kind", kind}}; }
Json named(const char* name) { return {{"kind", "named"}, {"name", name}}; }
Json number(int initial = 1) { return {{"kind", "number"}, {"initial", initial}}; }
Json word(const Words& words) { return {{"kind", "word"}, {"words", words}}; }
Json some_of(const Words& words) { return {{"kind", "words"}, {"words", words}}; }

struct Field {
  std::string key;
  std::string label;
  Json shape;
  Json traits = Json::object();
};

Field required(std::string key, std::string label, Json shape) {
  return {std::move(key), std::move(label), std::move(shape), {{"is_required", true}}};
}

/// It is always shown, and is `usual` if it is left out.
Field shown(std::string key, std::string label, Json shape, const char* usual) {
  return {std::move(key), std::move(label), std::move(shape), {{"usual", usual}}};
}

using Fields = std::vector<Field>;

Json listed(const Fields& fields) {
  Json all = Json::array();
  for (const auto& [key, label, shape, traits] : fields)
    all.emplace_back(Json{{"key", key}, {"label", label}, {"shape", shape}}).update(traits);
  return all;
}

Fields operator+(Fields first, const Fields& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Json group(const Fields& fields) { return {{"kind", "group"}, {"fields", listed(fields)}}; }

/// The keys of the options are not used.
Json either(const Fields& options) { return {{"kind", "either"}, {"options", listed(options)}}; }

/// One of the fields of a group that has exactly one of them, with the others that suit it.
Field rival(const std::string& key, std::string label, Json shape, const Words& companions) {
  return {key, std::move(label), std::move(shape), {{"with", companions}}};
}

Json argument(Effect effect) {
  switch (argument_of(effect)) {
    case Argument::none: return plain("yes");
    case Argument::amount: return number(std::max(amounts_of(effect).least, 1));
    case Argument::destination: return named(makes_cards(effect) ? "birthplace" : "destination");
    case Argument::model: return named("model");
    case Argument::cards: return named("whom");
    case Argument::site:
      return either({{"", "at random", group({})}, {"", "by name", plain("location")}});
    case Argument::deeds: break;
  }
  return some_of(deed_words());
}

/// An effect that has no label here goes by its word.
Fields effects() {
  const std::map<std::string, const char*> labels{
      {"add", "add power"},         {"multiply", "multiply power"},
      {"set", "set power"},         {"cost", "change cost"},
      {"mimic", "mimic abilities"}, {"repeat", "repeat reveals"},
      {"energy", "give energy"},    {"max_energy", "give energy for good"},
      {"max_plays", "limit plays"}, {"relocate", "replace the location"}};
  Fields fields;
  for (const std::string& key : effect_words()) {
    const auto effect = static_cast<Effect>(fields.size());
    fields.push_back(rival(key, labels.contains(key) ? labels.at(key) : key, argument(effect),
                           companions_of(effect)));
    if (!can_last(effect)) fields.back().traits["needs"] = {{"on", "reveal"}};
  }
  return fields;
}

/// A location has no self, so it must name its target.
Fields step(bool is_site = false) {
  const Json target = either({{"", "cards", group({required("cards", "", named("cards"))})},
                              {"", "a side's total", group({required("total", "", named("area"))})},
                              {"", "", word(whom_words())}});
  const Json factor = either({{"", "", word({"turn", "age", "energy", "lead"})},
                              {"", "the power of", group({required("power", "", named("whom"))})},
                              {"", "the cost of", group({required("cost", "", named("whom"))})}});
  return Fields{{"when", "only if", {{"kind", "list"}, {"of", named("test")}}}} + effects() +
         Fields{is_site ? required("target", "target", target)
                        : shown("target", "target", target, "self"),
                shown("side", "for the side", word(side_words()), "friendly"),
                {"for_each", "for each of", named("whom")},
                {"times", "times", factor},
                {"copies", "copies", number(2)},
                {"minimum", "to no less than", number()},
                {"to", "to", named("birthplace")},
                {"then", "then", named("step")}};
}

Fields bounds() {
  return {{"at_least", "at least", number(), {{"is_first", true}}},
          {"at_most", "at most", number()},
          {"exactly", "exactly", number()}};
}

Fields test() {
  const std::map<std::string, const char*> labels{
      {"count", "the number of"}, {"power", "the power of"},   {"cost", "the cost of"},
      {"turn", "the turn"},       {"age", "its age in turns"}, {"energy", "unspent energy"},
      {"lead", "the lead here"}};
  Fields fields;
  for (const std::string& key : gauge_words()) {
    const std::string label = labels.contains(key) ? labels.at(key) : key;
    fields.push_back(
        looks_at_cards(static_cast<Gauge>(fields.size()))
            ? rival(key, label, named("whom"), {"at_least", "at_most", "exactly", "location"})
            : rival(key, label, named("range"), {"location"}));
  }
  return fields +
         Fields{rival("winning", "winning here", plain("boolean"), {"location"}),
                rival("location", "it is at", some_of(location_words()), {})} +
         bounds();
}

Fields filters() {
  return {{"cost", "cost", named("range")},
          {"power", "power", named("range")},
          {"has_ability", "has an ability",
           either({{"", "any", plain("boolean")}, {"", "", word(trigger_words())}})}};
}

Fields area() {
  return {shown("side", "side", word(side_words()), "friendly"),
          shown("place", "place", word(place_words()), "here")};
}

Fields cards() {
  return area() + Fields{{"zone", "in the zones", some_of(zone_words())}} + filters() +
         Fields{{"name", "named", plain("card")},
                {"played", "played", word(since_words())},
                {"arrived", "arrived", word({"this_turn", "last_turn", "earlier"})},
                {"created", "created by an ability", plain("boolean")},
                {"other", "not itself", plain("yes")},
                {"pick", "pick", word(pick_words())},
                {"take", "how many are picked", number(2)},
                {"ties", "ties too", plain("yes")}};
}

Fields destination() {
  return {shown("place", "place", word(place_words()), "here"),
          {"zone", "zone", word({"hand", "deck", "table"})},
          {"side", "side", word(side_words())}};
}

Fields rules() {
  return {required("turns", "turns", number()),
          required("starting_hand", "starting hand", number()),
          required("hand_limit", "hand limit", number()),
          required("spots", "spots at a location", number()),
          required("deck_size", "cards in a deck", number()),
          required("order", "order of play", word(order_words())),
          {"copies", "most copies of a card", number(2)}};
}

}  // namespace
}  // namespace form

Json form_shapes() {
  using namespace form;  // NOLINT(google-build-using-namespace)
  const Fields head{{"name", "a name", plain("text")},
                    shown("on", "trigger", word(trigger_words()), "ongoing"),
                    {"of", "set off by", named("whom")},
                    {"in", "works in the zones", some_of(zone_words())},
                    {"once", "only once", plain("yes")}};
  return {{"ability", group(head + step())},
          {"location_ability", group(head + step(/*is_site=*/true))},
          {"step", group(step())},
          {"test", group(test())},
          {"whom", either({{"", "cards", named("cards")}, {"", "", word(whom_words())}})},
          {"cards", group(cards())},
          {"area", group(area())},
          {"range", group(bounds())},
          {"model", either({{"", "by name", plain("card")}, {"", "at random", group(filters())}})},
          {"destination", group(destination())},
          {"birthplace", group(destination() + Fields{{"just_one", "at just one", plain("yes")}})},
          {"rules", group(rules())}};
}

}  // namespace ludex::velmar
