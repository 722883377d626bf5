#pragma once

#include <mutex>

#include "referee/referee.h"
#include "server/refusal.h"
#include "server/sitting.h"

namespace ludex::server {

struct Request {
  std::string method;
  std::string path;
  std::multimap<std::string, std::string> query;
  std::string body;
};

struct Response {
  int status = ok;
  std::string body;
};

Response error_response(int status, std::string_view message);

/// The JSON API of docs/browser.md, apart from HTTP. Any thread may call it.
class Api {
 public:
  static constexpr std::size_t most_open_games = 128;

  /// The referee was made with these options, which every game gets too.
  Api(Referee referee, GameOptions options)
      : referee_(std::move(referee)), options_(std::move(options)) {}

  Response answer(const Request& request);

 private:
  using Clock = std::chrono::steady_clock;

  struct OpenGame {
    OpenGame(std::string name, Sitting started)
        : game(std::move(name)), sitting(std::move(started)) {}

    std::string game;
    std::mutex mutex;
    Sitting sitting;
    /// From then on it gives way to a new game if there is no other room. The Api's mutex guards
    /// it.
    Clock::time_point expiry;
  };

  Response route(const Request& request);
  [[nodiscard]] Json choices() const;
  Response open(const Request& request);
  Response act(const std::string& id, std::string_view action, const Request& request);
  Response state_of(const std::string& id, OpenGame& game, int status);

  Referee referee_;
  GameOptions options_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<OpenGame>> games_;
};

}  // namespace ludex::server
