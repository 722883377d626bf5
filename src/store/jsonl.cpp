#include "store/jsonl.h"

#include <nlohmann/json.hpp>

#include "text/fields.h"

namespace ludex {
namespace {

using Games = std::map<std::string, const Game*>;

constexpr int newest_version = 2;
constexpr int largest_score = 1'000'000'000;

void judge_line(const JsonValue& json, const Games& games, const Origin& origin,
                Listener& listener) {
  json.check_version(newest_version);
  json.allow_keys({"version", "game", "players", "tags", "recorded", "play"});
  std::vector<std::string> names;
  for (const auto& [name, game] : games) names.push_back(name);
  const Game& game = *games.at(names[json.at("game").choice(names)]);

  StoredRecord record{origin};
  for (const Seat seat : seats) record.players[seat] = json.at("players").of(seat).text();
  if (const JsonValue* tags = json.find("tags")) {
    for (const JsonValue& tag : tags->members())
      record.header.tags.push_back({tag.key, tag.text()});
  }
  if (const JsonValue* stated = json.find("recorded")) record.header.stated = read_stated(*stated);
  game.judge_stored(std::move(record), json.at("play"), listener);
}

Status judge_jsonl(std::string_view line, const Games& games, const Origin& origin,
                   Listener& listener) {
  return read_json(line, [&](const JsonValue& json) { judge_line(json, games, origin, listener); });
}

/// Even if it is damaged.
bool seems_ours(const Line* line) {
  if (line == nullptr) return false;
  const auto has = [&](std::string_view part) {
    return line->text.find(part) != std::string::npos;
  };
  return line->flaw != nullptr || has(R"("play")") || (has(R"("version")") && has(R"("game")")) ||
         (line->text.starts_with(R"({"version":)") && !has(R"("version":")"));
}

void judge_lines(LineReader& lines, ReadMode mode, const Games& games, Listener& listener) {
  if (lines.peek() != nullptr && !seems_ours(lines.peek()) &&
      (mode.keyboard || !seems_ours(lines.peek(1)))) {
    return listener.on_diagnostic(
        {}, {.message = "this is no game record: it is not Ludex's JSON, which has a game on each "
                        "line, nor Othello Quest's"});
  }
  Origin origin;
  while (listener.wants_more() && lines.peek() != nullptr) {
    const Line& line = *lines.peek();
    ++origin.number;
    origin.line = line.number;
    origin.is_one_of_several = origin.number > 1 || (!mode.keyboard && lines.peek(1) != nullptr);
    Status status = line.flaw != nullptr ? Status(line.flaw_error())
                                         : judge_jsonl(line.text, games, origin, listener);
    if (!status) {
      status.error().line = line.number;
      listener.report_game(origin, status.error());
    }
    lines.next();
    if (mode.keyboard) return;
  }
}

bool opens_object(LineReader& lines, std::size_t skipped) {
  const std::string_view text = trim(lines.peek(skipped)->text);
  return text.starts_with('{') && trim(text.substr(1)).starts_with('"');
}

Likeness resembles_json(LineReader& lines, std::size_t skipped) {
  const std::string_view text = trim(lines.peek(skipped)->text);
  const bool opens_value = text.starts_with('{') || text.starts_with('[');
  const std::string_view next = opens_value ? trim(text.substr(1)) : "?";
  return next.empty() || next.find_first_of("{}[]\"") == 0 ? Likeness::near : Likeness::none;
}

}  // namespace

Stated read_stated(const JsonValue& json) {
  json.allow_keys({"winner", "ending", "margin", "score"});
  Stated stated;
  if (const JsonValue& winner = json.at("winner"); winner.kind != JsonValue::Kind::null)
    stated.winner = seats[winner.integer(1, 2) - 1];
  constexpr std::array endings{Ending::recorded, Ending::resigned, Ending::timeout,
                               Ending::forfeit};
  std::vector<std::string> names(endings.size());
  std::ranges::transform(endings, names.begin(), [](Ending ending) { return name_of(ending); });
  if (const JsonValue* ending = json.find("ending")) stated.ending = endings[ending->choice(names)];
  if (const JsonValue* margin = json.find("margin"))
    stated.margin = margin->real(-largest_score, largest_score);
  if (const JsonValue* score = json.find("score")) {
    stated.score = {score->of(first_seat).integer(0, largest_score),
                    score->of(second_seat).integer(0, largest_score)};
  }
  return stated;
}

Json to_json(const Stated& stated) {
  Json json{{"winner", stated.winner ? Json(seat_number(*stated.winner)) : Json()},
            {"ending", name_of(stated.ending)}};
  if (stated.margin) json["margin"] = plain_number(*stated.margin);
  if (stated.score) json["score"] = *stated.score;
  return json;
}

Json to_json(const std::vector<Tag>& tags) {
  // The names differ, so none need be looked for among the others.
  Json::object_t object;
  object.reserve(tags.size());
  for (const auto& [name, value] : tags) object.emplace_back(name, value);
  return object;
}

Result<Record> read_jsonl(std::string_view line, const std::string& name, const Game& game) {
  return find_record([&](Listener& listener) {
    if (const Status judged = judge_jsonl(line, {{name, &game}}, {}, listener); !judged)
      listener.on_diagnostic({}, judged.error());
  });
}

Format jsonl_format(Games games) {
  return {"jsonl", opens_object, resembles_json,
          [games = std::move(games)](LineReader& lines, ReadMode mode, Listener& listener) {
            judge_lines(lines, mode, games, listener);
          }};
}

Status append_jsonl(const Ruling& ruling, std::string& out) {
  Json json{
      {"version", ruling.stored_version()}, {"game", ruling.game()}, {"players", ruling.players()}};
  if (!ruling.header().tags.empty()) json["tags"] = to_json(ruling.header().tags);
  if (const auto& stated = ruling.header().stated) json["recorded"] = to_json(*stated);
  ruling.write_play(json["play"]);
  const std::string line = to_text(json);
  if (line.size() > longest_line)
    return fail("its record would be longer than the limit of 1 MiB for a line");
  out += line + '\n';
  return {};
}

Export jsonl_export() {
  return stateless_export("jsonl", [](const Ruling& ruling, std::string& out, Losses& /*losses*/) {
    return append_jsonl(ruling, out);
  });
}

}  // namespace ludex
