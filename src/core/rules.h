#pragma once

#include <concepts>
#include <optional>
#include <string>
#include <string_view>

#include "core/diagnostic.h"
#include "core/outcome.h"
#include "core/rng.h"

namespace ludex {

/// A game as an immutable object that holds its settings. States are small values, and listing or
/// playing moves allocates nothing. Simultaneous play is moves in turn that the other seat's view
/// hides.
template <class R>
concept Rules =
    std::equality_comparable<typename R::View> &&
    requires(const R rules, const typename R::Setup setup, const typename R::State state,
             typename R::State next, const typename R::View view, typename R::Move move, Seat seat,
             Rng rng, std::string_view text) {
      { rules.deal(rng) } -> std::same_as<typename R::Setup>;  // All chance is here.
      { rules.start(setup) } -> std::same_as<typename R::State>;
      {
        rules.to_move(state)
      } -> std::same_as<std::optional<Seat>>;  // It may repeat; none when over.
      { rules.moves(state) } -> std::same_as<typename R::MoveList>;
      {
        rules.parse_move(state, text)
      } -> std::same_as<Result<typename R::Move>>;  // Or why it is illegal.
      { rules.name(move) } -> std::same_as<std::string>;
      rules.play(next, move);
      { rules.outcome(state) } -> std::same_as<Outcome>;
      { rules.view(state, seat) } -> std::same_as<typename R::View>;
      { rules.write_view(view) } -> std::same_as<std::string>;  // That of the seat to move.
      { rules.read_view(text) } -> std::same_as<Result<typename R::View>>;
      {
        rules.sample(view, rng)
      } -> std::same_as<typename R::State>;  // Fills in what is hidden from the seat to move.
    };

/// Plays uniformly random moves to the end.
template <Rules R>
Outcome play_out(const R& rules, typename R::State state, Rng& rng) {
  while (rules.to_move(state)) rules.play(state, rng.pick(rules.moves(state)));
  return rules.outcome(state);
}

}  // namespace ludex
