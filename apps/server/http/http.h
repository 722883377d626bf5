#pragma once

#include <array>
#include <string_view>
#include "server/api.h"
#include "server/http/guard.h"

namespace ludex::server {

struct ClientFile {
  const char* path;
  const char* type;
  std::string_view bytes;
};

/// The bundle of web/, which is part of the program.
std::array<ClientFile, 3> client_files();

/// Serves the API and the client until the process ends. One thread has all the connections, so a
/// slow or waiting one holds up no other.
Status serve(Api& api, const Descriptor& listener, const Guard& guard);

}  // namespace ludex::server
