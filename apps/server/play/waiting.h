#pragma once

#include "server/lane.h"
#include "server/play/games.h"

namespace ludex::server {

/// Holds requests for a game's state until that differs from the one that they have, with no thread
/// for any of them. Any thread may call it.
class Waiting {
 public:
  /// They must outlive it, and the lane must have ended before it does.
  Waiting(Games& games, GameFile& file, Lane& lane) : games_(games), file_(file), lane_(lane) {}

  /// Answers at once unless `after` is the stamp of the present state.
  void ask(Request request, Respond respond);
  void wake(std::int64_t game);
  /// Wakes those whose time is up, or whose game another server has changed. It is to be called
  /// often.
  void look_around();

 private:
  using Clock = std::chrono::steady_clock;

  struct Waiter {
    Request request;
    Respond respond;
    Clock::time_point deadline;
    Clock::time_point next_look;
    std::int64_t revision = 0;
  };

  void look(Waiter waiter);

  Games& games_;
  GameFile& file_;
  Lane& lane_;
  std::mutex mutex_;
  std::multimap<std::int64_t, Waiter> waiters_;  // by their game's number
};

}  // namespace ludex::server
