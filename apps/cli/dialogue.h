#pragma once

#include "cli/console.h"
#include "players/lineup.h"

namespace ludex::cli {

struct DialogueSetup {
  std::uint64_t seed;
  std::stop_token stop;
  /// Called before any wait for the keyboard, so that even a crash loses nothing.
  std::function<void()> save;
};

/// Plays until the game ends or the person leaves.
void play_in_terminal(Table& table, Lineup& lineup, const DialogueSetup& setup, Console& console);

}  // namespace ludex::cli
