#include "games/velmar/cards/card_file.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/ability_json.h"
#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/official_abilities.h"
#include "games/velmar/cards/vocabulary.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::velmar {
namespace {

using Kind = JsonValue::Kind;

constexpr std::string_view base_json =
#include "data/cards.json.inc"
    ;

constexpr int largest_cost = 100;
constexpr int largest_power = 1000;

struct CardKeys {
  const char* cost;
  const char* power;
};
constexpr CardKeys our_keys{"cost", "power"};
constexpr CardKeys official_keys{"energy_cost", "power_level"};

Settings read_settings(const JsonValue& json) {
  json.allow_keys(
      {"turns", "starting_hand", "hand_limit", "spots", "deck_size", "copies", "order"});
  Settings rules;
  const auto read = [&](std::string_view key, int& setting, int least, int most) {
    if (const JsonValue* value = json.find(key)) setting = value->integer(least, most);
  };
  read("turns", rules.turns, 1, most_turns);
  read("starting_hand", rules.starting_hand, 0, most_in_hand);
  read("hand_limit", rules.hand_limit, 1, most_in_hand);
  read("spots", rules.spots, 1, most_spots);
  read("deck_size", rules.deck_size, 1, most_in_deck);
  if (const JsonValue* copies = json.find("copies");
      copies != nullptr && copies->kind != Kind::null) {
    rules.copies = copies->integer(1, most_in_deck);
  }
  if (const JsonValue* order = json.find("order"))
    rules.order = static_cast<Order>(order->choice(order_words()));
  if (rules.starting_hand > rules.hand_limit) {
    json.reject(fmt::format("a 'starting_hand' of {} is more than the 'hand_limit' of {}",
                            rules.starting_hand, rules.hand_limit));
  }
  return rules;
}

class SetReader {
 public:
  explicit SetReader(std::vector<Diagnostic>& notes) : notes_(notes) {}

  CardSet read(const JsonValue& root) && {
    if (root.kind == Kind::array) {
      for (const JsonValue& card : root.items()) add_card(card, official_keys);
    } else if (is_ours(root)) {
      root.check_version(card_format_version);
      root.allow_keys({"version", "rules", "cards"});
      if (const JsonValue* rules = root.find("rules")) set_.rules = read_settings(*rules);
      for (const JsonValue& card : root.at("cards").items()) add_card(card, our_keys);
    } else {
      for (const JsonValue& card : root.children) add_card(card, official_keys, &card.key);
    }
    if (set_.cards.empty()) root.reject("the set has no cards");
    const int most_cards =
        set_.rules.copies.value_or(most_in_deck) * static_cast<int>(set_.cards.size());
    if (most_cards < set_.rules.deck_size) {
      root.at("rules").reject(
          fmt::format("a deck of {} cannot be filled: the copy limit allows only {}",
                      set_.rules.deck_size, counted(most_cards, "card")));
    }
    return std::move(set_);
  }

 private:
  static bool is_ours(const JsonValue& root) {
    return root.find("version") != nullptr || root.find("cards") != nullptr;
  }

  /// `key` is the card's name in a file that is keyed by names.
  void add_card(const JsonValue& json, CardKeys keys, const std::string* key = nullptr) {
    json.allow_keys({"name", keys.cost, keys.power, "ability"});
    const bool named_inside = key == nullptr || json.find("name") != nullptr;
    const JsonValue& name = named_inside ? json.at("name") : json;
    Card card{named_inside ? name.text() : *key, json.at(keys.cost).integer(0, largest_cost),
              json.at(keys.power).integer(-largest_power, largest_power)};
    if (key != nullptr && card.name != *key)
      name.reject("the name differs from the key " + quote(*key));
    if (const auto fault = fault_as_word(card.name)) name.reject(*fault);
    if (set_.find(card.name)) name.reject("there is already a card named " + quote(card.name));
    if (set_.cards.size() == most_in_set)
      json.reject(fmt::format("a set has at most {} cards", most_in_set));
    if (const JsonValue* ability = json.find("ability"))
      card.ability = any_ability(*ability, card.name);
    set_.cards.push_back(std::move(card));
  }

  std::optional<Ability> any_ability(const JsonValue& json, std::string_view card) {
    if (json.kind == Kind::null) return std::nullopt;
    if (json.kind != Kind::string) return read_ability(json);
    if (trim(json.text()).empty()) return std::nullopt;
    Ability ability = match_ability_text(json, base_set());
    notes_.push_back(diagnose(Severity::note, {},
                              fmt::format("{}'s text is matched by its name, {}: {}", card,
                                          ability.name, describe(ability))));
    return ability;
  }

  std::vector<Diagnostic>& notes_;
  CardSet set_;
};

}  // namespace

CardSet base_set() {
  std::vector<Diagnostic> notes;
  return read_card_set(base_json, notes).value();
}

Result<CardSet> read_card_set(std::string_view bytes, std::vector<Diagnostic>& notes) {
  CardSet set;
  const Status status =
      read_json(bytes, [&](const JsonValue& root) { set = SetReader(notes).read(root); });
  if (!status) return Failure(status.error());
  return set;
}

CardSet read_card_set(const JsonValue& json) {
  std::vector<Diagnostic> notes;
  return SetReader(notes).read(json);
}

Result<CardSet> chosen_set(const GameOptions& options, std::vector<Diagnostic>& notes) {
  const auto file = options.find(cards_option.name);
  if (file == options.end()) return base_set();
  const auto& [origin, bytes, is_file] = file->second;
  std::vector<Diagnostic> remarks;
  Result<CardSet> set = read_card_set(bytes, remarks);
  if (!set) return Failure(in_file(origin, set.error()));
  for (const Diagnostic& remark : remarks) notes.push_back(in_file(origin, remark));
  return set;
}

Json to_json(const CardSet& set) {
  const Settings& rules = set.rules;
  Json json{{"version", card_format_version},
            {"rules",
             {{"turns", rules.turns},
              {"starting_hand", rules.starting_hand},
              {"hand_limit", rules.hand_limit},
              {"spots", rules.spots},
              {"deck_size", rules.deck_size},
              {"copies", rules.copies ? Json(*rules.copies) : Json()},
              {"order", word_for(rules.order, order_words())}}}};
  for (const Card& card : set.cards) {
    Json& entry = json["cards"].emplace_back(
        Json{{"name", card.name}, {"cost", card.cost}, {"power", card.power}});
    if (card.ability) entry["ability"] = to_json(*card.ability);
  }
  return json;
}

}  // namespace ludex::velmar
