#pragma once

#include "server/http/network.h"
#include "service/request.h"

namespace ludex::server {

using namespace service;

/// By their folded names.
using Headers = std::multimap<std::string, std::string>;

std::string header(const Headers& headers, const std::string& name);

/// Turns requests away before their bodies are read. Another site's page may send requests here, or
/// point a name of its own at this address.
class Guard {
 public:
  /// `url` is the origin by which a proxy offers the server, or empty.
  Guard(const Address& listening, std::string url);

  /// `arrival` is the address that the request has come to.
  [[nodiscard]] std::optional<Response> objection(std::string_view method, const Headers& headers,
                                                  const Address& arrival) const;

  /// Whether the browser has come by TLS. The proxy that ends it is on this machine.
  [[nodiscard]] bool is_secure(const Headers& headers, const Address& arrival) const;

 private:
  std::string url_;
  std::string port_suffix_;
  std::vector<std::string> hosts_;
};

/// Whether it is a scheme and a host, with no path.
bool is_origin(std::string_view url);

}  // namespace ludex::server
