#include "service/study.h"

#include <nlohmann/json.hpp>

#include "games/othello/display/diagram.h"
#include "games/othello/display/scenes.h"
#include "games/othello/formats/formats.h"
#include "games/othello/rules/notation.h"
#include "games/othello/study/puzzles.h"
#include "games/othello/study/repertoire.h"
#include "games/othello/study/solution.h"
#include "store/jsonl.h"

namespace ludex::service {
namespace {

using othello::StudyLine;

constexpr std::size_t listed_games = 20;
constexpr int most_drilled_empties = 20;
constexpr std::size_t puzzles_at_once = 5;
constexpr std::chrono::seconds puzzle_time{5};

StudyLine line_of(const Request& request) {
  return or_refuse(StudyLine::parse(request.parameter("line")));
}

othello::ArchiveFilter filter_of(const Request& request, const othello::Archive& archive) {
  return or_refuse(archive.filter(
      {request.parameter("player"), request.parameter("colour"), request.parameter("years")}));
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
  if (const JsonValue* stated = json.find("stated")) record.header.stated = read_stated(*stated);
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

}  // namespace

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

std::string Study::line(const Request& request) {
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
    step["score"] = now.outcome().score;
    step["opening"] = openings[done];
  }
  return to_text({{"steps", steps}});
}

std::string Study::save(const Request& request) {
  std::string text;
  request.read_body([&](const JsonValue& json) {
    json.allow_keys({"as", "start", "lines", "players", "tags", "stated", "komi", "annotations"});
    const othello::OthelloRecord record = read_study(json);
    const othello::Position end = StudyLine{record.start, record.moves}.end();
    const othello::OthelloRuling game(record, end, 1);
    const std::size_t form = json.at("as").choice({"sgf", "numbered", "position"});
    Losses unreported;
    if (form == 0)
      or_refuse(othello::sgf_export().make_writer("").value()->add(game, text, unreported));
    if (form == 1) text = numbered_diagram(game);
    if (form == 2)
      text = position_diagram(end, record.moves.empty() ? othello::pass : record.moves.back());
  });
  return to_text({{"text", text}});
}

std::string Study::values(const Request& request) {
  const std::string board = request.parameter("board");
  const othello::Position position = line_of(request).end();
  Json json{{"moves", Json::array()}, {"line", ""}, {"done", true}};
  if (!request.query.contains("line") || position.board.is_over())
    return searches_.stop(board), to_text(json);
  const auto [moves, line, is_done] = searches_.deepen(request, board, position);
  for (const othello::Assessment& move : moves) {
    json["moves"].push_back({{"move", othello::name_of(move.move)},
                             {"value", rounded(move.discs(), 10)},
                             {"depth", move.depth},
                             {"exact", move.exact}});
  }
  json["line"] = othello::transcript_of(line);
  json["done"] = is_done;
  return to_text(json);
}

std::string Study::solve(const Request& request) {
  const othello::Position position = line_of(request).end();
  if (othello::count(position.board.empty()) > most_drilled_empties)
    throw Refusal(bad_request, "a position to solve here has at most 20 empty squares");
  othello::Engine engine;
  Json json;
  write_json(find_solution(engine, position, {}, true, {}), json);
  return to_text(json);
}

Study::SharedArchive Study::archive_for(const Request& request) {
  const std::vector<std::string> ids = request.parameters("upload");
  if (ids.empty()) return own_archive_;
  const FileSet set = uploads_.named_by(request);
  const std::scoped_lock lock(mutex_);
  for (const auto& [known, archive] : uploaded_archives_) {
    if (known == ids) return archive;
  }
  const auto archive = std::make_shared<Collection>();
  for (std::size_t index = 0; index < set.files().size(); ++index) {
    // Review is where faults are shown.
    Visitor adder(
        [&](const Origin& origin, const Ruling& ruling) {
          return std::ignore = archive->add(ruling, set.files()[index]->name, origin.number), true;
        },
        [&](const Diagnostic& /*error*/) { return ++archive->refused, true; });
    set.read(index, referee_, adder);
  }
  if (uploaded_archives_.size() == 2) uploaded_archives_.pop_back();
  return uploaded_archives_.emplace_front(ids, archive).second;
}

std::string Study::explore(const Request& request) {
  const SharedArchive archive = archive_for(request);
  const othello::ArchiveFilter filter = filter_of(request, *archive);
  Json json{{"archive", archive->games().size()}, {"refused", archive->refused}};
  if (filter.player) json["player"] = archive->name(*filter.player);
  write_json(othello::Exploration(*archive, line_of(request), filter,
                                  request.number_parameter("from"), listed_games),
             json);
  return to_text(json);
}

std::string Study::repertoire(const Request& request) {
  const SharedArchive archive = archive_for(request);
  const othello::ArchiveFilter filter = filter_of(request, *archive);
  if (!filter.player) throw Refusal(bad_request, "a repertoire is a player's; name one");
  othello::Engine engine;
  return to_text(
      {{"repertoire", to_json(find_repertoires(*archive, line_of(request), filter, engine))}});
}

std::string Study::puzzles(const Request& request) {
  const SharedArchive archive = archive_for(request);
  const std::size_t empties = request.number_parameter("empties");
  if (empties < othello::PuzzleJob::least_empties || empties > most_drilled_empties)
    throw Refusal(bad_request, "'empties' is from 4 to 20");
  std::stop_source enough;
  const othello::PuzzleJob job{static_cast<int>(empties), puzzles_at_once,
                               request.number_parameter("seed"), filter_of(request, *archive),
                               enough.get_token()};
  const auto start = std::chrono::steady_clock::now();
  const auto keep_time = [&](std::size_t found) {
    const auto time = found > 0 ? std::chrono::seconds(1) : puzzle_time;
    if (request.stop.stop_requested() || std::chrono::steady_clock::now() - start >= time)
      enough.request_stop();
  };
  othello::Engine engine;
  Json json{{"archive", archive->games().size()},
            {"refused", archive->refused},
            {"puzzles", Json::array()}};
  for (const othello::Puzzle& puzzle : find_puzzles(*archive, job, engine, keep_time))
    json["puzzles"].push_back(to_json(*archive, puzzle));
  return to_text(json);
}

}  // namespace ludex::service
