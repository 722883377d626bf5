#pragma once

#include <chrono>
#include <map>
#include <mutex>

#include "service/request.h"

namespace ludex::service {

/// Limits the games that each client starts. Any thread may call it.
class Quota {
 public:
  static constexpr std::size_t local_bot_games = 128;
  static constexpr std::size_t local_games = 1024;
  static constexpr std::size_t visitors_games = 32;
  static constexpr std::size_t visitors_games_a_day = 500;

  /// Refuses unless the client may start another, and then has `start` give that game's number.
  void admit(const Client& client, bool has_bot, const std::function<std::int64_t()>& start);
  /// A game counts until it is over, or has been idle for half an hour.
  void note_change(std::int64_t game, bool is_over);

 private:
  using Clock = std::chrono::steady_clock;

  struct OpenGame {
    std::string client;
    bool has_bot;
    Clock::time_point changed;
  };

  std::mutex mutex_;
  std::map<std::int64_t, OpenGame> open_;
  std::map<std::string, std::size_t> started_today_;
  Clock::time_point day_began_ = Clock::now();
};

}  // namespace ludex::service
