#include "server/http/http.h"

#include <fmt/core.h>
#include <microhttpd.h>
#include <poll.h>
#include <sys/eventfd.h>

#include "platform/system.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::server {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr std::size_t largest_head = 32 * 1024;
constexpr std::size_t largest_body = 32 * mib;
constexpr std::size_t most_body_bytes = 128 * mib;  // of all connections
constexpr unsigned most_connections = 4000;
constexpr std::size_t most_visitors_connections = 64;
constexpr auto time_for_head = 10s;
/// A body or an answer has this long, and more as it goes at this many bytes a second or faster.
constexpr auto time_for_body = 10s;
constexpr std::size_t slowest_rate = 256 * 1024;
constexpr const char* visitor_cookie = "ludex";

Clock::duration time_for(std::size_t bytes) { return Clock::duration(1s) * bytes / slowest_rate; }

Response too_large_response() {
  return error_response(too_large,
                        fmt::format("a request may hold at most {} MiB", largest_body / mib));
}

Headers values_of(MHD_Connection* connection, MHD_ValueKind kind) {
  const auto add = [](void* map, MHD_ValueKind own_kind, const char* name, const char* value) {
    static_cast<Headers*>(map)->emplace(own_kind == MHD_HEADER_KIND ? fold(name) : name,
                                        value != nullptr ? value : "");
    return MHD_YES;
  };
  Headers map;
  MHD_get_connection_values(connection, kind, add, &map);
  return map;
}

/// One request and its answer.
struct Exchange {
  Request request;
  std::optional<Response> response;
  std::size_t bytes = 0;  ///< Of its body, while that counts against the limits.
  std::string cookie;     ///< To be set, if any.
  std::stop_source hang_up;
};

struct Link {
  Address peer;
  int socket;
  /// None while the API has its request.
  std::optional<Clock::time_point> deadline = Clock::now() + time_for_head;
  std::optional<Exchange> exchange;
};

class HttpServer {
 public:
  HttpServer(Api& api, const Guard& guard) : api_(api), guard_(guard) {}

  [[nodiscard]] bool admits(const Address& peer) const {
    return peer.is_loopback() ||
           static_cast<std::size_t>(std::ranges::count_if(links_, [&](const auto& entry) {
             return entry.second.peer.text == peer.text;
           })) < most_visitors_connections;
  }

  void connect(MHD_Connection* connection) {
    links_.emplace(
        connection,
        Link{Address(MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)
                         ->client_addr),
             MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd});
  }

  void disconnect(MHD_Connection* connection) {
    finish(connection);
    links_.erase(connection);
  }

  void finish(MHD_Connection* connection) {
    Link& link = links_.at(connection);
    if (link.exchange) release_body(link);
    link.exchange.reset();
    link.deadline = Clock::now() + time_for_head;
  }

  /// It is called for the head, for each part of the body, at the end, and again once the API has
  /// answered.
  MHD_Result advance(MHD_Connection* connection, const char* method, const char* path,
                     std::string_view part) {
    Link& link = links_.at(connection);
    if (!link.exchange) return begin(connection, link, method, path);
    if (!part.empty()) return take(link, part);
    Exchange& exchange = *link.exchange;
    if (exchange.response) return send(connection, link, *exchange.response);
    for (const ClientFile& file : client_files()) {
      if (exchange.request.method == "GET" && exchange.request.path == file.path)
        return send(connection, link, {ok, std::string(file.bytes)}, file.type);
    }
    link.deadline.reset();
    MHD_suspend_connection(connection);
    api_.handle(std::move(exchange.request), [this, connection, &exchange](Response response) {
      exchange.response = std::move(response);
      MHD_resume_connection(connection);
      eventfd_write(answered_.get(), 1);
    });
    return MHD_YES;
  }

  /// Until a socket is ready or the API has answered.
  void wait(MHD_Daemon* daemon, Milliseconds longest) {
    if (MHD_UNSIGNED_LONG_LONG wanted = 0; MHD_get_timeout(daemon, &wanted) == MHD_YES)
      longest = std::min(longest, Milliseconds(wanted));
    std::array<pollfd, 2> sources{
        {{MHD_get_daemon_info(daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd, POLLIN},
         {answered_.get(), POLLIN}}};
    poll(sources.data(), sources.size(), static_cast<int>(longest.count()));
    eventfd_t answers = 0;
    eventfd_read(answered_.get(), &answers);
  }

  /// The library times only silence, which a byte now and then would get round. Nor does it watch
  /// a connection that waits for the API.
  void sweep() {
    for (auto& [connection, link] : links_) {
      if (link.deadline && Clock::now() > *link.deadline) shutdown(link.socket, SHUT_RDWR);
      if (pollfd gone{link.socket, POLLRDHUP}; !link.deadline && poll(&gone, 1, 0) > 0)
        link.exchange->hang_up.request_stop();
    }
  }

 private:
  MHD_Result begin(MHD_Connection* connection, Link& link, std::string_view method,
                   const char* path) {
    const auto headers = values_of(connection, MHD_HEADER_KIND);
    Exchange& exchange = link.exchange.emplace();
    Request& request = exchange.request;
    request.method = method == "HEAD" ? "GET" : method;
    request.path = path;
    request.stop = exchange.hang_up.get_token();
    request.query = values_of(connection, MHD_GET_ARGUMENT_KIND);
    // Only a proxy on this machine is believed.
    const std::string forwarded = link.peer.is_loopback() ? header(headers, "x-forwarded-for") : "";
    request.client = {forwarded.empty()
                          ? link.peer.text
                          : std::string(trim(forwarded.substr(forwarded.rfind(',') + 1))),
                      link.peer.is_loopback() && forwarded.empty()};
    request.visitor = header(values_of(connection, MHD_COOKIE_KIND), visitor_cookie);
    const bool is_new = request.visitor.size() != 32 ||
                        request.visitor.find_first_not_of("0123456789abcdef") != std::string::npos;
    if (is_new) request.visitor = fresh_id();
    link.deadline = Clock::now() + time_for_body;

    const Address arrival = Address::of_our_end(link.socket);
    if (const auto refusal = guard_.objection(method, headers, arrival))
      return send(connection, link, *refusal);
    // Loading the page renews the cookie.
    if (request.path == "/" || (is_new && method == "POST")) {
      exchange.cookie =
          fmt::format("{}={}; Path=/; Max-Age=34560000; HttpOnly; SameSite=Lax{}", visitor_cookie,
                      request.visitor, guard_.is_secure(headers, arrival) ? "; Secure" : "");
    }
    // A sender that is cut off may never read why, so a body that is only a little too large is let
    // in.
    if (static_cast<std::size_t>(parse_number(header(headers, "content-length")).value_or(0)) >
        2 * largest_body)
      return send(connection, link, too_large_response());
    return MHD_YES;
  }

  MHD_Result take(Link& link, std::string_view part) {
    Exchange& exchange = *link.exchange;
    if (exchange.response) return MHD_YES;
    *link.deadline += time_for(part.size());
    exchange.bytes += part.size();
    body_bytes_ += part.size();
    std::size_t& own_bytes = body_bytes_by_peer_[link.peer.text] += part.size();
    const bool is_crowding = body_bytes_ > most_body_bytes ||
                             (!link.peer.is_loopback() && own_bytes > largest_body + mib);
    if (exchange.bytes > largest_body)
      exchange.response = too_large_response();
    else if (is_crowding && exchange.bytes > largest_head)
      exchange.response =
          error_response(too_many, "the server is taking in other files; try again in a moment");
    if (exchange.response)
      release_body(link);
    else
      exchange.request.body += part;
    return MHD_YES;
  }

  void release_body(Link& link) {
    const std::size_t bytes = std::exchange(link.exchange->bytes, 0);
    body_bytes_ -= bytes;
    const std::size_t left = body_bytes_by_peer_[link.peer.text] -= bytes;
    if (left == 0) body_bytes_by_peer_.erase(link.peer.text);
    std::string().swap(link.exchange->request.body);
  }

  static MHD_Result send(MHD_Connection* connection, Link& link, Response answer,
                         const char* type = "application/json; charset=utf-8") {
    link.deadline = Clock::now() + time_for_body + time_for(answer.body.size());
    const std::unique_ptr<MHD_Response, void (*)(MHD_Response*)> response(
        MHD_create_response_from_buffer(answer.body.size(), answer.body.data(),
                                        MHD_RESPMEM_MUST_COPY),
        MHD_destroy_response);
    const auto add = [&](const char* name, const std::string& value) {
      MHD_add_response_header(response.get(), name, value.c_str());
    };
    add("Content-Type", type);
    add("Content-Security-Policy",
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'");
    add("X-Content-Type-Options", "nosniff");
    add("Cache-Control", "no-store");
    if (!link.exchange->cookie.empty()) add("Set-Cookie", link.exchange->cookie);
    return MHD_queue_response(connection, answer.status, response.get());
  }

  Api& api_;
  const Guard& guard_;
  Descriptor answered_{eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)};
  std::map<MHD_Connection*, Link> links_;
  std::size_t body_bytes_ = 0;
  std::map<std::string, std::size_t> body_bytes_by_peer_;
};

HttpServer& server_at(void* pointer) { return *static_cast<HttpServer*>(pointer); }

MHD_Result on_accept(void* server, const sockaddr* peer, socklen_t /*size*/) {
  return server_at(server).admits(Address(peer)) ? MHD_YES : MHD_NO;
}

void on_connection(void* server, MHD_Connection* connection, void** /*context*/,
                   MHD_ConnectionNotificationCode code) {
  code == MHD_CONNECTION_NOTIFY_STARTED ? server_at(server).connect(connection)
                                        : server_at(server).disconnect(connection);
}

MHD_Result on_request(void* server, MHD_Connection* connection, const char* path,
                      const char* method, const char* /*version*/, const char* part,
                      std::size_t* part_size, void** /*context*/) {
  return server_at(server).advance(connection, method, path, {part, std::exchange(*part_size, 0)});
}

void on_completion(void* server, MHD_Connection* connection, void** /*context*/,
                   MHD_RequestTerminationCode /*code*/) {
  server_at(server).finish(connection);
}

}  // namespace

Status serve(Api& api, const Descriptor& listener, const Guard& guard) {
  // Each waiting browser takes a descriptor, of which a process usually gets only 1,024.
  raise_open_file_limit();

  HttpServer server(api, guard);
  MHD_Daemon* const daemon = MHD_start_daemon(
      MHD_USE_EPOLL | MHD_ALLOW_SUSPEND_RESUME, 0, on_accept, &server, on_request, &server,
      MHD_OPTION_LISTEN_SOCKET, listener.get(), MHD_OPTION_CONNECTION_LIMIT, most_connections,
      MHD_OPTION_CONNECTION_MEMORY_LIMIT, largest_head, MHD_OPTION_NOTIFY_CONNECTION, on_connection,
      &server, MHD_OPTION_NOTIFY_COMPLETED, on_completion, &server, MHD_OPTION_END);
  constexpr Milliseconds between_sweeps = 250ms;
  for (Clock::time_point swept; daemon != nullptr && MHD_run(daemon) == MHD_YES;) {
    server.wait(daemon, between_sweeps);
    if (Clock::now() - swept < between_sweeps) continue;
    server.sweep();
    swept = Clock::now();
  }
  return system_failure("serve");
}

}  // namespace ludex::server
