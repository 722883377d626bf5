#include "server/http/http.h"

#include <fmt/core.h>
#include <httplib.h>

#include "files/files.h"
#include "server/http/routes.h"

namespace ludex::server {

Status serve(Api& api, int port, const std::function<void(int port)>& on_ready) {
  constexpr std::size_t workers = 48;
  httplib::Server server;
  server.new_task_queue = [] { return new httplib::ThreadPool(workers); };
  // One request a connection: an idle one holds no worker, and a refused body is never read as the
  // next.
  server.set_keep_alive_max_count(1);
  server.set_tcp_nodelay(true);
  // The library's own choice, SO_REUSEPORT, would let two servers share a port unawares.
  int listener = -1;
  server.set_socket_options([&](int socket) {
    const int yes = 1;
    setsockopt(listener = socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  add_routes(server, api, port);

  const int wanted = port;
  if (wanted == 0) port = server.bind_to_any_port("127.0.0.1");
  if (wanted == 0 ? port < 0 : !server.bind_to_port("127.0.0.1", port)) {
    if (errno != EADDRINUSE) return system_failure(fmt::format("listen on port {}", wanted));
    return fail(fmt::format(
        "port {} is in use; choose another with --port, or any free one with --port 0", wanted));
  }
  listen(listener, SOMAXCONN);  // The library's queue holds five connections.
  on_ready(port);
  return server.listen_after_bind() ? Status() : system_failure("accept a connection");
}

}  // namespace ludex::server
