#pragma once

#include "arena/played_game.h"
#include "arena/player.h"
#include "arena/tournament.h"

namespace ludex::arena {

/// Where one worker plays its games, with a player for each bot.
class Table {
 public:
  /// Starts nothing yet. The arguments must outlive the table.
  static Result<Table> make(const Tournament& tournament, const Game& game,
                            const std::atomic<bool>& stop);

  /// Fails unless every bot starts and answers. Gives warnings about their settings.
  Result<std::vector<Diagnostic>> try_bots();

  /// Throws Abandoned if the run stops first.
  Result<PlayedGame> play(const Fixture& fixture, bool keeps_record);

 private:
  Table(const Tournament& tournament, const Game& game, const std::atomic<bool>& stop)
      : tournament_(tournament), game_(game), stop_(stop) {}

  /// False if the mover resigns.
  bool take_turn(Match& match, GameClock& clock, std::size_t bot);

  const Tournament& tournament_;
  const Game& game_;
  const std::atomic<bool>& stop_;
  std::vector<std::unique_ptr<Player>> players_;
};

}  // namespace ludex::arena
