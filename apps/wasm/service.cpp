// The Service, for the static site's workers. web/src/site/module.d.ts has the other side's view.
#include "service/service.h"

#include <emscripten/bind.h>

#include "database/game_file.h"

namespace ludex::wasm {
namespace {

using emscripten::val;

std::string text_of(const val& object, const char* member) {
  return object[member].as<std::string>();
}

/// JavaScript's numbers hold 53 bits, which is enough for all that are stored.
std::int64_t number_of(const val& object, const char* member) {
  return static_cast<std::int64_t>(object[member].as<double>());
}

/// The browser's storage, as the worker shows it to one call.
class HostedGames final : public GameStore {
 public:
  explicit HostedGames(val host) : host_(std::move(host)) {}

  std::optional<std::pair<Row, Key>> find(const std::string& secret) override {
    const val found = host_.call<val>("find", secret);
    if (found.isUndefined()) return std::nullopt;
    const val game = found["game"];
    return std::pair(Row{number_of(game, "number"), number_of(game, "revision"),
                         text_of(game, "setup"), text_of(game, "progress")},
                     key_in(found["key"]));
  }

  std::vector<Key> keys_of(const std::string& /*visitor*/, std::size_t from,
                           std::size_t most) override {
    std::vector<Key> keys;
    for (const val& key : host_.call<val>("listed", from, most)) keys.push_back(key_in(key));
    return keys;
  }

  /// It serves invitations, of which there are none without a server.
  std::optional<std::string> key_to(std::int64_t /*game*/,
                                    const std::string& /*visitor*/) override {
    return std::nullopt;
  }

  /// The worker finds out afterwards whether another tab came first, and then calls again.
  bool save(Row& row, std::span<const Key> added) override {
    val keys = val::array();
    for (const auto& [secret, role, visitor] : added) {
      val key = val::object();
      key.set("secret", secret);
      key.set("role", role);
      key.set("visitor", visitor);
      keys.call<void>("push", key);
    }
    const val saved =
        host_.call<val>("save", static_cast<double>(row.number), row.setup, row.progress, keys);
    row.number = number_of(saved, "number");
    row.revision = number_of(saved, "revision");
    return true;
  }

  void remove(const std::string& secret) override { host_.call<void>("remove", secret); }

 private:
  static Key key_in(const val& key) {
    return {text_of(key, "secret"), key["role"].as<int>(), text_of(key, "visitor")};
  }

  val host_;
};

service::Service::Setup setup_with(const val& host) {
  std::vector<Diagnostic> notes;
  return {.referee = Referee::make({}, notes).value(),
          .now = milliseconds_since_1970,
          .on_change = [](std::int64_t /*game*/) {},
          .recall_upload = [host](const std::string& id) -> service::FileSet::File {
            const val file = host.call<val>("file", id);
            if (file.isUndefined()) return nullptr;
            return std::make_shared<service::UploadedFile>(text_of(file, "name"),
                                                           text_of(file, "bytes"));
          }};
}

class HostedService {
 public:
  explicit HostedService(const val& host) : games_(host), service_(setup_with(host), games_) {}

  [[nodiscard]] int effort_of(const std::string& method, const std::string& path) const {
    return static_cast<int>(service_.effort_of({method, path}));
  }

  service::Response call(std::string method, std::string path, const val& query, std::string body) {
    service::Request request{std::move(method), std::move(path), std::move(body)};
    for (const val& pair : query) request.query.emplace(text_of(pair, "0"), text_of(pair, "1"));
    return service_.call(std::move(request));
  }

 private:
  HostedGames games_;
  service::Service service_;
};

}  // namespace

EMSCRIPTEN_BINDINGS(service) {
  emscripten::value_object<service::Response>("Response")
      .field("status", &service::Response::status)
      .field("body", &service::Response::body);
  emscripten::class_<HostedService>("Service")
      .constructor<val>()
      .function("effortOf", &HostedService::effort_of)
      .function("call", &HostedService::call);
}

}  // namespace ludex::wasm
