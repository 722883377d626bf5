#pragma once

#include <fmt/core.h>

#include "game/rules.h"
#include "text/keyed_text.h"

namespace ludex::test {

/// The least game with a deal and a secret. Each seat is dealt a card from 1 to 9. The first stakes
/// it, and the higher card wins, or else splits the pot.
struct HighCard {
  static constexpr std::string_view game_name = "high-card";

  enum Move { split, stake };
  using MoveList = std::array<Move, 2>;
  using Setup = PerSeat<int>;
  struct State {
    Setup cards;
    std::optional<Move> choice;
  };
  struct View {
    Seat seat;
    int card;
  };

  static int draw_card(Rng& rng) { return 1 + static_cast<int>(rng.below(9)); }
  static Setup deal(Rng& rng) { return {draw_card(rng), draw_card(rng)}; }
  static State start(const Setup& cards) { return {cards}; }
  static std::optional<Seat> to_move(const State& state) {
    return state.choice ? std::nullopt : std::optional(first_seat);
  }
  static MoveList moves(const State& /*state*/) { return {split, stake}; }
  static std::string name(Move move) { return move == stake ? "stake" : "split"; }
  static void play(State& state, Move move) { state.choice = move; }
  static Outcome outcome(const State& state) {
    if (state.choice != stake) return Outcome().if_finished(state.choice.has_value());
    return {{state.cards[first_seat], state.cards[second_seat]}, leader(state.cards)};
  }

  static View view(const State& state, Seat seat) { return {seat, state.cards[seat]}; }
  static State sample(const View& view, Rng& rng) { return {{view.card, draw_card(rng)}}; }
  static bool teaches(Move /*move*/) { return true; }
  static bool hides_moves(const State& /*state*/) { return false; }
  static std::string write_view(const View& view) { return fmt::format("card={}", view.card); }
  static Result<View> read_view(std::string_view text) {
    KeyedText fields(text);
    return fields.result(View{first_seat, fields.number("card", 1, 9)});
  }
};

}  // namespace ludex::test
