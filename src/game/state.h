#pragma once

#include <memory>
#include <span>
#include <vector>

#include "base/outcome.h"
#include "base/rng.h"
#include "text/diagnostic.h"

namespace ludex {

class Game;
class SeatView;

/// A move, as its game numbers them.
using Action = int;

/// 1 for a win, -1 for a loss, and 0 for a tie or an open game.
constexpr int return_of(const Outcome& outcome, Seat seat) { return outcome.half_points(seat) - 1; }

/// A position of any game, with the moves that led to it. A copy is a branch.
class State {
 public:
  /// What playing a move has shown.
  struct Disclosure {
    bool teaches;    ///< Its maker has learned a secret by it.
    bool is_hidden;  ///< The other seat has not seen all the moves so far.
  };

  /// One game's own state. GameOf supplies it.
  class Model {
   public:
    virtual ~Model() = default;

    [[nodiscard]] virtual std::unique_ptr<Model> copy() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Model> restarted() const = 0;
    [[nodiscard]] virtual std::unique_ptr<Model> resampled(Seat seat, Rng rng) const = 0;
    [[nodiscard]] virtual std::optional<Seat> to_move() const = 0;
    /// Fills the list anew. The game must not be over.
    virtual void list_actions(std::vector<Action>& list) const = 0;
    [[nodiscard]] virtual bool must_pass() const = 0;
    virtual Disclosure play(Action action) = 0;
    [[nodiscard]] virtual Outcome outcome() const = 0;
    /// The outcome's score without the moves that are still hidden.
    [[nodiscard]] virtual PerSeat<std::int64_t> shown_score() const = 0;
    /// Whether the positions are equal, secrets included. The other must have the same rules.
    [[nodiscard]] virtual bool is_like(const Model& other) const = 0;
  };

  State(std::shared_ptr<const Game> game, std::unique_ptr<Model> model)
      : game_(std::move(game)), model_(std::move(model)) {}
  State(const State& other);
  State(State&&) = default;
  State& operator=(const State& other) { return *this = State(other); }
  State& operator=(State&&) = default;

  [[nodiscard]] const Game& game() const { return *game_; }
  [[nodiscard]] const std::shared_ptr<const Game>& shared_game() const { return game_; }
  [[nodiscard]] const Model& model() const { return *model_; }

  /// None when the game is over.
  [[nodiscard]] std::optional<Seat> to_move() const { return model_->to_move(); }
  [[nodiscard]] std::vector<Action> actions() const;
  /// Whether the only action is one that there is no point in asking for.
  [[nodiscard]] bool must_pass() const { return model_->must_pass(); }
  [[nodiscard]] Outcome outcome() const { return model_->outcome(); }
  /// The action must be legal.
  void play(Action action);

  [[nodiscard]] std::span<const Action> history() const { return history_; }
  /// The start of the history that both seats have seen.
  [[nodiscard]] std::span<const Action> shown() const { return history().first(shown_); }
  /// How many of the moves stand for good, since someone has learned a secret by the last of them.
  [[nodiscard]] std::size_t settled() const { return settled_; }
  /// The state after the first moves of the history.
  [[nodiscard]] State at(std::size_t moves) const;

  [[nodiscard]] SeatView view(Seat seat) const;
  /// A new start, with all that the seat cannot see drawn anew.
  [[nodiscard]] State resampled(Seat seat, Rng rng) const {
    return {game_, model_->resampled(seat, rng)};
  }

 private:
  std::shared_ptr<const Game> game_;
  std::unique_ptr<Model> model_;
  std::vector<Action> history_;
  std::size_t shown_ = 0;
  std::size_t settled_ = 0;
};

/// A state for the eyes of one seat. Only GameOf can open it, and passes on what that seat may see.
/// The state must outlive it.
class SeatView {
 public:
  SeatView(const State& state, Seat seat) : state_(state), seat_(seat) {}

 private:
  template <class>
  friend class GameOf;

  const State& state_;
  Seat seat_;
};

inline SeatView State::view(Seat seat) const { return {*this, seat}; }

}  // namespace ludex
