// A request to the API of `ludex serve`, written as HTTP. Parsing real HTTP is libmicrohttpd's
// work.
#include "../support/calling.h"
#include "findings.h"
#include "text/fields.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  using namespace ludex;
  static const std::unique_ptr<server::Api> api = test::make_api();
  std::string_view text(data, size);
  service::Request request;
  request.method = take_word(text);
  const std::string target = replace_all(replace_all(take_word(text), "?", " "), "&", " ");
  std::string_view parts = target;
  request.path = take_word(parts);
  for (std::string_view pair; !(pair = take_word(parts)).empty();)
    request.query.emplace(pair.substr(0, pair.find('=')), pair.substr(pair.find('=') + 1));
  if (const std::size_t end = text.find("\r\n\r\n"); end != std::string_view::npos)
    request.body = text.substr(end + 4);
  // An exception that nothing expects is answered with 500.
  fuzz::require(test::send(*api, std::move(request)).get().status != service::broken);
  return 0;
}
