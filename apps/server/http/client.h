#pragma once

#include <array>
#include <string_view>

namespace ludex::server {

struct ClientFile {
  const char* path;
  const char* type;
  std::string_view bytes;
};

/// The bundle of web/, which is part of the program.
std::array<ClientFile, 3> client_files();

}  // namespace ludex::server
