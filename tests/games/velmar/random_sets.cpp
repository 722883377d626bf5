#include "games/velmar/random_sets.h"

#include <nlohmann/json.hpp>

#include "games/velmar/cards/ability_json.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/vocabulary.h"

namespace ludex::test {
namespace {

using namespace velmar;

class SetMaker {
 public:
  explicit SetMaker(Rng& rng) : rng_(rng) {}

  CardSet make() {
    Json json{{"version", 2},
              {"rules",
               {{"turns", from(2, 6)},
                {"starting_hand", from(0, 4)},
                {"hand_limit", from(4, 8)},
                {"spots", from(1, 4)},
                {"deck_size", from(4, 10)},
                {"order", any(order_words())}}}};
    for (const std::string& name : cards_)
      json["cards"].push_back({{"name", name}, {"cost", from(0, 3)}, {"power", from(-1, 5)}});
    for (const std::string& name : sites_) json["locations"].push_back({{"name", name}});
    json["cards"].back()["token"] = json["locations"].back()["token"] = true;
    names_ = read(json).value();
    for (const std::string kind : {"cards", "locations"}) {
      for (Json& face : json[kind]) {
        for (int left = from(0, 2); left > 0; --left)
          face["abilities"].push_back(sound_ability(kind == "locations"));
      }
    }
    return read(json).value();
  }

 private:
  static Result<CardSet> read(const Json& json) {
    std::vector<Diagnostic> notes;
    return read_card_set(json.dump(), notes);
  }

  int from(int least, int most) { return least + static_cast<int>(rng_.below(most - least + 1)); }
  bool one_in(int cases) { return rng_.below(cases) == 0; }
  std::string any(const Words& words) { return rng_.pick(words); }

  /// The reader decides which mixtures make sense.
  [[nodiscard]] bool is_sound(const Json& ability, bool is_site) const {
    const auto try_it = [&](const JsonValue& json) { read_ability(json, names_, is_site); };
    return read_json(ability.dump(), try_it).has_value();
  }

  Json sound_ability(bool is_site) {
    const std::string trigger = one_in(2) ? any({"ongoing", "reveal"}) : any(trigger_words());
    Json ability;
    do {
      ability = step();
      ability["on"] = one_in(20) ? "reveal" : trigger;
      if (one_in(3)) ability["of"] = cards();
      if (one_in(8)) ability["in"] = {any(zone_words()), any(zone_words())};
      if (one_in(6)) ability["once"] = true;
    } while (!is_sound(ability, is_site));
    for (Json* last = &ability; one_in(2);) {
      (*last)["then"] = step();
      if (is_sound(ability, is_site))
        last = &(*last)["then"];
      else
        last->erase("then");
    }
    return ability;
  }

  Json bounds() { return {{any({"exactly", "at_least", "at_most"}), from(0, 3)}}; }

  Json area() {
    Json json = Json::object();
    if (one_in(2)) json["side"] = any(side_words());
    if (one_in(2)) json["place"] = one_in(2) ? "anywhere" : any(place_words());
    return json;
  }

  Json cards() {
    if (one_in(8)) return any(whom_words());
    Json json = area();
    if (one_in(3)) json["zone"] = {any(zone_words()), one_in(2) ? "hand" : any(zone_words())};
    const Json filters{
        {"cost", bounds()},
        {"power", bounds()},
        {"name", any(cards_)},
        {"has_ability", one_in(2) ? Json(one_in(2)) : Json(any({"reveal", "ongoing"}))},
        {"played", any(since_words())},
        {"arrived", any(since_words())},
        {"created", one_in(2)},
        {"other", true}};
    for (const auto& [key, value] : filters.items()) {
      if (one_in(10)) json[key] = value;
    }
    if (one_in(3))
      json.update({{"pick", any(pick_words())}, {"take", from(1, 2)}, {"ties", one_in(4)}});
    return json;
  }

  Json condition() {
    const std::string gauge =
        any({"location", "winning", "turn", "age", "energy", "lead", "count", "power", "cost"});
    if (gauge == "location") return {{gauge, any(location_words())}};
    if (gauge == "winning") return {{gauge, one_in(2)}};
    if (gauge != "count" && gauge != "power" && gauge != "cost") return {{gauge, bounds()}};
    Json json = bounds();
    json[gauge] = cards();
    return json;
  }

  Json destination() {
    Json json =
        one_in(3) ? Json{{"side", any(side_words())}, {"zone", any({"hand", "deck"})}} : area();
    if (one_in(4)) json["just_one"] = true;
    return json;
  }

  Json argument(const std::string& effect) {
    if (effect == "move" || effect == "copy") return destination();
    if (effect == "create" || effect == "become")
      return one_in(2) ? Json(any(cards_)) : Json{{"cost", bounds()}};
    if (effect == "mimic") return cards();
    if (effect == "relocate") return one_in(2) ? Json(any(sites_)) : Json::object();
    if (effect == "forbid") return {any(deed_words()), any(deed_words())};
    const bool is_flag =
        std::ranges::count(Words{"destroy", "discard", "silence", "repeat"}, effect) > 0;
    return is_flag ? Json(true) : Json(from(-2, 3));
  }

  Json step() {
    const std::string effect = any(effect_words());
    Json json{{effect, argument(effect)}};
    if (one_in(3)) json["when"] = condition();
    if (effect == "create") json.update({{"to", destination()}, {"copies", from(1, 2)}});
    if (effect == "cost") json["minimum"] = from(0, 1);
    if (one_in(8)) json["side"] = any(side_words());
    if (!one_in(3)) json["target"] = one_in(5) ? Json{{"total", area()}} : Json{{"cards", cards()}};
    if (one_in(4))
      json["times"] =
          one_in(2) ? Json(any(gauge_words())) : Json{{any({"count", "power", "cost"}), cards()}};
    return json;
  }

  Rng& rng_;
  CardSet names_;  // the set before it has abilities
  Words cards_{"Ant", "Big Bat", "Cat", "Dog", "Elk", "Fox", "Gnu"};
  Words sites_{"Hill", "Old Inn", "Jetty", "Keep", "Lair"};
};

}  // namespace

CardSet random_set(Rng& rng) { return SetMaker(rng).make(); }

}  // namespace ludex::test
