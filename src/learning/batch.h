#pragma once

#include "base/crew.h"
#include "game/encoder.h"
#include "game/game.h"

namespace ludex {

/// One of the games that have been played at an index of a batch.
struct Course {
  std::uint64_t number = 0;  ///< From 0.
  std::vector<Action> moves;
};

struct BatchJob {
  std::size_t size;
  std::uint64_t seed;
  std::size_t threads;
  /// In place of each index's first deal. They must be of the batch's rules, and not over.
  std::vector<State> starts;
  /// If set, it plays all but the caller's seat. It must be one that the game can make.
  std::optional<BotSpec> opponent;
  std::optional<Seat> seat;  ///< The caller's. With none, the indexes take the seats in turn.
  /// How far each index had come in a batch that this one resumes. The moves must be legal.
  std::vector<Course> resumed;
};

/// The chance of a game in a batch, which depends on nothing else.
constexpr Rng batch_deal(std::uint64_t seed, std::size_t index, std::uint64_t number) {
  return Rng(seed, "deal").fork(index).fork(number);
}

/// Games that are played in step. One that ends is replaced at once by a new one.
class Batch {
 public:
  /// The game must have an encoder.
  Batch(SharedGame game, BatchJob job);

  /// Writes the games as they stand, with no rewards. It must come before the first step.
  void show(const BatchArrays& arrays);
  /// Plays an action in each game. If any is illegal, it changes nothing.
  Status step(std::span<const std::int64_t> actions, const BatchArrays& arrays);

  [[nodiscard]] const Course& running(std::size_t index) const { return running_[index]; }
  /// The last game that has ended there. It has no moves if none has.
  [[nodiscard]] const Course& ended(std::size_t index) const { return ended_[index]; }

 private:
  /// A game against the opponent.
  struct Duel {
    State state;
    Bot bot;
  };

  [[nodiscard]] State state_at(std::size_t index) const;
  void start_next(std::size_t index);
  void play_alone(std::size_t first, std::size_t last, const BatchArrays& arrays);
  void play_duel(std::size_t index, const BatchArrays& arrays);
  /// Goes on, into new games if need be, until the caller is to move. Gives the first end.
  std::optional<Outcome> let_opponent_play(std::size_t index);
  /// Shares the indexes out among the threads.
  void in_runs(const std::function<void(std::size_t first, std::size_t last)>& work);

  SharedGame game_;
  BatchJob job_;
  std::unique_ptr<Stepper> stepper_;
  std::vector<Course> running_;
  std::vector<Course> ended_;
  std::vector<Rng> next_deals_;
  std::vector<Duel> duels_;
  std::vector<Action> actions_;  // a copy, as the caller's might change once they are checked
  Crew crew_;
};

}  // namespace ludex
