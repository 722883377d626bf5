#pragma once

#include "session/player.h"
#include "tools/arena/played_game.h"
#include "tools/arena/tournament.h"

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
  Table(const Tournament& tournament, const Game& game) : tournament_(tournament), game_(game) {}

  const Tournament& tournament_;
  const Game& game_;
  std::vector<std::shared_ptr<Player>> players_;
};

}  // namespace ludex::arena
