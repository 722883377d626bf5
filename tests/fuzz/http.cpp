// A request to `ludex serve`, through the library's parser and our routes, with no socket.
#include <httplib.h>

#include "findings.h"
#include "server/http/routes.h"

namespace {

using namespace ludex;

struct Exchange final : httplib::Stream {
  [[nodiscard]] bool is_readable() const override { return true; }
  [[nodiscard]] bool is_writable() const override { return true; }

  ssize_t read(char* bytes, std::size_t size) override {
    size = request.copy(bytes, size);
    request.remove_prefix(size);
    return static_cast<ssize_t>(size);
  }

  ssize_t write(const char* bytes, std::size_t size) override {
    response.append(bytes, size);
    return static_cast<ssize_t>(size);
  }

  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const override {}
  [[nodiscard]] socket_t socket() const override { return 0; }

  std::string_view request;
  std::string response;
};

struct Server final : httplib::Server {
  using httplib::Server::process_request;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::vector<Diagnostic> notes;
  server::Api api(Referee::make({}, notes).value(), {});
  constexpr int port = 80;
  Server http;
  server::add_routes(http, api, port);
  Exchange exchange;
  exchange.request = {data, size};
  bool is_closed = false;
  http.process_request(exchange, /*close_connection=*/true, is_closed, nullptr);
  // An exception that nothing catches is answered with 500.
  fuzz::require(!exchange.response.starts_with("HTTP/1.1 500"));
  return 0;
}
