#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "game/state.h"

namespace ludex {

/// A game as an immutable object that holds its settings. States are small values, and listing or
/// playing moves allocates nothing. Simultaneous play is moves in turn that the other seat's view
/// hides. docs/adding-a-game.md lists the members that rules may have besides.
template <class R>
concept Rules = requires(const R rules, const typename R::Setup setup, typename R::State state,
                         const typename R::View view, typename R::Move move, Seat seat, Rng rng) {
  // All chance is in the deal.
  { rules.deal(rng) } -> std::same_as<typename R::Setup>;
  { rules.start(setup) } -> std::same_as<typename R::State>;
  // A seat may move twice running. None moves when the game is over.
  { rules.to_move(state) } -> std::same_as<std::optional<Seat>>;
  { rules.moves(state) } -> std::same_as<typename R::MoveList>;
  { rules.name(move) } -> std::same_as<std::string>;
  rules.play(state, move);
  { rules.outcome(state) } -> std::same_as<Outcome>;

  { rules.view(state, seat) } -> std::same_as<typename R::View>;
  // Fills in what is hidden from the seat.
  { rules.sample(view, rng) } -> std::same_as<typename R::State>;
  // Whether a move shows its maker a secret, and so cannot be taken back.
  { rules.teaches(move) } -> std::same_as<bool>;
  // Whether moves have been made that the other seat has not seen yet.
  { rules.hides_moves(state) } -> std::same_as<bool>;
};

/// The part of the rules that is the same for all games in which everyone sees everything.
template <class OwnState>
struct NothingHidden {
  using State = OwnState;
  using View = State;
  struct Setup {};

  static Setup deal(Rng& /*rng*/) { return {}; }
  static State start(Setup /*setup*/) { return {}; }
  static View view(const State& state, Seat /*seat*/) { return state; }
  static State sample(const View& view, Rng& /*rng*/) { return view; }
  static bool teaches(const auto& /*move*/) { return false; }
  static bool hides_moves(const State& /*state*/) { return false; }
};

/// All that a drawing or a scene may show.
template <Rules R>
struct Sight {
  Seat seat;
  typename R::View now;
  typename R::View before;        ///< The last move, if there is one.
  std::span<const Action> moves;  ///< Those that both seats have seen. A Move converts to and fro.
  bool is_over;
};

/// Plays uniformly random moves to the end.
template <Rules R>
Outcome play_out(const R& rules, typename R::State state, Rng& rng) {
  while (rules.to_move(state)) rules.play(state, rng.pick(rules.moves(state)));
  return rules.outcome(state);
}

}  // namespace ludex
