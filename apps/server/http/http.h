#pragma once

#include "server/api.h"
#include "server/http/guard.h"

namespace ludex::server {

/// Serves the API and the client until the process ends. One thread has all the connections, so a
/// slow or waiting one holds up no other.
Status serve(Api& api, const Descriptor& listener, const Guard& guard);

}  // namespace ludex::server
