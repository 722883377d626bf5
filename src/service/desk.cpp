#include "service/desk.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "text/fields.h"
#include "text/json_output.h"
#include "text/source.h"
#include "tools/championship/checks.h"
#include "tools/championship/desk.h"
#include "tools/championship/elo_file.h"
#include "tools/championship/ranking.h"
#include "tools/championship/sheet.h"

namespace ludex::service::desk {
namespace {

using namespace championship;

std::string with_line(const Diagnostic& fault) {
  return fault.line == 0 ? fault.message : fmt::format("line {}: {}", fault.line, fault.message);
}

template <class T>
T or_refuse_at_line(Result<T> result) {
  if (!result) throw Refusal(bad_request, with_line(result.error()));
  return or_refuse(std::move(result));
}

Entrant entrant_in(const JsonValue& json) {
  return {json.at("name").text(),
          json.at("withdrawn").boolean(),
          json.at("rating").integer(0, largest_number),
          json.at("id").integer(0, largest_number),
          std::string(trim_spaces(json.at("country").text())),
          std::string(trim_spaces(json.at("surname").text()))};
}

Status apply(Desk& desk, const JsonValue& change, std::string_view file) {
  const auto text = [&](const char* key) -> const std::string& { return change.at(key).text(); };
  const auto line = [&] { return change.at("line").integer(1, largest_number); };
  const std::string& kind = text("kind");
  if (kind == "set") {
    WrittenSettings settings;
    for (const JsonValue& one : change.at("settings").members())
      settings.emplace_back(one.key, one.text());
    return desk.set(settings);
  }
  if (desk.sheet().settings.is_closed) return fail("the event is closed; reopen it first");
  if (kind == "enter") return desk.enter(entrant_in(change.at("player")));
  if (kind == "list") return desk.enter_list(file);
  if (kind == "look up") return desk.look_up(file);
  if (kind == "amend") return desk.amend(text("name"), entrant_in(change.at("player")));
  if (kind == "remove") return desk.remove(text("name"));
  if (kind == "absent") return desk.set_absent(text("name"), change.at("absent").boolean());
  if (kind == "pair") return desk.pair();
  if (kind == "unpair") return desk.unpair();
  if (kind == "seat") return desk.seat(text("round"), text("black"), text("white"));
  if (kind == "result") return desk.record(line(), text("name"), text("discs"));
  if (kind == "transcript") return desk.transcribe(line(), text("name"), text("moves"));
  change.at("kind").reject("there is no such change");
}

Json players_of(const Desk& desk) {
  Json players = Json::array();
  for (const Entrant& entrant : desk.sheet().entrants) {
    players.push_back({{"name", entrant.name},
                       {"surname", entrant.surname},
                       {"rating", entrant.rating},
                       {"country", entrant.country},
                       {"id", entrant.id},
                       {"withdrawn", entrant.has_withdrawn}});
  }
  return players;
}

/// A row that the checks have refused is given as it was written.
Json rows_of(const std::vector<Row>& written, const std::vector<Row>& checked) {
  Json rows = Json::array();
  for (const Row& raw : written) {
    const auto found = std::ranges::lower_bound(checked, raw.line, {}, &Row::line);
    const Row& row = found != checked.end() && found->line == raw.line ? *found : raw;
    rows.push_back(
        {{"line", row.line},
         {"round", round_name(row.stage, row.round)},
         {"names", row.names},
         {"score", row.score ? Json(*row.score) : Json()},
         {"forfeit", row.is_forfeit ? Json(seat_number(opponent(*row.awarded))) : Json()},
         {"transcript", row.transcript}});
  }
  return rows;
}

Json table_of(const Standings& standings) {
  constexpr std::array kinds{"played", "withdrawn", "bye", "missed"};
  const std::vector<Standing> ranked = standings.ranked(RankBy::points);
  const std::vector<std::vector<QuotientTerm>> terms = standings.quotient_terms();
  std::vector<std::string> names(ranked.size());
  for (const Standing& player : ranked) names[player.id] = player.name;
  Json table = Json::array();
  for (const Standing& player : ranked) {
    Json working = Json::array();
    for (const QuotientTerm& term :
         terms.empty() ? std::vector<QuotientTerm>() : terms[player.id]) {
      working.push_back({{"kind", kinds[static_cast<std::size_t>(term.kind)]},
                         {"opponent", names[term.opponent]},
                         {"rounds", term.rounds},
                         {"discs", term.discs},
                         {"points", term.points}});
    }
    table.push_back({{"rank", player.rank},
                     {"name", player.name},
                     {"points", player.points()},
                     {"discs", standings.score_of(player.id)},
                     {"quotient", terms.empty() ? Json() : Json(player.tie_break)},
                     {"working", std::move(working)}});
  }
  return table;
}

Json view_of(const Desk& desk) {
  const Sheet checked = desk.checked();
  const Standings standings = standings_of(checked);
  Json json{{"players", players_of(desk)},
            {"rows", rows_of(desk.sheet().rows, checked.rows)},
            {"absences", rows_of(checked.absences, {})},
            {"next_round", desk.next_round()},
            {"standings", table_of(standings)},
            {"constant", standings.brightwell().value_or(0)},
            {"faults", Json::array()}};
  for (const auto& [name, value] : written(checked.settings)) json["settings"][name] = value;
  for (const Diagnostic& remark : checked.remarks) {
    if (remark.severity == Severity::note) continue;
    json["faults"].push_back({{"line", remark.line},
                              {"message", remark.message},
                              {"is_error", remark.severity == Severity::error}});
  }
  // Players are registered one by one, which should not wait for a draw each time.
  const Result<Draw> draw = checked.rows.empty() ? Draw{1} : next_draw(checked);
  json["next"] = draw ? draw->round_of(0) : "";
  json["hindrance"] = draw ? "" : draw.error().message;
  return json;
}

}  // namespace

std::string change(const Request& request) {
  const std::string_view body = request.body;
  const std::string_view head = body.substr(0, body.find('\n'));
  const std::string_view file = body.substr(std::min(head.size() + 1, body.size()));
  Desk desk;
  or_refuse(read_json(head, [&](const JsonValue& json) {
    json.allow_keys({"sheet", "change"});
    const JsonValue* sheet = json.find("sheet");
    desk = or_refuse_at_line(Desk::open(sheet != nullptr ? sheet->text() : file));
    if (const JsonValue* asked = json.find("change")) or_refuse_at_line(apply(desk, *asked, file));
  }));
  // What is shown comes from the text, as it would on the command line.
  const std::string text = or_refuse_at_line(text_of(desk.sheet()));
  // It must fit into the next call's JSON.
  if (text.size() > largest_json_mib * mib / 2)
    throw Refusal(too_large, fmt::format("a sheet has at most {} MiB here", largest_json_mib / 2));
  Json json = view_of(or_refuse_at_line(Desk::open(text)));
  json["sheet"] = text;
  json["notes"] = desk.notes();
  return to_text(json);
}

std::string elo_file(const Request& request) {
  const Sheet sheet = or_refuse_at_line(Desk::open(request.body)).checked();
  or_refuse_at_line(first_error(sheet));
  return to_text({{"text", or_refuse(championship::elo_file(sheet))}});
}

}  // namespace ludex::service::desk
