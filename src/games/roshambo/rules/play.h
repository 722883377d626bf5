#pragma once

#include "game/rules.h"
#include "games/roshambo/rules/languages.h"

namespace ludex::roshambo {

inline constexpr int most_played_rounds = 100'000;
inline constexpr int most_recalled_rounds = 32;

/// A throw as a move. The actions are in the usual order: rock, paper, scissors.
struct Thrown {
  constexpr Thrown(Throw thrown) : shape(thrown) {}
  constexpr explicit Thrown(Action action) : shape(throws[(3 - action) % 3]) {}
  constexpr explicit operator Action() const { return (3 - shape) % 3; }

  Throw shape;
};

/// The latest rounds, as far as they are known.
class Recollection {
 public:
  bool operator==(const Recollection&) const = default;

  void add(Round round) {
    for (const Seat seat : seats) throws_[seat] = throws_[seat] << 2 | (round[seat] + 1);
  }

  /// The last round is 0 rounds ago.
  [[nodiscard]] std::optional<Round> round(int ago) const {
    const auto code = [&](Seat seat) { return throws_[seat] >> 2 * ago & 3; };
    if (code(first_seat) == 0) return std::nullopt;
    return Round{throws[code(first_seat) - 1], throws[code(second_seat) - 1]};
  }

 private:
  PerSeat<std::uint64_t> throws_{};  // two bits each, and 0 for none
};

/// The first seat throws, then the second, who is not shown that throw.
class RoshamboRules {
 public:
  struct Setup {};
  struct State {
    Score score;
    Recollection past;
    std::optional<Throw> hidden;

    bool operator==(const State&) const = default;

    /// A round must have been played.
    [[nodiscard]] Round last() const { return *past.round(0); }
  };
  /// To the second seat, a hidden throw is always rock.
  struct View {
    State known;
    Seat seat;

    bool operator==(const View&) const = default;
  };
  using Move = Thrown;
  using MoveList = std::array<Thrown, 3>;

  /// An observation holds `history` rounds.
  RoshamboRules(Languages languages, int rounds, int history = 1)
      : languages_(std::move(languages)), rounds_(rounds), history_(history) {}

  [[nodiscard]] const Languages& languages() const { return languages_; }
  [[nodiscard]] int rounds() const { return rounds_; }
  [[nodiscard]] int history() const { return history_; }

  static Setup deal(Rng& /*rng*/) { return {}; }
  static State start(Setup /*setup*/) { return {}; }
  [[nodiscard]] std::optional<Seat> to_move(const State& state) const {
    if (state.score.rounds == rounds_) return std::nullopt;
    return state.hidden ? second_seat : first_seat;
  }
  static MoveList moves(const State& /*state*/) { return {rock, scissors, paper}; }
  [[nodiscard]] Result<Thrown> parse_move(const State& state, std::string_view text) const;
  static std::string name(Thrown move) { return std::string(name_of(move.shape)); }

  static void play(State& state, Thrown move) {
    if (!state.hidden) {
      state.hidden = move.shape;
      return;
    }
    const Round round{*state.hidden, move.shape};
    state.score.add(round);
    state.past.add(round);
    state.hidden.reset();
  }

  [[nodiscard]] Outcome outcome(const State& state) const {
    return state.score.outcome().if_finished(!to_move(state));
  }
  static View view(State state, Seat seat) {
    if (seat == second_seat && state.hidden) state.hidden = rock;
    return {state, seat};
  }
  static bool teaches(Thrown /*move*/) { return true; }
  static bool hides_moves(const State& state) { return state.hidden.has_value(); }
  static std::string write_view(const View& view);
  [[nodiscard]] Result<View> read_view(std::string_view text) const;
  /// A view's text has only the last round, but the seat has seen those before it.
  static void recall(View& view, const State& earlier) {
    if (earlier.score.rounds + 1 != view.known.score.rounds) return;
    const Round last = view.known.last();
    view.known.past = earlier.past;
    view.known.past.add(last);
  }
  static State sample(const View& view, Rng& rng) {
    State state = view.known;
    if (view.seat == second_seat && state.hidden) state.hidden = rng.pick(throws);
    return state;
  }

 private:
  Languages languages_;
  int rounds_;
  int history_;
};

/// The whole rounds in a history.
std::vector<Round> rounds_of(std::span<const Action> moves);

}  // namespace ludex::roshambo
