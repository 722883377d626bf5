#include "service/lab.h"

#include <chrono>
#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/selector_json.h"
#include "tools/balance/tuner.h"
#include "tools/balance/worth.h"

namespace ludex::service::lab {
namespace {

using balance::Simulator;
using velmar::CardSet;

/// The command's default, so that it gives the same figures.
constexpr std::uint64_t seed = 1;
constexpr std::chrono::milliseconds time_for_worth{300};
constexpr std::chrono::milliseconds time_for_tuning{1500};
/// For all the cards together, so that a large set takes no longer than a small one.
constexpr std::uint64_t games_in_survey = 100'000;

/// Null if it is missing or null.
const JsonValue* given(const JsonValue& json, std::string_view key) {
  const JsonValue* value = json.find(key);
  return value != nullptr && value->kind != JsonValue::Kind::null ? value : nullptr;
}

Simulator simulator_of(const CardSet& set, const std::string& bot) {
  return or_refuse(Simulator::make(set, parse_bot(bot)->spec));
}

/// At least once, and then until the time is up, nobody waits any more or `work` gives false.
void repeat(const Request& request, std::chrono::milliseconds time, const auto& work) {
  const auto end = std::chrono::steady_clock::now() + time;
  while (work() && !request.stop.stop_requested() && std::chrono::steady_clock::now() < end) {
  }
}

Json interval_of(const balance::Figure& figure) {
  return {{"value", rounded(figure.value(), 1000)}, {"error", rounded(figure.error(), 1000)}};
}

balance::Bounds read_bounds(const JsonValue* json) {
  balance::Bounds bounds;
  if (json == nullptr) return bounds;
  json->allow_keys({"least", "most"});
  if (const JsonValue* least = given(*json, "least"))
    bounds.least = least->integer(bounds.least, bounds.most);
  if (const JsonValue* most = given(*json, "most"))
    bounds.most = most->integer(bounds.least, bounds.most);
  return bounds;
}

balance::Limits read_limits(const JsonValue& body, const CardSet& set) {
  balance::Limits limits{.cost = read_bounds(given(body, "cost")),
                         .power = read_bounds(given(body, "power"))};
  if (const JsonValue* locked = given(body, "locked")) {
    for (const JsonValue& name : locked->items())
      limits.locked.insert(velmar::read_card_name(name, set).id);
  }
  return limits;
}

Json worth_of(const Request& request, const JsonValue& body) {
  body.allow_keys({"set", "old", "card", "so_far"});
  const CardSet set = velmar::read_card_set(body.at("set"));
  std::optional<CardSet> old_set;
  if (const JsonValue* old = given(body, "old"))
    old_set = balance::ordered_like(velmar::read_card_set(*old), set);
  balance::CardReport report{or_refuse(balance::card_to_measure(set, body.at("card").text()))};
  const std::array figures{std::pair("effect", &report.effect), std::pair("change", &report.change),
                           std::pair("played", &report.played)};
  if (const JsonValue* so_far = given(body, "so_far")) {
    for (const auto& [key, figure] : figures) figure->resume(so_far->at(key));
  }

  const std::string bot = balance::usual_bot(set, old_set);
  const Simulator simulator = simulator_of(set, bot);
  std::optional<Simulator> old;
  if (old_set && old_set->find(set[report.id].name)) old.emplace(simulator_of(*old_set, bot));
  const balance::Worth worth(simulator, old, report.id);
  const Rng root(seed, balance::Worth::purpose);
  auto pairs = static_cast<std::uint64_t>(report.effect.samples());
  repeat(request, time_for_worth,
         [&] { return worth.add(worth.draw(root.fork(pairs++)), report), true; });

  Json json{{"bot", bot},
            {"games", 2 * pairs},
            {"effect", interval_of(report.effect)},
            {"change", old ? interval_of(report.change) : Json()},
            {"played", rounded(report.played.value(), 10)}};
  if (old) json["change"]["moved"] = report.change.stands_out(set.deck_cards().size());
  for (const auto& [key, figure] : figures) json["so_far"][key] = figure->saved();
  return json;
}

Json tuning_of(const Request& request, const JsonValue& body) {
  body.allow_keys({"set", "locked", "cost", "power", "so_far"});
  const CardSet set = velmar::read_card_set(body.at("set"));
  const std::string bot = balance::usual_bot(set);
  balance::Tuner tuner(simulator_of(set, bot), read_limits(body, set), seed,
                       games_in_survey / set.deck_cards().size());
  if (const JsonValue* so_far = given(body, "so_far")) tuner.resume(*so_far);
  balance::Sampler sampler(seed, std::nullopt, 0, 1,
                           [](double /*share*/, std::uint64_t /*games*/) {});
  repeat(request, time_for_tuning,
         [&] { return !tuner.is_done() && (tuner.step(sampler, 10), true); });

  Json edits = Json::array();
  for (const velmar::CardId id : set.deck_cards()) {
    if (const velmar::Card& card = tuner.best()[id]; card != set[id])
      edits.push_back({{"card", card.name}, {"cost", card.cost}, {"power", card.power}});
  }
  return {{"bot", bot},
          {"done", tuner.is_done()},
          {"share", rounded(tuner.share(), 10'000)},
          {"edits", edits},
          {"so_far", tuner.saved()}};
}

std::string answer(const Request& request, Json (*work)(const Request&, const JsonValue&)) {
  std::string text;
  request.read_body([&](const JsonValue& body) { text = to_text(work(request, body)); });
  return text;
}

}  // namespace

std::string worth(const Request& request) { return answer(request, worth_of); }

std::string tune(const Request& request) { return answer(request, tuning_of); }

}  // namespace ludex::service::lab
