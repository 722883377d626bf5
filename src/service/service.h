#pragma once

#include "service/games.h"
#include "service/review.h"
#include "service/study.h"

namespace ludex::service {

/// All that the page may ask, as docs/server.md lists it. A call returns with its answer, and knows
/// nothing of how the request came. Any thread may call it.
class Service {
 public:
  /// How long a call may take, for a host that keeps slow calls out of the way of quick ones.
  enum class Effort { quick, reading, thinking, searching };

  struct Setup {
    Referee referee;
    GameOptions options;  ///< Those that the referee was made with. Every new game gets its own.
    othello::Archive archive;
    Games::Now now;
    std::function<void(std::int64_t game)> on_change;
    std::string address;            ///< By which others can reach the host, if they can.
    Uploads::Recall recall_upload;  ///< Null unless the host keeps uploads itself.
  };

  /// The store must outlive it.
  Service(Setup setup, GameStore& store);

  [[nodiscard]] Effort effort_of(const Request& request) const;
  Response call(Request request);

  /// If the request is for a game's state: that, with what it takes to wait for the next. It throws
  /// a Refusal.
  std::optional<Games::Glimpse> look(const Request& request);

 private:
  struct Route {
    std::string_view method;
    std::string_view path;  ///< A * stands for an id.
    Effort effort;
    std::function<std::string(const Request&)> answer;
    Code status = ok;
  };

  std::vector<Route> routes_of_play();
  std::vector<Route> routes_of_study();
  [[nodiscard]] const Route* route_of(const Request& request) const;

  Setup setup_;
  Games games_;
  Uploads uploads_{setup_.recall_upload};
  Reviews reviews_{setup_.referee, setup_.options, uploads_};
  Study study_{setup_.referee, uploads_, std::move(setup_.archive)};
  std::vector<Route> routes_ = routes_of_play();
};

}  // namespace ludex::service
