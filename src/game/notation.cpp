#include "game/notation.h"

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {

std::vector<std::string> legal_moves(const State& state) {
  std::vector<std::string> names;
  for (const Action action : state.actions()) names.push_back(state.game().name(action));
  return names;
}

Result<std::string> play_move(State& state, std::string_view move) {
  if (!state.to_move()) return fail("the game is over");
  return state.game().parse(state, move).map([&](Action action) {
    state.play(action);
    return state.game().name(action);
  });
}

std::string position_of(const State& state) {
  return state.game().position(state.view(*state.to_move()));
}

Result<State> read_position(const State& start, std::string_view text, Rng rng,
                            const State* earlier) {
  const std::string_view kind = take_word(text);
  if (kind != "fen" && kind != "startpos")
    return fail(unknown("position", kind, {"startpos", "fen"}));
  const std::size_t moves_at = std::min(text.find(" moves"), text.size());
  Result<State> state =
      kind == "fen" ? start.game().start_from(text.substr(0, moves_at), rng, earlier) : start;
  text.remove_prefix(moves_at);
  take_word(text);
  for (std::string_view move; state && !(move = take_word(text)).empty();) {
    if (const auto played = play_move(*state, move); !played) return Failure(played.error());
  }
  return state;
}

std::string moves_suffix(const Game& game, std::span<const Action> moves) {
  std::string text = moves.empty() ? "" : " moves";
  for (const Action move : moves) (text += ' ') += game.name(move);
  return text;
}

}  // namespace ludex
