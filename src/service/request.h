#pragma once

#include <map>
#include <stop_token>

#include <stdexcept>
#include <utility>
#include "text/diagnostic.h"
#include "text/json_input.h"

namespace ludex::service {

/// How a call has ended. The page knows them by HTTP's numbers, whatever carries them.
enum Code {
  ok = 200,
  created = 201,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  conflict = 409,
  too_large = 413,
  unsupported = 415,
  damaged = 422,
  too_many = 429,
  broken = 500,
  unavailable = 503,
  cannot_store = 507
};

/// Unwinds a request that cannot be granted. It has changed nothing.
struct Refusal : std::runtime_error {
  Refusal(Code code, const std::string& message) : runtime_error(message), status(code) {}
  Code status;
};

/// The value, unless the request has asked for something wrong.
template <class T>
T or_refuse(Result<T> result) {
  if (!result) throw Refusal(bad_request, result.error().message);
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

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
