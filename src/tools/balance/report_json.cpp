#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/decks.h"
#include "games/velmar/cards/vocabulary.h"
#include "tools/balance/report.h"

namespace ludex::balance {
namespace {

Json interval(const Figure& mean, const char* name = "value") {
  if (mean.samples() == 0) return {};
  constexpr double scale = 10'000;
  return {{name, rounded(mean.value(), scale)},
          {"low", rounded(mean.low(), scale)},
          {"high", rounded(mean.high(), scale)}};
}

void add_games_and_change(const Report& report, const Figure& figure, const Figure& change,
                          Json& json) {
  json["games"] = 2 * static_cast<std::int64_t>(figure.samples());
  if (!report.old_set) return;
  json["change"] = interval(change);
  if (change.samples() > 0) json["change"]["moved"] = report.has_moved(change);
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
  if (shows_firing(printed))
    json["ability"] = {{"fires", interval(card.fired)}, {"adds", interval(card.added)}};
  json["beaten_by"] = names_of(report.set, card.beaten_by);
  return json;
}

Json site_json(const Report& report, const SiteReport& site) {
  Json json{{"name", report.set.sites[site.id].name},
            {"plays", interval(site.plays)},
            {"power", interval(site.power)},
            {"score", interval(site.score)}};
  for (std::size_t deck = 0; deck < site.gains.size(); ++deck)
    json["gains"][report.set.decks[deck].name] = interval(site.gains[deck]);
  return json;
}

/// What a report and its check have alike.
void add_figures(const Report& report, Json& json) {
  for (const SeatReport& seat : report.seats) {
    Json& row = json["seats"].emplace_back(Json{{"order", name_of(seat.order)},
                                                {"score", interval(seat.score)},
                                                {"ties", interval(seat.ties)}});
    add_games_and_change(report, seat.score, seat.change, row);
  }
  for (const CardReport& card : report.cards) json["cards"].push_back(card_json(report, card));
  for (const SiteReport& site : report.sites) json["locations"].push_back(site_json(report, site));
  for (std::size_t index = 0; index < report.decks.size(); ++index) {
    Json scores = Json::array();
    for (const Figure& score : report.matchups[index]) scores.push_back(interval(score));
    json["decks"].push_back({{"name", report.decks[index].name},
                             {"cards", names_of(report.set, report.decks[index].cards)},
                             {"against", scores}});
  }
  if (report.strongest)
    json["strongest"] = {{"cards", names_of(report.set, report.strongest->deck)},
                         {"score", interval(report.strongest->score)}};
}

}  // namespace

Json to_json(const Report& report) {
  Json json{{"report_version", velmar::newest_card_format},
            {"bot", report.bot},
            {"seed", report.seed},
            {"games", report.games},
            {"findings", findings(report)}};
  add_figures(report, json);
  json["card_set"] = velmar::to_json(report.set);
  if (report.check) {
    json["check"] = {{"bot", report.check->bot}, {"games", report.check->games}};
    add_figures(*report.check, json["check"]);
  }
  return json;
}

}  // namespace ludex::balance
