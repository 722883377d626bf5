#pragma once

#include <future>

#include "platform/scratch_folder.h"
#include "server/api.h"

namespace ludex::test {

inline std::unique_ptr<server::Api> make_api() {
  static const ScratchFolder folder = ScratchFolder::make().value();
  static int files = 0;
  std::vector<Diagnostic> notes;
  return std::make_unique<server::Api>(
      service::Service::Setup{Referee::make({}, notes).value()},
      GameFile::to_serve(folder.path() / std::to_string(++files)).value());
}

inline std::future<service::Response> send(server::Api& api, service::Request request) {
  const auto answer = std::make_shared<std::promise<service::Response>>();
  std::future<service::Response> future = answer->get_future();
  api.handle(std::move(request),
             [answer](service::Response response) { answer->set_value(std::move(response)); });
  return future;
}

}  // namespace ludex::test
