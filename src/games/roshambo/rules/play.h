#pragma once

#include "game/rules.h"
#include "games/roshambo/rules/languages.h"

namespace ludex::roshambo {

inline constexpr int most_played_rounds = 100'000;

/// The first seat throws, then the second, who is not shown that throw.
class RoshamboRules {
 public:
  struct Setup {};
  struct State {
    Score score;
    Round last{};  ///< Once a round has been played.
    std::optional<Throw> hidden;

    bool operator==(const State&) const = default;
  };
  struct View {
    State known;
    Seat seat;

    bool operator==(const View&) const = default;
  };
  using Move = Throw;
  using MoveList = std::array<Throw, 3>;

  RoshamboRules(Languages languages, int rounds)
      : languages_(std::move(languages)), rounds_(rounds) {}

  [[nodiscard]] const Languages& languages() const { return languages_; }
  [[nodiscard]] int rounds() const { return rounds_; }

  static Setup deal(Rng& /*rng*/) { return {}; }
  static State start(Setup /*setup*/) { return {}; }
  [[nodiscard]] std::optional<Seat> to_move(const State& state) const {
    if (state.score.rounds == rounds_) return std::nullopt;
    return state.hidden ? second_seat : first_seat;
  }
  static MoveList moves(const State& /*state*/) { return throws; }
  [[nodiscard]] Result<Throw> parse_move(const State& state, std::string_view text) const;
  static std::string name(Throw shape) { return std::string(name_of(shape)); }

  static void play(State& state, Throw shape) {
    if (!state.hidden) {
      state.hidden = shape;
      return;
    }
    state.last = {*state.hidden, shape};
    state.score.add(state.last);
    state.hidden.reset();
  }

  [[nodiscard]] Outcome outcome(const State& state) const {
    return state.score.outcome().if_finished(!to_move(state));
  }
  static View view(const State& state, Seat seat) { return {{state.score, state.last}, seat}; }
  static bool teaches(Throw /*shape*/) { return true; }
  static bool hides_moves(const State& state) { return state.hidden.has_value(); }
  static std::string write_view(const View& view);
  [[nodiscard]] Result<View> read_view(std::string_view text) const;
  static State sample(const View& view, Rng& rng) {
    State state = view.known;
    if (view.seat == second_seat) state.hidden = rng.pick(throws);
    return state;
  }

 private:
  Languages languages_;
  int rounds_;
};

/// The whole rounds in a history.
std::vector<Round> rounds_of(std::span<const Action> moves);

}  // namespace ludex::roshambo
