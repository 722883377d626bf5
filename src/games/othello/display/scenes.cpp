#include "games/othello/display/scenes.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "games/othello/record/ruling.h"
#include "games/othello/rules/notation.h"
#include "text/fields.h"

namespace ludex::othello {
namespace {

std::optional<Square> last_move(const Sight<OthelloRules>& sight) {
  return sight.moves.empty() ? std::nullopt
                             : std::optional(static_cast<Square>(sight.moves.back()));
}

/// Those that one move has turned over.
Bitboard flipped_between(const Position& before, const Position& after) {
  return after.board.other & before.board.other;
}

}  // namespace

void write_scene(const Position& before, std::optional<Square> move, Json& scene) {
  Position now = before;
  if (move) OthelloRules::play(now, *move);
  scene["cells"] = cells_of(now);
  scene["discs"] = now.disc_counts();
  scene["last"] =
      move ? Json{{"seat", seat_number(before.mover)}, {"move", OthelloRules::name(*move)}}
           : Json();
  scene["flipped"] = names_of(move ? flipped_between(before, now) : 0);
}

std::string draw(const Sight<OthelloRules>& sight, bool colour) {
  const Position& position = sight.now;
  const Square last = last_move(sight).value_or(pass);
  std::string board = draw(position, last == pass ? 0 : bit(last), 0,
                           position.mover == sight.seat ? position.board.moves() : 0);
  if (colour) {
    for (const auto& [mark, code] : {std::pair{"X", "1;34"}, {"O", "1;33"}, {"*", "32"}})
      board = replace_all(board, mark, fmt::format("\x1b[{}m{}\x1b[0m", code, mark));
  }
  return fmt::format("{}Black (X) {}, White (O) {}. You are {}.\n", board,
                     count(position.discs(black)), count(position.discs(white)),
                     colour_of(sight.seat));
}

void write_scene(const Sight<OthelloRules>& sight, Json& scene) {
  write_scene(sight.before, last_move(sight), scene);
}

void OthelloRuling::write_scenes(Json& scenes) const {
  Position position = record_.start;
  write_scene(position, std::nullopt, scenes.emplace_back());
  for_each_ply(record_, [&](Seat /*seat*/, std::optional<Square> square) {
    write_scene(position, square.value_or(pass), scenes.emplace_back());
    OthelloRules::play(position, square.value_or(pass));
  });
}

Json narrated_events(const Sight<OthelloRules>& sight) {
  Json events = Json::array();
  const std::optional<Square> move = last_move(sight);
  if (!move) return events;
  Json& event = events.emplace_back(
      Json{{"type", move == pass ? "pass" : "place"}, {"seat", sight.before.mover}});
  if (move != pass) {
    event["square"] = name_of(*move);
    event["flipped"] = names_of(flipped_between(sight.before, sight.now));
  }
  return events;
}

Json narrated_scene(const Position& position) {
  Json scene;
  for (const Seat seat : seats) scene["discs"].push_back(names_of(position.discs(seat)));
  return scene;
}

void write_choices(Json& choices) {
  char letter = 'a';
  for (const Position& start : contest_starts)
    choices["starts"].push_back({{"name", std::string(1, letter++)}, {"cells", cells_of(start)}});
}

}  // namespace ludex::othello
