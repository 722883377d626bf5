#include "games/othello/study/explorer.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/rules/notation.h"
#include "text/grid.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::othello {
namespace {

/// The name of the position after the move, if it has one of its own.
std::string_view opening_after(const Position& position, Square move) {
  return StudyLine{position.after(move)}.openings().front();
}

Json name_or_null(std::string_view name) { return name.empty() ? Json() : Json(name); }

}  // namespace

Results::Results(const Archive::Games& all, Seat seat) : games(all.size()) {
  for (const ArchivedGame* game : all) {
    if (game->winner) ++(game->winner == seat ? wins : losses);
    if (game->has_result && !game->winner) ++draws;
    last_year = std::max<int>(last_year, game->year);
  }
}

std::optional<double> Results::percent() const {
  const std::size_t decided = wins + draws + losses;
  if (decided == 0) return std::nullopt;
  return 50.0 * static_cast<double>(2 * wins + draws) / static_cast<double>(decided);
}

std::string percent_text(const Results& results) {
  return results.percent() ? fmt::format("{:.0f}%", *results.percent()) : "-";
}

Exploration::Exploration(const Archive& source, const StudyLine& line, const ArchiveFilter& filter,
                         std::size_t from, std::size_t most)
    : archive(source),
      position(line.end()),
      opening(line.openings().back()),
      branches(source.branches(position, filter)) {
  for (const Archive::Branch& branch : branches) games += branch.games.size();
  std::vector<std::pair<int, const ArchivedGame*>> all;
  all.reserve(games);
  for (const Archive::Branch& branch : branches) {
    for (const ArchivedGame* game : branch.games) all.emplace_back(-game->year, game);
  }
  const auto end = all.begin() + std::min(from + most, games);
  std::ranges::nth_element(all, end);
  std::sort(all.begin(), end);
  for (auto entry = all.begin() + std::min(from, games); entry != end; ++entry)
    listed.push_back(entry->second);
  std::erase_if(branches, [](const Archive::Branch& branch) { return branch.move == pass; });
}

std::string describe(const Archive& archive, const ArchivedGame& game) {
  std::string text = fmt::format(
      "{} {} {}", archive.name(game.players[black]),
      game.has_result ? fmt::format("{}-{}", game.score[black], game.score[white]) : "vs",
      archive.name(game.players[white]));
  if (!archive.name(game.event).empty()) text += ", " + archive.name(game.event);
  if (game.year != 0) text += fmt::format(", {}", game.year);
  return printable(game.is_variation ? "A variation of " + text : text);
}

std::string to_text(const Exploration& exploration) {
  const auto& [archive, position, opening, branches, games, listed] = exploration;
  std::string text = draw(position, 0, 0, position.board.moves());
  text +=
      fmt::format("{}{}{}. {}.\n", opening, opening.empty() ? "" : ": ", counted(games, "game"),
                  position.board.is_over() ? "The game is over"
                                           : fmt::format("{} to move", colour_of(position.mover)));
  std::vector<GridRow> rows{{"Move", "Games", "Wins", "Draws", "Losses", "Score"}};
  for (const Archive::Branch& branch : branches) {
    const Results results(branch.games, position.mover);
    rows.push_back({name_of(branch.move), std::to_string(results.games),
                    std::to_string(results.wins), std::to_string(results.draws),
                    std::to_string(results.losses), percent_text(results),
                    std::string(opening_after(position, branch.move))});
  }
  if (!branches.empty()) append_grid(text += '\n', rows, "lrrrrrl");
  rows.clear();
  for (const ArchivedGame* game : listed)
    rows.push_back({fmt::format("{} #{}", printable(archive.name(game->file)), game->number),
                    describe(archive, *game)});
  if (!listed.empty()) append_grid(text += '\n', rows, "ll");
  return text;
}

void write_json(const Results& results, Json& json) {
  json["games"] = results.games;
  json["wins"] = results.wins;
  json["draws"] = results.draws;
  json["losses"] = results.losses;
}

void write_json(const Archive& archive, const ArchivedGame& game, Json& json) {
  json["file"] = archive.name(game.file);
  json["number"] = game.number;
  json["players"] =
      Json::array({archive.name(game.players[black]), archive.name(game.players[white])});
  json["score"] = game.has_result ? Json(game.score) : Json();
  json["event"] = archive.name(game.event);
  json["year"] = game.year != 0 ? Json(game.year) : Json();
  if (game.is_variation) json["is_variation"] = true;
}

void write_json(const Exploration& exploration, Json& json) {
  const auto& [archive, position, opening, branches, games, listed] = exploration;
  json["games"] = games;
  json["opening"] = name_or_null(opening);
  json["to_move"] = position.board.is_over() ? Json() : Json(seat_number(position.mover));
  json["moves"] = Json::array();
  for (const Archive::Branch& branch : branches) {
    Json& move = json["moves"].emplace_back(Json{{"move", name_of(branch.move)}});
    write_json(Results(branch.games, position.mover), move);
    move["opening"] = name_or_null(opening_after(position, branch.move));
  }
  json["list"] = Json::array();
  for (const ArchivedGame* game : listed) {
    Json& entry = json["list"].emplace_back();
    write_json(archive, *game, entry);
    entry["start"] = text_of(game->line.start);
    entry["transcript"] = transcript_of(turned_to(*game, position).moves);
    entry["at"] = moves_before(*game, position);
  }
}

}  // namespace ludex::othello
