#pragma once

#include "core/fixed_list.h"
#include "core/match.h"
#include "games/othello/rules.h"

namespace ludex::othello {

/// Nothing is hidden and nothing is dealt. A forced pass is a move.
class OthelloRules {
 public:
  using Setup = Position;
  using State = Position;
  using View = Position;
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
  static View view(const State& state, Seat /*seat*/) { return state; }
  static std::string write_view(const View& view);
  static Result<View> read_view(std::string_view text);
  static State sample(const View& view, Rng& /*rng*/) { return view; }

 private:
  Position start_;
};

std::unique_ptr<Match> start_match(const OthelloRules& rules, Rng rng);

}  // namespace ludex::othello
