#pragma once

#include "server/play/waiting.h"
#include "server/review.h"
#include "server/study.h"

namespace ludex::server {

/// The JSON API of docs/server.md, apart from HTTP. Any thread may call it.
class Api {
 public:
  /// The referee was made with these options, which every game gets too.
  Api(Referee referee, GameOptions options, std::unique_ptr<GameFile> file,
      othello::Archive archive = {});

  /// What others are to type to reach the server, if they can. It is set before any request.
  void set_address(std::string address) { address_ = std::move(address); }

  /// It returns at once, and responds from another thread unless it refuses.
  void handle(Request request, const Respond& respond);

 private:
  struct Route {
    std::string_view method;
    std::string_view path;  ///< A * stands for an id.
    Lane& lane;
    /// Gives the body of the answer, or throws a Refusal. Null for the state, which may wait.
    std::function<std::string(const Request&)> answer;
    HttpStatus status = ok;
  };

  std::vector<Route> make_routes();
  void keep_house(const std::stop_token& stop);

  Referee referee_;
  std::unique_ptr<GameFile> file_;
  std::string address_;
  Uploads uploads_;
  Reviews reviews_{referee_, uploads_};
  Study study_;
  Games games_;
  Waiting waiting_{games_, *file_, quick_};
  std::vector<Route> routes_ = make_routes();
  // These end first, as their jobs use the rest.
  Lane quick_{
      {.threads = 2, .niceness = 0, .most = 4096, .most_local = 4096, .most_for_a_visitor = 64}};
  Lane reading_{
      {.threads = 4, .niceness = 3, .most = 128, .most_local = 64, .most_for_a_visitor = 12}};
  Lane thinking_{
      {.threads = 4, .niceness = 3, .most = 256, .most_local = 128, .most_for_a_visitor = 3}};
  Lane searching_{
      {.threads = 4, .niceness = 6, .most = 8, .most_local = 6, .most_for_a_visitor = 2}};
  std::jthread housekeeper_{[this](const std::stop_token& stop) { keep_house(stop); }};
};

}  // namespace ludex::server
