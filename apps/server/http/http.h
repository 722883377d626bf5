#pragma once

#include "server/api.h"

namespace ludex::server {

/// Serves the API and the client on 127.0.0.1, until the process ends. `on_ready` is given the
/// port, which is chosen freely if it is 0.
Status serve(Api& api, int port, const std::function<void(int port)>& on_ready);

}  // namespace ludex::server
