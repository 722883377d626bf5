#pragma once

#include "base/fixed_list.h"
#include "game/rules.h"
#include "games/othello/rules/rules.h"

namespace ludex::othello {

/// A forced pass is a move.
class OthelloRules : public NothingHidden<Position> {
 public:
  using Setup = Position;
  using Move = Square;
  using MoveList = FixedList<Square, 64>;

  explicit OthelloRules(const Position& start) : start_(start) {}

  Setup deal(Rng& /*rng*/) const { return start_; }
  static State start(const Setup& setup) { return setup; }
  static std::optional<Seat> to_move(const State& state) {
    return state.board.is_over() ? std::nullopt : std::optional(state.mover);
  }

  static MoveList moves(const State& state) {
    MoveList list;
    for (Bitboard squares = state.board.moves(); squares != 0;) list.push_back(take_first(squares));
    if (list.empty()) list.push_back(pass);
    return list;
  }

  static Result<Move> parse_move(const State& state, std::string_view text);
  static std::string name(Move move);
  static void play(State& state, Move move) {
    state = move == pass ? state.after_pass() : state.after(move);
  }
  static Outcome outcome(const State& state) { return state.outcome(); }
  static bool must_pass(const State& state) { return state.must_pass(); }
  static std::string write_view(const View& view);
  static Result<View> read_view(std::string_view text);

 private:
  Position start_;
};

}  // namespace ludex::othello
