#pragma once

#include <atomic>
#include <map>
#include <memory>

#include "server/refusal.h"
#include "text/json_input.h"

namespace ludex::server {

inline constexpr int largest_number = 1'000'000'000;

/// Where requests come from, as far as limits go.
struct Client {
  std::string address;
  bool is_local = true;  ///< It is on the server's own machine.
};

struct Request {
  std::string method;
  std::string path;
  std::string body;
  std::multimap<std::string, std::string> query;
  Client client;
  std::string visitor = "nobody";  ///< The secret that tells one browser's games from another's.
  /// It is set once nobody waits for the answer.
  std::shared_ptr<std::atomic<bool>> is_abandoned = std::make_shared<std::atomic<bool>>();
  std::string id;  ///< Of the thing that the path names, if it names one.

  /// An empty body is an empty object.
  void read_body(const std::function<void(const JsonValue&)>& load) const;
  /// Empty if it is not given.
  [[nodiscard]] std::string parameter(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> parameters(const std::string& name) const;
  [[nodiscard]] std::size_t number_parameter(const std::string& name) const;
};

struct Response {
  int status;
  std::string body;
};
/// Is called once for a request, on any thread.
using Respond = std::function<void(Response)>;

Response error_response(int status, std::string_view message);
/// What the work has thrown, if anything.
std::optional<Response> failure_of(const std::function<void()>& work);

/// One that nobody can guess.
std::string fresh_id();

}  // namespace ludex::server
