#include "service/study.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/rules/notation.h"
#include "games/othello/study/analysis.h"
#include "games/othello/study/puzzles.h"
#include "games/othello/study/report.h"
#include "games/othello/study/scouting.h"
#include "service/board.h"
#include "service/review.h"

namespace ludex::service {
namespace {

constexpr std::size_t listed_games = 20;
constexpr std::size_t listed_gaps = 20;
constexpr std::size_t most_studies = 20'000;
constexpr std::size_t puzzles_at_once = 5;
constexpr std::chrono::seconds puzzle_time{5};

othello::ArchiveFilter filter_of(const Request& request, const othello::Archive& archive) {
  return or_refuse(archive.filter(
      {request.parameter("player"), request.parameter("colour"), request.parameter("years")}));
}

othello::ArchiveFilter players_filter_of(const Request& request, const othello::Archive& archive) {
  const othello::ArchiveFilter filter = filter_of(request, archive);
  if (!filter.player) throw Refusal(bad_request, "name a player");
  return filter;
}

}  // namespace

std::string Study::studies(const Request& request) {
  const FileSet set = uploads_.given_with(request);
  Json json{{"studies", Json::array()}, {"faults", Json::array()}};
  for (std::size_t index = 0; index < set.files().size(); ++index) {
    const auto note = [&](const Diagnostic& fault) {
      const std::string line = fault.line > 0 ? fmt::format(", line {}", fault.line) : "";
      json["faults"].push_back(
          fmt::format("{}{}: {}", set.files()[index]->name, line, message_of(fault)));
      return json["faults"].size() < most_studies;
    };
    Visitor taker(
        [&](const Origin& origin, const Ruling& ruling) {
          const auto* game = ruling_as<othello::OthelloRuling>(ruling);
          if (game == nullptr || game->record().anti)
            return note(
                {.message = "this is no game of Othello by the usual rules", .line = origin.line});
          if (json["studies"].size() == most_studies)
            throw Refusal(too_large,
                          "that is more than 20,000 games, the most to add at once; the explorer "
                          "takes any number");
          return json["studies"].push_back(study_of(game->record())), true;
        },
        note);
    set.read(index, referee_, taker);
  }
  return to_text(json);
}

std::string Study::values(const Request& request) {
  const std::string board = request.parameter("board");
  const othello::Position position = line_of(request).end();
  Json json{{"moves", Json::array()}, {"line", ""}, {"done", true}};
  if (!request.query.contains("line") || position.board.is_over())
    return searches_.stop(board), to_text(json);
  const auto [moves, line, is_done] = searches_.deepen(request, board, position);
  for (const othello::Assessment& move : moves) {
    const othello::JudgedMove judged{position.mover, move, moves.front()};
    json["moves"].push_back({{"move", othello::name_of(move.move)},
                             {"loss", rounded(othello::in_discs(judged.loss()), 10)},
                             {"value", rounded(move.discs(), 10)},
                             {"depth", move.depth},
                             {"exact", move.exact}});
  }
  json["line"] = othello::transcript_of(line);
  json["done"] = is_done;
  return to_text(json);
}

Study::SharedArchive Study::archive_for(const Request& request) {
  std::shared_ptr<Collection> library;
  request.read_body([&](const JsonValue& json) {
    const JsonValue* studies = json.find("studies");
    if (studies == nullptr) return;
    library = std::make_shared<Collection>();
    for (const JsonValue& study : studies->items()) {
      or_refuse(library->add(ruling_on(read_study(study)), "", 0));
    }
  });
  if (library) return library;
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
  for (Json& move : json["moves"])
    move["is_common"] = othello::is_common(move["games"], json["games"]);
  return to_text(json);
}

std::string Study::players(const Request& request) {
  const SharedArchive archive = archive_for(request);
  return to_text({{"archive", archive->games().size()},
                  {"refused", archive->refused},
                  {"players", archive->players_named(request.parameter("player"))}});
}

std::string Study::games(const Request& request) {
  const SharedArchive archive = archive_for(request);
  const othello::ArchiveFilter filter = players_filter_of(request, *archive);
  Json games = Json::array();
  for (const auto& [inquiry, seat, year, title, mistakes] : games_of_player(*archive, filter)) {
    const auto& [start, moves] = inquiry.line;
    games.push_back({{"key", inquiry.key()},
                     {"line", (start == othello::standard_start ? "" : text_of(start) + ' ') +
                                  othello::transcript_of(moves)},
                     {"imposed", inquiry.imposed_moves},
                     {"seat", seat_number(seat)},
                     {"year", year},
                     {"title", title}});
  }
  return to_text({{"player", archive->name(filter.player.value_or(0))}, {"games", games}});
}

std::string Study::gaps(const Request& request) {
  const SharedArchive archive = archive_for(request);
  Json json{
      {"archive", archive->games().size()}, {"refused", archive->refused}, {"gaps", Json::array()}};
  for (const othello::Habit& reply : unanswered_replies(*archive, lines_of(request))) {
    if (json["gaps"].size() == listed_gaps) break;
    json["gaps"]
        .emplace_back(to_json(reply))
        .update({{"start", text_of(reply.line.start)}, {"share", rounded(reply.share, 1000)}});
  }
  return to_text(json);
}

std::string Study::scout(const Request& request) {
  const SharedArchive archive = archive_for(request);
  const auto find = request.query.contains("prepare") ? othello::prepare : othello::scout;
  othello::Engine engine;
  return to_text({{"repertoire", to_json(find(*archive, line_of(request),
                                              players_filter_of(request, *archive), engine))}});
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
