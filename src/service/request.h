#pragma once

#include <map>
#include <stop_token>

#include "service/refusal.h"
#include "text/json_input.h"

namespace ludex::service {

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
  std::stop_token stop;            ///< For when nobody waits for the answer any more.
  std::string id;                  ///< Of the thing that the path names, if it names one.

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

Response error_response(int status, std::string_view message);
/// What the work has thrown, if anything.
std::optional<Response> failure_of(const std::function<void()>& work);

/// One that nobody can guess.
std::string fresh_id();

}  // namespace ludex::service
