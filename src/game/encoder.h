#pragma once

#include <numeric>

#include "game/state.h"

// A game as arrays of numbers, for programs that learn. docs/training.md gives each game's layout.
namespace ludex {

struct Encoding {
  /// It changes when a seed would deal differently, or an action or a cell mean something else.
  int version;
  int actions;                     ///< Each is a number from 0 and below this.
  std::vector<std::size_t> shape;  ///< Of an observation.
  bool is_boolean = false;         ///< Otherwise its cells are floats.

  bool operator==(const Encoding&) const = default;

  [[nodiscard]] std::size_t cells() const {
    return std::reduce(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
  }
  [[nodiscard]] std::size_t bytes() const {
    return cells() * (is_boolean ? sizeof(bool) : sizeof(float));
  }
};

/// Where a batch writes. Each array has a row for each game.
struct BatchArrays {
  void* observation;  ///< The mover's.
  bool* legal_action_mask;
  std::int32_t* current_player;
  PerSeat<float>* rewards;
  bool* terminated;

  void write_progress(std::size_t game, Seat mover, const std::optional<Outcome>& end) const {
    current_player[game] = mover;
    terminated[game] = end.has_value();
    for (const Seat seat : seats)
      rewards[game][seat] = end ? static_cast<float>(return_of(*end, seat)) : 0;
  }
};

/// The positions of a batch, which are played as fast as their rules allow.
class Stepper {
 public:
  /// Threads may share the games in runs that begin at a multiple of this.
  static constexpr std::size_t block = 64;

  virtual ~Stepper() = default;

  /// The state must be of the same rules, and not over.
  virtual void place(std::size_t game, const State& state) = 0;
  /// Writes a game as it stands, with the end of the one before it if that is to be reported.
  virtual void show(std::size_t game, const std::optional<Outcome>& end,
                    const BatchArrays& arrays) = 0;
  /// Of games that have been shown or played: the first in which the action is not legal.
  [[nodiscard]] virtual std::optional<std::size_t> find_illegal(
      std::span<const Action> actions) const = 0;
  /// Plays and shows the games from `first` and before `last`. One that ends starts again at once
  /// with its next deal.
  virtual void play(std::size_t first, std::size_t last, std::span<const Action> actions,
                    std::span<const Rng> next_deals, const BatchArrays& arrays) = 0;
};

class Encoder {
 public:
  explicit Encoder(Encoding encoding) : encoding_(std::move(encoding)) {}
  virtual ~Encoder() = default;

  [[nodiscard]] const Encoding& encoding() const { return encoding_; }

  /// Whether it is an action, or the number of a move that only text can ask for.
  [[nodiscard]] virtual bool is_move(Action number) const {
    return 0 <= number && number < encoding_.actions;
  }

  /// Writes every cell. None may depend on what the seat cannot see.
  virtual void observe(const State::Model& position, Seat seat, void* cells) const = 0;
  /// The encoder must outlive it, and each game must be placed before it is used.
  [[nodiscard]] virtual std::unique_ptr<Stepper> stepper(std::size_t games) const = 0;

 private:
  Encoding encoding_;
};

}  // namespace ludex
