#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/vocabulary.h"
#include "tools/balance/report.h"

namespace ludex::balance {
namespace {

constexpr int report_version = 1;

Json interval(const Mean& mean, const char* name = "value") {
  if (mean.samples() == 0) return {};
  constexpr double scale = 10'000;
  return {{name, rounded(mean.value(), scale)},
          {"low", rounded(mean.low(), scale)},
          {"high", rounded(mean.high(), scale)}};
}

void add_games_and_change(const Report& report, const Mean& figure, const Mean& change,
                          Json& json) {
  json["games"] = 2 * static_cast<std::int64_t>(figure.samples());
  if (!report.old_set) return;
  json["change"] = interval(change);
  if (change.samples() > 0) json["change"]["moved"] = report.has_moved(change);
}

Json names_of(const CardSet& set, const auto& cards) {
  Json names = Json::array();
  for (const CardId card : cards) names.push_back(set[card].name);
  return names;
}

Json card_json(const Report& report, const CardReport& card) {
  const velmar::Card& printed = report.set[card.id];
  Json json{{"name", printed.name}, {"cost", printed.cost}, {"power", printed.power}};
  json.update(interval(card.effect, "effect"));
  add_games_and_change(report, card.effect, card.change, json);
  json["played"] = interval(card.played);
  json["turn"] = interval(card.turn);
  for (const velmar::Location location : velmar::locations)
    json["locations"][std::string(name_of(location))] = interval(card.at[location]);
  if (printed.ability)
    json["ability"] = {{"fires", interval(card.fired)}, {"adds", interval(card.added)}};
  json["beaten_by"] = names_of(report.set, card.beaten_by);
  return json;
}

}  // namespace

Json to_json(const Report& report) {
  Json json{{"report_version", report_version},
            {"bot", report.bot},
            {"seed", report.seed},
            {"games", report.games},
            {"findings", findings(report)}};
  for (const SeatReport& seat : report.seats) {
    Json& row = json["seats"].emplace_back(
        Json{{"order", velmar::order_words()[static_cast<std::size_t>(seat.order)]},
             {"score", interval(seat.score)},
             {"ties", interval(seat.ties)}});
    add_games_and_change(report, seat.score, seat.change, row);
  }
  for (const CardReport& card : report.cards) json["cards"].push_back(card_json(report, card));
  for (std::size_t index = 0; index < report.decks.size(); ++index) {
    Json scores = Json::array();
    for (const Mean& score : report.matchups[index]) scores.push_back(interval(score));
    json["decks"].push_back({{"name", report.decks[index].name},
                             {"cards", names_of(report.set, report.decks[index].cards)},
                             {"against", scores}});
  }
  if (report.strongest)
    json["strongest"] = {{"cards", names_of(report.set, report.strongest->deck)},
                         {"score", interval(report.strongest->score)}};
  json["card_set"] = velmar::to_json(report.set);
  return json;
}

}  // namespace ludex::balance
