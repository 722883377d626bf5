#pragma once

#include <future>

#include "files/scratch_folder.h"
#include "server/api.h"

namespace ludex::test {

inline std::unique_ptr<server::Api> make_api() {
  static const ScratchFolder folder = ScratchFolder::make().value();
  static int files = 0;
  std::vector<Diagnostic> notes;
  return std::make_unique<server::Api>(
      Referee::make({}, notes).value(), GameOptions(),
      GameFile::to_serve(folder.path() / std::to_string(++files)).value());
}

inline std::future<server::Response> send(server::Api& api, server::Request request) {
  const auto answer = std::make_shared<std::promise<server::Response>>();
  std::future<server::Response> future = answer->get_future();
  api.handle(std::move(request),
             [answer](server::Response response) { answer->set_value(std::move(response)); });
  return future;
}

}  // namespace ludex::test
