#pragma once

#include <stop_token>

#include "database/run.h"
#include "game/game.h"
#include "store/examples.h"

namespace ludex::training {

struct SelfPlay {
  std::string game;
  BotSpec bot;
  std::uint64_t games;  ///< In all shards together.
  std::uint64_t seed = 1;
  /// Moves are drawn by their weights to the power of one over this. At 0 the bot's choice stands.
  double temperature = 1;
  std::size_t warm_moves;  ///< After so many moves of a game, the temperature is 0.
  arena::Shard shard;
  std::size_t threads = 1;
  std::uint64_t done = 0;  ///< Its first games, which an earlier run has played.

  [[nodiscard]] std::uint64_t own_games() const { return shard.share_of(games); }
};

/// Gives each game to `take` in order, until that fails or it is stopped. A game depends only on
/// the seed and its number. The bot must be one that the game can make.
Status play_itself(const Game& game, const SelfPlay& job, const std::stop_token& stop,
                   const std::function<Status(const Examples&)>& take);

}  // namespace ludex::training
