#include "server/http/routes.h"

#include <fmt/core.h>
#include <httplib.h>

#include <nlohmann/json.hpp>

#include "server/http/client.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::server {
namespace {

using Handled = httplib::Server::HandlerResponse;

constexpr std::size_t largest_body_mib = 32;

struct Response {
  int status;
  std::string body;
};

Response error_response(int status, std::string_view message) {
  return {status, to_text({{"error", {{"message", message}}}})};
}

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

/// Gives an answer's body, or throws a Refusal.
using Endpoint = std::function<std::string(const httplib::Request& request, std::string body)>;

Response answer(const Endpoint& endpoint, const httplib::Request& request, std::string body,
                HttpStatus success) {
  try {
    return {success, endpoint(request, std::move(body))};
  } catch (const Refusal& refusal) {
    return error_response(refusal.status, refusal.what());
  }
}

httplib::Server::Handler without_body(Endpoint endpoint) {
  return [endpoint = std::move(endpoint)](const httplib::Request& request,
                                          httplib::Response& response) {
    send(answer(endpoint, request, "", ok), response);
  };
}

/// The library's own reader would set no limit to a body that comes in chunks.
httplib::Server::HandlerWithContentReader with_body(Endpoint endpoint, HttpStatus success = ok) {
  return [endpoint = std::move(endpoint), success](const httplib::Request& request,
                                                   httplib::Response& response,
                                                   const httplib::ContentReader& read) {
    std::string body;
    const auto take = [&](const char* bytes, std::size_t size) {
      return body.append(bytes, size).size() <= largest_body_mib * mib;
    };
    const bool has_body =
        request.has_header("Content-Length") || request.has_header("Transfer-Encoding");
    if (!has_body || read(take))
      return send(answer(endpoint, request, std::move(body), success), response);
    const bool is_too_large = response.status == too_large || body.size() > largest_body_mib * mib;
    send(is_too_large ? too_large_response() : error_response(bad_request, "the body is cut short"),
         response);
  };
}

std::string no_route(const httplib::Request& request, const std::string& /*body*/) {
  throw Refusal(not_found, "there is no route " + quote(request.method + ' ' + request.path));
}

void add_handlers(httplib::Server& server, Api& api) {
  for (const ClientFile& file : client_files()) {
    server.Get(file.path, [file](const httplib::Request& /*request*/, httplib::Response& response) {
      response.set_content(file.bytes.data(), file.bytes.size(), file.type);
    });
  }
  const auto from = [](std::function<std::string(const Request&)> function) -> Endpoint {
    return [function = std::move(function)](const httplib::Request& request, std::string body) {
      return function({request.matches[1], std::move(body), request.params});
    };
  };
  const auto to = [&](auto function) { return from(std::bind_front(function, &api)); };
  const auto to_reviews = [&](auto function) {
    return from(std::bind_front(function, &api.reviews()));
  };
  const auto to_study = [&](auto function) {
    return from(std::bind_front(function, &api.study()));
  };
  const std::string game = "/api/games/([^/]*)";
  server.Get("/api/choices", without_body(to(&Api::choices)))
      .Post("/api/uploads", with_body(to_reviews(&Reviews::upload), created))
      .Get("/api/uploads/([^/]*)", without_body(to_reviews(&Reviews::text)))
      .Post("/api/review", with_body(to_reviews(&Reviews::review)))
      .Post("/api/analysis", with_body(to_reviews(&Reviews::analysis)))
      .Post("/api/othello/line", with_body(from(Study::line)))
      .Post("/api/othello/save", with_body(from(Study::save)))
      .Post("/api/othello/solve", with_body(from(Study::solve)))
      .Post("/api/othello/values", with_body(to_study(&Study::values)))
      .Post("/api/othello/explore", with_body(to_study(&Study::explore)))
      .Post("/api/othello/repertoire", with_body(to_study(&Study::repertoire)))
      .Post("/api/othello/puzzles", with_body(to_study(&Study::puzzles)))
      .Post("/api/games", with_body(to(&Api::open), created))
      .Get(game, without_body(to(&Api::state)))
      .Delete(game, without_body(to(&Api::close)))
      .Post(game + "/move", with_body(to(&Api::move)))
      .Post(game + "/reply", with_body(to(&Api::reply)))
      .Post(game + "/undo", with_body(to(&Api::undo)))
      .Get(game + "/hint", without_body(to(&Api::hint)))
      .Get(game + "/record", without_body(to(&Api::record)))
      .Get(".*", without_body(no_route))
      .Delete(".*", without_body(no_route))
      .Post(".*", with_body(no_route));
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
