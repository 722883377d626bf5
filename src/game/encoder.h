#pragma once

#include <numeric>

#include "base/crew.h"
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

/// 1 for a win, -1 for a loss, and 0 for a tie or an open game.
constexpr int return_of(const Outcome& outcome, Seat seat) { return outcome.half_points(seat) - 1; }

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

struct BatchJob {
  std::size_t size;
  std::uint64_t seed;
  std::size_t threads;
};

/// Games that are played in step. One that ends is replaced at once by a new one.
class Batch {
 public:
  /// Threads share the games in runs that begin at a multiple of this.
  static constexpr std::size_t block = 64;

  virtual ~Batch() = default;

  /// Writes the games as they stand, with no rewards.
  virtual void show(const BatchArrays& arrays) = 0;
  /// Plays an action in each game. If any is illegal, it changes nothing.
  Status step(std::span<const std::int64_t> actions, const BatchArrays& arrays);

 protected:
  explicit Batch(const BatchJob& job);

  /// The first game in which the action is not legal, if there is one.
  [[nodiscard]] virtual std::optional<std::size_t> find_illegal(
      std::span<const Action> actions) const = 0;
  /// Plays the games from `first` and before `last`.
  virtual void play(std::size_t first, std::size_t last, std::span<const Action> actions,
                    const BatchArrays& arrays) = 0;

 private:
  std::vector<Action> actions_;  // a copy, as the caller's might change once they are checked
  Crew crew_;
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
  virtual void observe(const State& state, Seat seat, void* cells) const = 0;
  /// The encoder must outlive the batch.
  [[nodiscard]] virtual std::unique_ptr<Batch> batch(const BatchJob& job) const = 0;

 private:
  Encoding encoding_;
};

}  // namespace ludex
