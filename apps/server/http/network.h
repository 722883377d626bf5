#pragma once

#include <sys/socket.h>

#include "platform/files.h"

namespace ludex::server {

/// An IP address without its port.
struct Address {
  explicit Address(const sockaddr* address);
  /// The one at which a connection has arrived.
  static Address of_our_end(int socket);

  [[nodiscard]] bool is_loopback() const { return text.starts_with("127.") || text == "[::1]"; }
  [[nodiscard]] bool is_any() const { return text == "0.0.0.0" || text == "[::]"; }

  std::string text;  ///< As a URL has it.
  int port = 0;
};

/// With port 0, any free one.
Result<Descriptor> listen_on(const std::string& address, int port);

/// An address by which other machines may reach this one, or empty.
std::string outward_address();
std::string machine_name();

}  // namespace ludex::server
