#pragma once

#include <future>

#include "server/api.h"

namespace ludex::test {

/// One whose games are in memory.
inline std::unique_ptr<server::Api> make_api() {
  std::vector<Diagnostic> notes;
  return std::make_unique<server::Api>(Referee::make({}, notes).value(), GameOptions(),
                                       GameFile::to_serve("").value());
}

inline std::future<server::Response> send(server::Api& api, server::Request request) {
  const auto answer = std::make_shared<std::promise<server::Response>>();
  std::future<server::Response> future = answer->get_future();
  api.handle(std::move(request),
             [answer](server::Response response) { answer->set_value(std::move(response)); });
  return future;
}

}  // namespace ludex::test
