#include "games/othello/scenes.h"

#include <nlohmann/json.hpp>

#include "games/othello/formats/writing.h"
#include "games/othello/notation.h"
#include "games/othello/play.h"

namespace ludex::othello {

void write_scene(const Position& before, std::optional<Square> move, Json& scene) {
  Position now = before;
  if (move) OthelloRules::play(now, *move);
  scene["cells"] = cells_of(now);
  scene["discs"] = now.disc_counts();
  scene["last"] =
      move ? Json{{"seat", seat_number(before.mover)}, {"move", OthelloRules::name(*move)}}
           : Json();
  scene["flipped"] = names_of(now.board.other & before.board.other & (move ? ~Bitboard{0} : 0));
}

void OthelloRuling::write_scenes(Json& scenes) const {
  Position position = record_.start;
  write_scene(position, std::nullopt, scenes.emplace_back());
  for_each_ply(record_, [&](Seat /*seat*/, std::optional<Square> square) {
    write_scene(position, square.value_or(pass), scenes.emplace_back());
    OthelloRules::play(position, square.value_or(pass));
  });
}

void write_choices(Json& choices) {
  char letter = 'a';
  for (const Position& start : contest_starts)
    choices["starts"].push_back({{"name", std::string(1, letter++)}, {"cells", cells_of(start)}});
}

}  // namespace ludex::othello
