#include "service/board.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/display/diagram.h"
#include "games/othello/display/scenes.h"
#include "games/othello/formats/formats.h"
#include "games/othello/rules/notation.h"
#include "games/othello/rules/symmetry.h"
#include "games/othello/study/analysis.h"
#include "games/othello/study/report.h"
#include "games/othello/study/solution.h"
#include "games/othello/study/soundness.h"
#include "service/review.h"
#include "store/jsonl.h"

namespace ludex::service {

using othello::StudyLine;

StudyLine line_of(const Request& request) {
  return or_refuse(StudyLine::parse(request.parameter("line")));
}

std::vector<StudyLine> lines_of(const Request& request) {
  std::vector<StudyLine> lines;
  request.read_body([&](const JsonValue& json) {
    for (const JsonValue& text : json.at("lines").items()) {
      lines.push_back(or_refuse(StudyLine::parse(text.text())));
      if (lines.back().moves.empty()) text.reject("a line needs a move");
    }
  });
  return lines;
}

Json study_of(const othello::OthelloRecord& record) {
  Json json{
      {"start", text_of(record.start)}, {"players", record.players}, {"tags", Json::object()}};
  json["lines"].push_back(othello::transcript_of(record.moves));
  for (const othello::Moves& line : record.variations)
    json["lines"].push_back(othello::transcript_of(line));
  for (const Tag& tag : record.header.tags) json["tags"][tag.name] = tag.value;
  if (record.komi != 0) json["komi"] = record.komi;
  for (const auto& [line, name, value] : record.annotations)
    json["annotations"].push_back(
        {{"line", othello::transcript_of(line)}, {"name", name}, {"value", value}});
  if (record.header.stated)
    json["result"] = {{"line", json["lines"][0]}, {"stated", to_json(*record.header.stated)}};
  return json;
}

othello::OthelloRecord read_study(const JsonValue& json) {
  othello::OthelloRecord record;
  const std::vector<JsonValue>& lines = json.at("lines").items();
  if (lines.empty() || lines.size() > othello::most_variations + 1)
    json.at("lines").reject("a study has from 1 to 1001 lines");
  const auto line_in = [&](const JsonValue& moves) {
    return or_refuse(StudyLine::parse(json.at("start").text() + ' ' + moves.text()));
  };
  for (const JsonValue& moves : lines) {
    const StudyLine line = line_in(moves);
    record.start = line.start;
    (&moves == &lines.front() ? record.moves : record.variations.emplace_back()) = line.moves;
  }
  for (const Seat seat : seats) record.players[seat] = json.at("players").of(seat).text();
  for (const JsonValue& tag : json.at("tags").members())
    record.header.tags.push_back({tag.key, tag.text()});
  // A result is that of the line which was the main one when the record was read.
  if (const JsonValue* result = json.find("result");
      result != nullptr && result->at("line").text() == lines.front().text())
    record.header.stated = read_stated(result->at("stated"));
  if (const JsonValue* komi = json.find("komi")) record.komi = komi->real(-64, 64);
  const JsonValue* annotations = json.find("annotations");
  if (annotations == nullptr) return record;
  for (const JsonValue& note : annotations->items()) {
    const std::string& name = note.at("name").text();
    if (name.empty() || !std::ranges::all_of(name, isupper)) note.reject("a name is in capitals");
    record.annotations.push_back({line_in(note.at("line")).moves, name, note.at("value").text()});
  }
  return record;
}

othello::OthelloRuling ruling_on(const othello::OthelloRecord& record) {
  return {record, StudyLine{record.start, record.moves}.end(), 1};
}

namespace board {
namespace {

/// The same for all images of a position. Repertoires are stored by it, so it must never change.
std::string key_text(const othello::Position& position) {
  othello::Board least = position.board;
  for (int symmetry = 0; symmetry < othello::symmetry_count; ++symmetry) {
    const othello::Board image = transformed(position.board, symmetry);
    if (std::pair(image.own, image.other) < std::pair(least.own, least.other)) least = image;
  }
  return fmt::format("{:016x}{:016x}{}", least.own, least.other, seat_number(position.mover));
}

}  // namespace

std::string line(const Request& request) {
  const StudyLine line = line_of(request);
  const std::vector<std::string_view> openings = line.openings();
  Json steps;
  for (std::size_t done = 0; done <= line.moves.size(); ++done) {
    Json& step = steps.emplace_back();
    const othello::Position now = line.at(done);
    if (done == 0) write_scene(now, std::nullopt, step["scene"]);
    if (done > 0) write_scene(line.at(done - 1), line.moves[done - 1], step["scene"]);
    step["position"] = text_of(now);
    step["to_move"] = now.board.is_over() ? Json() : Json(seat_number(now.mover));
    step["moves"] = othello::names_of(now.board.moves());
    step["key"] = key_text(now);
    step["next_keys"] = Json::object();
    for (othello::Bitboard rest = now.board.moves(); rest != 0;) {
      const othello::Square move = othello::take_first(rest);
      step["next_keys"][name_of(move)] = key_text(now.after(move).after_forced_pass());
    }
    step["score"] = now.outcome().score;
    step["opening"] = openings[done];
  }
  return to_text({{"steps", steps}});
}

std::string sgf(const Request& request) {
  std::string text;
  const std::unique_ptr<RecordWriter> writer = othello::sgf_export().make_writer("").value();
  Losses unreported;
  request.read_body([&](const JsonValue& json) {
    for (const JsonValue& study : json.at("studies").items())
      or_refuse(writer->add(ruling_on(read_study(study)), text, unreported));
  });
  return to_text({{"text", text}});
}

std::string diagram(const Request& request) {
  othello::DiagramWishes wishes{std::max<std::size_t>(request.number_parameter("first"), 1),
                                request.number_parameter("last")};
  if (request.query.contains("caption")) wishes.caption = request.parameter("caption");
  wishes.is_black_and_white = request.number_parameter("plain") > 0;
  std::string text;
  request.read_body([&](const JsonValue& json) {
    text = or_refuse(diagram_of(ruling_on(read_study(json)), wishes));
  });
  return to_text({{"text", text}});
}

std::string solve(const Request& request) {
  const othello::Position position = line_of(request).end();
  if (othello::count(position.board.empty()) > most_drilled_empties)
    throw Refusal(bad_request, "a position to solve here has at most 20 empty squares");
  othello::Engine engine;
  Json json;
  write_json(find_solution(engine, position, {}, true, {}), json);
  return to_text(json);
}

std::string analysis(const Request& request) {
  othello::OthelloRecord record;
  request.read_body([&](const JsonValue& json) { record = read_study(json); });
  AnalysisJob job = analysis_job(request);
  job.finds_lines = request.query.contains("annotate");
  // Whoever has waited for the board to solve a position will wait for the graph to do so too.
  if (const std::size_t exact = request.number_parameter("exact");
      std::cmp_greater(exact, job.exact_empties)) {
    job.exact_empties = static_cast<int>(std::min<std::size_t>(exact, 64));
    *job.time += job.overtime;
  }
  const othello::Analysis found = or_refuse(analyse(record, job));
  Json json;
  write_json(found, json);
  if (job.finds_lines) json["study"] = study_of(annotated(record, found));
  return to_text(json);
}

std::string weigh(const Request& request) {
  constexpr std::size_t most_lines = 10;
  const std::vector<StudyLine> lines = lines_of(request);
  if (lines.size() > most_lines) throw Refusal(bad_request, "at most 10 lines are weighed at once");
  othello::Engine engine;
  Json flaws = Json::array();
  for (const StudyLine& line : lines) {
    const othello::Weighing found = weigh_closely(engine, line);
    flaws.push_back(found.is_sound() ? Json()
                                     : Json{{"better", name_of(found.better)},
                                            {"loss", rounded(found.loss, 10)}});
  }
  return to_text({{"flaws", flaws}});
}

std::string mistakes(const Request& request) {
  const othello::Inquiry inquiry{line_of(request), request.number_parameter("imposed")};
  return to_text({{"mistakes", packed(inquiry.answer(request.stop))}});
}

std::string report(const Request& request) {
  std::vector<othello::PlayersGame> games;
  request.read_body([&](const JsonValue& json) {
    for (const JsonValue& game : json.at("games").items()) {
      const StudyLine line = or_refuse(StudyLine::parse(game.at("line").text()));
      if (line.moves.empty()) game.reject("a game needs a move");
      games.push_back({{line, static_cast<std::size_t>(game.at("imposed").integer(0, 64))},
                       seats[game.at("seat").integer(1, 2) - 1],
                       game.at("year").integer(0, 9999),
                       game.at("title").text(),
                       or_refuse(unpack_mistakes(game.at("mistakes").text(), line))});
    }
  });
  Json json;
  write_json(othello::Report(games), json);
  return to_text(json);
}

}  // namespace board
}  // namespace ludex::service
