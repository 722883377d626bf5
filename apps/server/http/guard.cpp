#include "server/http/guard.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::server {
namespace {

std::string_view host_in(std::string_view url) { return url.substr(url.find("//") + 2); }

}  // namespace

std::string header(const Headers& headers, const std::string& name) {
  const auto [first, end] = headers.equal_range(name);
  return first == end ? "" : std::prev(end)->second;
}

bool is_origin(std::string_view url) {
  return (url.starts_with("http://") || url.starts_with("https://")) && !host_in(url).empty() &&
         host_in(url).find_first_of("/?#@ ") == std::string_view::npos;
}

Guard::Guard(const Address& listening, std::string url)
    : url_(std::move(url)),
      port_suffix_(listening.port == 80 ? "" : fmt::format(":{}", listening.port)) {
  hosts_ = {"127.0.0.1" + port_suffix_, "localhost" + port_suffix_};
  if (!listening.is_loopback()) {
    for (const char* domain : {"", ".local"})
      hosts_.push_back(fold(machine_name()) + domain + port_suffix_);
  }
  if (!url_.empty()) hosts_.emplace_back(host_in(url_));
}

bool Guard::is_secure(const Headers& headers, const Address& arrival) const {
  return url_.starts_with("https://") &&
         (arrival.is_loopback() || fold(header(headers, "host")) == host_in(url_));
}

std::optional<Response> Guard::objection(std::string_view method, const Headers& headers,
                                         const Address& arrival) const {
  const std::string host = fold(header(headers, "host"));
  if (headers.count("host") != 1 ||
      (std::ranges::count(hosts_, host) == 0 && host != arrival.text + port_suffix_))
    return error_response(
        forbidden, "this server answers only as " + listed(hosts_, "or") + ", or by its address");
  const std::string origin = header(headers, "origin");
  const bool is_proxied = !url_.empty() && origin == url_;
  const bool is_direct = origin == "http://" + host && (url_.empty() || host != host_in(url_));
  if (headers.contains("origin") && !is_proxied && !is_direct)
    return error_response(forbidden, "requests from another site's page are refused");
  if (method != "GET" && method != "HEAD" && method != "POST" && method != "DELETE")
    return error_response(wrong_method, "the methods are GET, POST and DELETE");
  if (headers.contains("content-encoding") ||
      fold(header(headers, "content-type")).starts_with("multipart/form-data"))
    return error_response(unsupported, "send the body as it is, not compressed or as a form");
  return std::nullopt;
}

}  // namespace ludex::server
