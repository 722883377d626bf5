#include "server/api.h"

#include <nlohmann/json.hpp>

#include "text/phrases.h"

namespace ludex::server {
namespace {

/// What stands in the path for the pattern's *, if it fits.
std::optional<std::string_view> fit(std::string_view pattern, std::string_view path) {
  const std::size_t star = pattern.find('*');
  if (star == std::string_view::npos)
    return path == pattern ? std::optional<std::string_view>("") : std::nullopt;
  if (!path.starts_with(pattern.substr(0, star))) return std::nullopt;
  const std::size_t end = std::min(path.find('/', star), path.size());
  return path.substr(end) == pattern.substr(star + 1) ? std::optional(path.substr(star, end - star))
                                                      : std::nullopt;
}

}  // namespace

Api::Api(Referee referee, GameOptions options, std::unique_ptr<GameFile> file,
         othello::Archive archive)
    : referee_(std::move(referee)),
      file_(std::move(file)),
      study_(referee_, uploads_, std::move(archive)),
      games_(*file_, std::move(options), [this](std::int64_t game) { waiting_.wake(game); }) {}

std::vector<Api::Route> Api::make_routes() {
  const auto games = [&](auto function) { return std::bind_front(function, &games_); };
  const auto reviews = [&](auto function) { return std::bind_front(function, &reviews_); };
  const auto study = [&](auto function) { return std::bind_front(function, &study_); };
  const auto about = [this](const Request& /*request*/) {
    return to_text({{"address", address_}});
  };
  return {{"GET", "/api/server", quick_, about},
          {"GET", "/api/choices", reading_, games(&Games::choices)},
          {"GET", "/api/games", reading_, games(&Games::list)},
          {"POST", "/api/games", quick_, games(&Games::open), created},
          {"GET", "/api/games/*", quick_, nullptr},
          {"DELETE", "/api/games/*", quick_, games(&Games::close)},
          {"POST", "/api/games/*/move", quick_, games(&Games::move)},
          {"POST", "/api/games/*/reply", thinking_, games(&Games::reply)},
          {"POST", "/api/games/*/undo", quick_, games(&Games::undo)},
          {"POST", "/api/games/*/answer", quick_, games(&Games::answer)},
          {"POST", "/api/games/*/resign", quick_, games(&Games::resign)},
          {"POST", "/api/games/*/rematch", quick_, games(&Games::rematch)},
          {"GET", "/api/games/*/hint", thinking_, games(&Games::hint)},
          {"GET", "/api/games/*/record", quick_, games(&Games::record)},
          {"GET", "/api/invitations/*", quick_, games(&Games::invitation)},
          {"POST", "/api/invitations/*", quick_, games(&Games::join)},
          {"POST", "/api/velmar/deck", reading_, games(&Games::deck)},
          {"POST", "/api/uploads", reading_, reviews(&Reviews::upload), created},
          {"GET", "/api/uploads/*", reading_, reviews(&Reviews::text)},
          {"POST", "/api/review", reading_, reviews(&Reviews::review)},
          {"POST", "/api/analysis", searching_, reviews(&Reviews::analysis)},
          {"POST", "/api/othello/line", reading_, Study::line},
          {"POST", "/api/othello/save", reading_, Study::save},
          {"POST", "/api/othello/solve", thinking_, Study::solve},
          {"POST", "/api/othello/values", reading_, study(&Study::values)},
          {"POST", "/api/othello/explore", reading_, study(&Study::explore)},
          {"POST", "/api/othello/repertoire", searching_, study(&Study::repertoire)},
          {"POST", "/api/othello/puzzles", searching_, study(&Study::puzzles)}};
}

void Api::handle(Request request, const Respond& respond) {
  const auto route = std::ranges::find_if(routes_, [&](const Route& one) {
    return one.method == request.method && fit(one.path, request.path);
  });
  if (route == routes_.end())
    return respond(error_response(
        not_found, "there is no route " + quote(request.method + ' ' + request.path)));
  request.id = *fit(route->path, request.path);
  const Client client = request.client;
  const auto job = [this, route, respond, request = std::make_shared<Request>(std::move(request))] {
    if (!route->answer) return waiting_.ask(*request, respond);
    std::string body;
    const std::optional<Response> failure = failure_of([&] { body = route->answer(*request); });
    respond(failure.value_or(Response{route->status, std::move(body)}));
  };
  if (!route->lane.offer(client, job))
    respond(error_response(
        too_many, "the server is busy with other requests of that kind; try again in a moment"));
}

void Api::keep_house(const std::stop_token& stop) {
  constexpr int looks_a_second = 40;
  for (int looks = 1; !stop.stop_requested(); looks = (looks + 1) % looks_a_second) {
    std::this_thread::sleep_for(Milliseconds(1000 / looks_a_second));
    failure_of([&] { waiting_.look_around(); });
    if (looks == 0) file_->settle();
  }
}

}  // namespace ludex::server
