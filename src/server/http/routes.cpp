#include "server/http/routes.h"

#include <fmt/core.h>
#include <httplib.h>

#include "core/unicode.h"
#include "server/http/client.h"

namespace ludex::server {
namespace {

using Handled = httplib::Server::HandlerResponse;

constexpr std::size_t largest_body_mib = 32;

void send(const Response& answer, httplib::Response& response) {
  response.status = answer.status;
  // The charset also keeps the library from compressing, which on loopback only costs time.
  response.set_content(answer.body, "application/json; charset=utf-8");
}

/// Why a request is turned away before its body is read, if it is.
std::optional<Response> objection(const httplib::Request& request, int port) {
  // Another site's page may send requests here, or point a name of its own at this address.
  const std::string host = fold(request.get_header_value("Host"));
  const std::string suffix = port == 80 ? "" : fmt::format(":{}", port);
  if (request.get_header_value_count("Host") != 1 ||
      (host != "127.0.0.1" + suffix && host != "localhost" + suffix))
    return error_response(
        forbidden, fmt::format("this server answers only as 127.0.0.1{0} or localhost{0}", suffix));
  if (request.has_header("Origin") && request.get_header_value("Origin") != "http://" + host)
    return error_response(forbidden, "requests from another site's page are refused");
  if (request.method != "GET" && request.method != "HEAD" && request.method != "POST" &&
      request.method != "DELETE")
    return error_response(405, "the methods are GET, POST and DELETE");
  if (request.has_header("Content-Encoding") || request.is_multipart_form_data())
    return error_response(unsupported, "send the body as it is, not compressed or as a form");
  if (request.method == "DELETE" && request.has_header("Transfer-Encoding"))
    return error_response(bad_request, "DELETE takes no body");
  return std::nullopt;
}

Response too_large_response() {
  return error_response(too_large,
                        fmt::format("a request may hold at most {} MiB", largest_body_mib));
}

void add_handlers(httplib::Server& server, Api& api) {
  for (const ClientFile& file : client_files()) {
    server.Get(file.path, [file](const httplib::Request& /*request*/, httplib::Response& response) {
      response.set_content(file.bytes.data(), file.bytes.size(), file.type);
    });
  }
  const auto without_body = [&api](const httplib::Request& request, httplib::Response& response) {
    send(api.answer({request.method, request.path, request.params}), response);
  };
  server.Get(".*", without_body).Delete(".*", without_body);
  server.Post(".*", [&api](const httplib::Request& request, httplib::Response& response,
                           const httplib::ContentReader& read) {
    std::string body;
    const auto take = [&](const char* bytes, std::size_t size) {
      return body.append(bytes, size).size() <= largest_body_mib * mib;
    };
    const bool has_body =
        request.has_header("Content-Length") || request.has_header("Transfer-Encoding");
    if (!has_body || read(take))
      return send(api.answer({request.method, request.path, request.params, std::move(body)}),
                  response);
    const bool is_too_large = response.status == too_large || body.size() > largest_body_mib * mib;
    send(is_too_large ? too_large_response() : error_response(bad_request, "the body is cut short"),
         response);
  });
}

}  // namespace

void add_routes(httplib::Server& server, Api& api, const int& port) {
  server.set_payload_max_length(largest_body_mib * mib);
  server.set_default_headers(
      {{"Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'"},
       {"X-Content-Type-Options", "nosniff"},
       {"Cache-Control", "no-store"}});
  server.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& response) {
    const_cast<httplib::Request&>(request).ranges.clear();  // Every answer is sent whole.
    const std::optional<Response> refusal = objection(request, port);
    if (refusal) send(*refusal, response);
    return refusal ? Handled::Handled : Handled::Unhandled;
  });
  server.set_error_handler([](const httplib::Request& request, httplib::Response& response) {
    const_cast<httplib::Request&>(request).ranges.clear();
    if (!response.body.empty()) return;
    send(response.status == too_large
             ? too_large_response()
             : error_response(response.status, "the request cannot be answered"),
         response);
  });
  add_handlers(server, api);
}

}  // namespace ludex::server
