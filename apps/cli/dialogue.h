#pragma once

#include "cli/console.h"
#include "session/session.h"

namespace ludex::cli {

struct DialogueSetup {
  std::uint64_t seed;
  const std::atomic<bool>& is_interrupted;
  /// Called before any wait for the keyboard, so that even a crash loses nothing.
  std::function<void()> save;
};

/// Begins the session, and plays until it ends or the person leaves.
void play_in_terminal(Session& session, const DialogueSetup& setup, Console& console);

}  // namespace ludex::cli
