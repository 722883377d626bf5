#include "service/studio.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/velmar/cards/ability_json.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/card_table.h"
#include "games/velmar/cards/describe.h"
#include "games/velmar/cards/forms.h"
#include "games/velmar/display/scenes.h"
#include "games/velmar/study/bench.h"

namespace ludex::service::studio {
namespace {

using velmar::CardSet;

CardSet set_in(const Request& request) {
  CardSet set;
  request.read_body([&](const JsonValue& json) { set = velmar::read_card_set(json); });
  return set;
}

/// The keys and indexes that lead to the value or key at that offset.
Json path_to(const JsonValue& root, std::size_t offset) {
  Json path = Json::array();
  for (const JsonValue* at = &root; at->offset < offset;) {
    const bool is_list = at->kind == JsonValue::Kind::array;
    const auto later = std::ranges::find_if(at->children, [&](const JsonValue& child) {
      return (is_list ? child.offset : child.key_offset) > offset;
    });
    const auto index = later - at->children.begin() - 1;
    if (index < 0) break;
    at = &at->children[index];
    path.push_back(is_list ? Json(index) : Json(at->key));
  }
  return path;
}

const std::vector<JsonValue>& list_in(const JsonValue& json, const char* key) {
  static const std::vector<JsonValue> none;
  return json.find(key) != nullptr ? json.at(key).items() : none;
}

/// Each ability is read by itself, so that a fault in one leaves the others their sentences.
Json sentences_of(const JsonValue& root) {
  CardSet names;
  for (const JsonValue& card : list_in(root, "cards"))
    names.cards.emplace_back().name = card.at("name").text();
  for (const JsonValue& site : list_in(root, "locations"))
    names.sites.emplace_back().name = site.at("name").text();
  const auto sentence_of = [&](const JsonValue& json, bool is_site) -> std::string {
    try {
      velmar::Abilities one;
      one.add(read_ability(json, names, is_site));
      return describe(one) + (is_site ? sharing_of(names, one[0]) : "");
    } catch (const JsonError&) {
      return "";
    }
  };
  Json all;
  for (const auto& [kind, are_sites] : {std::pair("cards", false), {"locations", true}}) {
    all[kind] = Json::array();
    for (const JsonValue& face : list_in(root, kind)) {
      Json& sentences = all[kind].emplace_back(Json::array());
      for (const JsonValue& ability : list_in(face, "abilities"))
        sentences.push_back(sentence_of(ability, are_sites));
    }
  }
  return all;
}

}  // namespace

std::string forms(const Request& /*request*/) {
  return to_text({{"shapes", velmar::form_shapes()}});
}

std::string open(const Request& request) {
  std::vector<Diagnostic> notes;
  const std::string name = request.parameter("set");
  const Result<CardSet> set = name.empty() ? velmar::read_card_set(request.body, notes)
                                           : velmar::chosen_set({{"set", {"set", name}}}, notes);
  if (!set) {
    const Diagnostic& fault = set.error();
    throw Refusal(bad_request, fault.line > 0
                                   ? fmt::format("line {}: {}", fault.line, fault.message)
                                   : fault.message);
  }
  Json json{{"set", to_file_json(*set)}, {"notes", Json::array()}};
  for (const Diagnostic& note : notes) json["notes"].push_back(note.message);
  return to_text(json);
}

std::string check(const Request& request) {
  Json json;
  request.read_body([&](const JsonValue& root) {
    json = {{"sentences", sentences_of(root)}, {"doubts", Json::array()}};
    try {
      json["doubts"] = doubts_about(velmar::read_card_set(root));
    } catch (const JsonError& fault) {
      json["fault"] = {{"path", path_to(root, fault.offset)}, {"message", fault.message}};
    }
  });
  return to_text(json);
}

std::string write(const Request& request) {
  const CardSet set = set_in(request);
  const std::string kind = request.parameter("as");
  if (kind == "csv") return to_text({{"text", to_csv(set)}});
  return to_text(
      {{"text", kind == "file" ? to_text(to_file_json(set), 2) + '\n' : to_text(to_json(set))}});
}

std::string choices(const Request& request) {
  Json json;
  write_choices(velmar::VelmarRules(set_in(request)), /*offers_expansion=*/false, json);
  return to_text(json);
}

std::string bench(const Request& request) {
  Json json{{"made", 0}, {"moves", Json::array()}};
  request.read_body([&](const JsonValue& body) {
    CardSet set = velmar::read_card_set(body.at("set"));
    // So that a card acts as soon as it is played.
    set.rules.order = velmar::Order::fixed;
    const velmar::VelmarRules rules(std::move(set));
    velmar::VelmarRules::State state = read_bench(rules.set(), body.at("bench"));
    velmar::Events events;
    int made = 0;
    for (const JsonValue& text : body.at("moves").items()) {
      const Result<velmar::Play> move =
          state.mover ? rules.parse_move(state, text.text()) : fail("the game is over");
      if (!move) break;
      rules.play(state, *move, &events);
      json["made"] = ++made;
    }
    if (state.mover) {
      const velmar::PlayList moves = rules.moves(state);
      for (std::size_t at = 0; at < moves.size(); ++at)
        json["moves"].push_back(rules.name(moves[at]));
    }
    write_scene(rules, state, std::nullopt, events, json["scene"]);
  });
  return to_text(json);
}

}  // namespace ludex::service::studio
