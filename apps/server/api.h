#pragma once

#include <mutex>

#include "server/review.h"
#include "server/sitting.h"
#include "server/study.h"

namespace ludex::server {

/// The JSON API of docs/browser.md, apart from HTTP. Any thread may call it. Each function gives
/// the body of its answer, or throws a Refusal.
class Api {
 public:
  static constexpr std::size_t most_open_games = 128;

  /// The referee was made with these options, which every game gets too.
  Api(Referee referee, GameOptions options, othello::Archive archive = {})
      : referee_(std::move(referee)),
        options_(std::move(options)),
        study_(referee_, uploads_, std::move(archive)) {}

  Reviews& reviews() { return reviews_; }
  Study& study() { return study_; }

  std::string choices(const Request& request);
  std::string open(const Request& request);
  std::string close(const Request& request);
  std::string state(const Request& request);
  std::string move(const Request& request);
  std::string reply(const Request& request);
  std::string undo(const Request& request);
  std::string hint(const Request& request);
  std::string record(const Request& request);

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

  std::shared_ptr<OpenGame> find(const std::string& id);
  /// Gives the game's state after the change.
  std::string change(const Request& request, const std::function<void(Sitting&)>& act);
  std::string state_of(const std::string& id, OpenGame& game);

  Referee referee_;
  GameOptions options_;
  Uploads uploads_;
  Reviews reviews_{referee_, uploads_};
  Study study_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<OpenGame>> games_;
};

}  // namespace ludex::server
