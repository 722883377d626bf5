#pragma once

#include <map>

#include "server/refusal.h"
#include "text/json_input.h"

namespace ludex::server {

inline constexpr int largest_number = 1'000'000'000;

struct Request {
  std::string id;  ///< Of the thing that the path names, if it names one.
  std::string body;
  std::multimap<std::string, std::string> query;

  /// An empty body is an empty object.
  void read_body(const std::function<void(const JsonValue&)>& load) const;
  /// Empty if it is not given.
  [[nodiscard]] std::string parameter(const std::string& name) const;
  [[nodiscard]] std::vector<std::string> parameters(const std::string& name) const;
  [[nodiscard]] std::size_t number_parameter(const std::string& name) const;
};

std::uint64_t fresh_bits();
/// One that nobody can guess.
std::string fresh_id();

}  // namespace ludex::server
