#include "games/velmar/cards/card_file.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <set>

#include "games/velmar/cards/ability_json.h"
#include "games/velmar/cards/card_table.h"
#include "games/velmar/cards/decks.h"
#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/vocabulary.h"
#include "text/csv.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::velmar {
namespace {

using Kind = JsonValue::Kind;

constexpr std::string_view base_json =
#include "data/cards.json.inc"
    ;

constexpr std::string_view expansion_json =
#include "examples/expansion.json.inc"
    ;

constexpr std::size_t most_named_decks = 24;
constexpr std::size_t most_headings = 100;
constexpr std::size_t longest_flavour = 300;
constexpr std::size_t longest_symbol = 8;
// Every record carries its set, within a line of 1 MiB.
constexpr std::size_t most_picture_kib = 512;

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

bool is_inline_image(std::string_view picture) {
  return std::ranges::any_of(std::array{"png", "jpeg", "webp", "gif", "svg+xml"}, [&](auto type) {
    return picture.starts_with(fmt::format("data:image/{};base64,", type));
  });
}

class SetReader {
 public:
  explicit SetReader(std::vector<Diagnostic>& notes) : notes_(notes) {}

  CardSet read(const JsonValue& root) && {
    if (root.kind == Kind::array) {
      for (const JsonValue& card : root.items()) add_card(card, official_keys);
    } else if (is_ours(root)) {
      read_ours(root);
    } else {
      for (const JsonValue& card : root.children) add_card(card, official_keys, &card.key);
    }
    // Abilities may name cards that come later, so they are read last.
    for (std::size_t id = 0; id < card_json_.size(); ++id)
      read_abilities(*card_json_[id], set_.cards[id], false);
    for (std::size_t id = 0; id < site_json_.size(); ++id)
      read_abilities(*site_json_[id], set_.sites[id], true);
    check_supply(root);
    return std::move(set_);
  }

 private:
  static bool is_ours(const JsonValue& root) {
    return root.find("version") != nullptr || root.find("cards") != nullptr;
  }

  void read_ours(const JsonValue& root) {
    // Version 1 had fewer words, with the same meanings.
    root.check_version(newest_card_format);
    root.allow_keys({"version", "rules", "cards", "locations", "decks"});
    if (const JsonValue* rules = root.find("rules")) set_.rules = read_settings(*rules);
    for (const JsonValue& card : root.at("cards").items()) add_card(card, our_keys);
    if (const JsonValue* sites = root.find("locations")) {
      for (const JsonValue& site : sites->items()) add_site(site);
      if (set_.drawn_sites().size() < locations.size())
        sites->reject("a game draws three locations, so the set needs three that are no tokens");
    }
    if (const JsonValue* decks = root.find("decks")) {
      for (const JsonValue& deck : decks->items()) add_deck(deck);
    }
  }

  void check_supply(const JsonValue& root) const {
    const auto cards = static_cast<int>(set_.deck_cards().size());
    if (cards == 0) root.reject("the set has no cards");
    if (const int most = set_.rules.copies.value_or(most_in_deck) * cards;
        most < set_.rules.deck_size) {
      root.at("rules").reject(
          fmt::format("a deck of {} cannot be filled: the copy limit allows only {}",
                      set_.rules.deck_size, counted(most, "card")));
    }
  }

  /// `at` is where its name stands.
  Face read_face(const JsonValue& json, std::string name, const JsonValue& at) {
    Face face{std::move(name)};
    if (face.name != trim(face.name) || face.name.find("  ") != std::string::npos)
      at.reject(quote(face.name) + " has a stray space or separator");
    if (const auto fault = fault_as_word(face.word())) at.reject(*fault);
    if (const JsonValue* flavour = json.find("flavour")) {
      face.flavour = read_label(*flavour);
      if (count_characters(face.flavour) > longest_flavour)
        flavour->reject("flavour text has at most " + counted(longest_flavour, "character"));
    }
    if (const JsonValue* picture = json.find("picture")) face.picture = read_picture(*picture);
    face.is_token = read_flag(json, "token");
    if (const JsonValue* notes = json.find("notes")) face.notes = read_notes(*notes);
    return face;
  }

  Notes read_notes(const JsonValue& json) {
    Notes notes;
    for (const JsonValue& note : json.members()) {
      if (!fits_a_cell(note.key + note.text())) note.reject("the note has a control character");
      headings_.insert(note.key);
      if (headings_.size() > most_headings)
        note.reject(fmt::format("the notes of a set have at most {} headings", most_headings));
      notes.by_heading.emplace_back(note.key, note.text());
    }
    return notes;
  }

  const std::string& read_picture(const JsonValue& json) {
    const std::string& picture = json.text();
    if (count_characters(picture) > longest_symbol && !is_inline_image(picture))
      json.reject("a picture is an emoji, or an image in the form 'data:image/png;base64,...'");
    picture_bytes_ += picture.size();
    if (picture_bytes_ > most_picture_kib * 1024)
      json.reject(fmt::format("the pictures of a set take at most {} KiB", most_picture_kib));
    return picture;
  }

  /// `key` is the card's name in a file that is keyed by names.
  void add_card(const JsonValue& json, CardKeys keys, const std::string* key = nullptr) {
    json.allow_keys({"name", keys.cost, keys.power, "ability", "abilities", "flavour", "picture",
                     "token", "notes"});
    const bool named_inside = key == nullptr || json.find("name") != nullptr;
    const JsonValue& name = named_inside ? json.at("name") : json;
    Card card{read_face(json, named_inside ? name.text() : *key, name),
              json.at(keys.cost).integer(0, largest_cost),
              json.at(keys.power).integer(-largest_printed_power, largest_printed_power)};
    if (key != nullptr && card.name != *key)
      name.reject("the name differs from the key " + quote(*key));
    if (set_.find(card.name)) name.reject("there is already a card named " + quote(card.name));
    if (set_.cards.size() == most_in_set)
      json.reject(fmt::format("a set has at most {} cards", most_in_set));
    set_.cards.push_back(std::move(card));
    card_json_.push_back(&json);
  }

  void add_site(const JsonValue& json) {
    json.allow_keys({"name", "ability", "abilities", "flavour", "picture", "token", "notes"});
    const JsonValue& name = json.at("name");
    Site site = read_face(json, name.text(), name);
    if (set_.find_site(site.name))
      name.reject("there is already a location named " + quote(site.name));
    if (set_.sites.size() == most_in_set)
      json.reject(fmt::format("a set has at most {} locations", most_in_set));
    set_.sites.push_back(std::move(site));
    site_json_.push_back(&json);
  }

  void add_deck(const JsonValue& json) {
    json.allow_keys({"name", "cards"});
    const std::string& name = read_label(json.at("name"));
    if (name_key(name).empty()) json.at("name").reject("the name is empty");
    if (named_deck(set_, name))
      json.at("name").reject("there is already a deck named " + quote(name));
    if (set_.decks.size() == most_named_decks)
      json.reject("a set has at most " + counted(most_named_decks, "deck"));
    set_.decks.push_back({name, read_deck(set_, json.at("cards"))});
  }

  void read_abilities(const JsonValue& json, Face& face, bool is_site) {
    const JsonValue* one = json.find("ability");
    const JsonValue* several = json.find("abilities");
    if (one != nullptr && several != nullptr) several->reject("'abilities' goes without 'ability'");
    if (one != nullptr) add_ability(*one, face, is_site);
    if (several == nullptr) return;
    if (several->items().size() > most_abilities)
      several->reject(fmt::format("at most {} abilities fit", most_abilities));
    for (const JsonValue& ability : several->items()) add_ability(ability, face, is_site);
  }

  void add_ability(const JsonValue& json, Face& face, bool is_site) {
    if (json.kind == Kind::null || (json.kind == Kind::string && trim(json.text()).empty())) return;
    if (json.kind != Kind::string || is_site)
      return face.abilities.add(read_ability(json, set_, is_site));
    const Ability ability = match_ability_text(json, base_set());
    notes_.push_back(diagnose(Severity::note, {},
                              fmt::format("{}'s text is matched by its name, {}: {}", face.name,
                                          ability.name, describe(ability))));
    face.abilities.add(ability);
  }

  std::vector<Diagnostic>& notes_;
  CardSet set_;
  std::vector<const JsonValue*> card_json_;
  std::vector<const JsonValue*> site_json_;
  std::size_t picture_bytes_ = 0;
  std::set<std::string> headings_;
};

Result<CardSet> set_as_given(const GameOptions& options, std::vector<Diagnostic>& notes) {
  const auto file = options.find(cards_option.name);
  if (const auto name = options.find(set_option.name); name != options.end()) {
    if (file != options.end()) return fail("--set goes without --cards");
    if (name->second.bytes == "expansion") return expansion_set();
    if (name->second.bytes != "base")
      return fail(unknown("set", name->second.bytes, {"base", "expansion"}));
  }
  if (file == options.end()) return base_set();
  const auto& [origin, bytes, is_file, seat] = file->second;
  std::vector<Diagnostic> remarks;
  Result<CardSet> set = read_card_set(bytes, remarks);
  if (!set) return Failure(in_file(origin, set.error()));
  for (const Diagnostic& remark : remarks) notes.push_back(in_file(origin, remark));
  return set;
}

/// The index of the option's value among the words, if it is given.
Result<std::optional<int>> chosen_word(const GameOptions& options, const OptionSpec& option,
                                       const Words& words) {
  const auto given = options.find(option.name);
  if (given == options.end()) return std::nullopt;
  const auto found = std::ranges::find(words, given->second.bytes);
  if (found == words.end()) return fail(unknown(option.name, given->second.bytes, words));
  return static_cast<int>(found - words.begin());
}

/// Adds all but the name.
void write_face(const Face& face, Json& json) {
  if (face.is_token) json["token"] = true;
  if (face.abilities.size() == 1) json["ability"] = to_json(face.abilities[0]);
  if (face.abilities.size() > 1) {
    for (const Ability& ability : face.abilities) json["abilities"].push_back(to_json(ability));
  }
  if (!face.flavour.empty()) json["flavour"] = face.flavour;
  if (!face.picture.empty()) json["picture"] = face.picture;
}

}  // namespace

CardSet base_set() {
  std::vector<Diagnostic> notes;
  return read_card_set(base_json, notes).value();
}

CardSet expansion_set() {
  std::vector<Diagnostic> notes;
  return read_card_set(expansion_json, notes).value();
}

Result<CardSet> read_card_set(std::string_view bytes, std::vector<Diagnostic>& notes) {
  if (bytes.starts_with("PK\x03\x04"))
    return fail("this is a spreadsheet's own kind of file; save or export the table as CSV");
  if (is_card_table(bytes)) return read_card_table(bytes, notes);
  CardSet set;
  const Status status =
      read_json(bytes, [&](const JsonValue& root) { set = SetReader(notes).read(root); });
  if (status) return set;
  Diagnostic error = status.error();
  if (error.line == 1 && bytes.find('{') > bytes.find('\n'))
    error.message += "; a table needs a row with the headings Name, Cost and Power";
  return Failure(error);
}

CardSet read_card_set(const JsonValue& json) {
  std::vector<Diagnostic> notes;
  return SetReader(notes).read(json);
}

Result<CardSet> chosen_set(const GameOptions& options, std::vector<Diagnostic>& notes) {
  const Result<std::optional<int>> order = chosen_word(options, order_option, order_words());
  if (!order) return Failure(order.error());
  const Result<std::optional<int>> edition = chosen_word(options, edition_option, {"1", "2"});
  if (!edition) return Failure(edition.error());
  Result<CardSet> set = set_as_given(options, notes);
  if (set && *order) set->rules.order = static_cast<Order>(**order);
  if (set && *edition) set->edition = 1 + **edition;
  return set;
}

Json to_json(const CardSet& set) {
  const Settings& rules = set.rules;
  Json json{{"version", newest_card_format},
            {"rules",
             {{"turns", rules.turns},
              {"starting_hand", rules.starting_hand},
              {"hand_limit", rules.hand_limit},
              {"spots", rules.spots},
              {"deck_size", rules.deck_size},
              {"copies", rules.copies ? Json(*rules.copies) : Json()},
              {"order", name_of(rules.order)}}}};
  for (const Card& card : set.cards) {
    write_face(card, json["cards"].emplace_back(
                         Json{{"name", card.name}, {"cost", card.cost}, {"power", card.power}}));
  }
  for (const Site& site : set.sites)
    write_face(site, json["locations"].emplace_back(Json{{"name", site.name}}));
  for (const auto& [name, cards] : set.decks)
    json["decks"].push_back({{"name", name}, {"cards", names_of(set, cards)}});
  return json;
}

Json to_file_json(const CardSet& set) {
  Json json = to_json(set);
  const auto add_notes = [&](const char* key, const auto& faces) {
    for (std::size_t id = 0; id < faces.size(); ++id) {
      for (const auto& [heading, text] : faces[id].notes.by_heading)
        json[key][id]["notes"][heading] = text;
    }
  };
  add_notes("cards", set.cards);
  add_notes("locations", set.sites);
  return json;
}

}  // namespace ludex::velmar
