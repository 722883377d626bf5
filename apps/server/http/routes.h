#pragma once

#include "server/api.h"

namespace httplib {
class Server;
}

namespace ludex::server {

/// Makes the server answer with the API and the client, within their limits. `port` is the one that
/// requests must name, and is read for each of them.
void add_routes(httplib::Server& server, Api& api, const int& port);

}  // namespace ludex::server
