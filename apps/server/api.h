#pragma once

#include "database/game_file.h"
#include "platform/system.h"
#include "server/lane.h"
#include "service/service.h"

namespace ludex::server {

/// Is called once for a request, on any thread.
using Respond = std::function<void(service::Response)>;

/// Runs the service for many clients at once. Slow calls get threads of their own, and a request
/// that waits for a game to change takes none. Any thread may call it.
class Api {
 public:
  /// It sets the service's time and its watcher of changes.
  Api(service::Service::Setup setup, std::unique_ptr<GameFile> file);

  /// It returns at once, and responds from another thread unless it refuses.
  void handle(service::Request request, const Respond& respond);

 private:
  using Clock = std::chrono::steady_clock;

  struct Call {
    service::Request request;
    Respond respond;
    Clock::time_point deadline;
    // While it waits:
    Clock::time_point next_look;
    std::int64_t revision = 0;
  };

  /// A request for a game's state waits for as long as `after` is the stamp of that.
  void answer(Call call);
  void wake(std::int64_t game);
  /// Wakes those whose time is up, or whose game another server has changed.
  void look_around();
  void keep_house(const std::stop_token& stop);

  std::unique_ptr<GameFile> file_;
  service::Service service_;
  std::mutex mutex_;
  std::multimap<std::int64_t, Call> waiting_;  // by their game's number
  const std::size_t searchers_ = std::max<std::size_t>(available_cores(), 4);
  // One for each Effort. They end first, as their jobs use the rest.
  std::array<Lane, 4> lanes_{
      Lane({.threads = 2,
            .niceness = 0,
            .most = 4096,
            .most_local = 4096,
            .most_for_a_visitor = 64}),
      Lane({.threads = 4, .niceness = 3, .most = 128, .most_local = 64, .most_for_a_visitor = 12}),
      Lane({.threads = 4, .niceness = 3, .most = 256, .most_local = 128, .most_for_a_visitor = 3}),
      Lane({.threads = searchers_,
            .niceness = 6,
            .most = searchers_ + 4,
            .most_local = searchers_ + 2,
            .most_for_a_visitor = 2})};
  std::jthread housekeeper_{[this](const std::stop_token& stop) { keep_house(stop); }};
};

}  // namespace ludex::server
