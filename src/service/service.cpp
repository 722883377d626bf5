#include "service/service.h"

#include <nlohmann/json.hpp>

#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/decks.h"
#include "service/board.h"
#include "service/desk.h"
#include "service/lab.h"
#include "service/studio.h"
#include "text/phrases.h"

namespace ludex::service {
namespace {

constexpr std::string_view game_path = "/api/games/*";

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

/// The body may have a `step`, and one other key that `read` takes.
Games::Seated seated_in(const Request& request, const char* key = "step",
                        const std::function<void(const JsonValue& body)>& read = nullptr) {
  Games::Seated seated{.id = request.id, .lifted = request.parameter("lifted")};
  request.read_body([&](const JsonValue& body) {
    body.allow_keys({key, "step"});
    if (const JsonValue* step = body.find("step")) seated.step = step->integer(0, largest_number);
    if (read) read(body);
  });
  return seated;
}

std::string choices_in(const GameOptions& options) {
  Json json;
  std::vector<Diagnostic> notes;
  for (const GameType& type : game_types()) {
    const SharedGame game = type.make(options, notes).value();
    Json& choices = json[std::string(type.name)];
    game->write_choices(choices);
    for (const BotKind& bot : game->bots())
      choices["bots"].push_back({{"name", bot.name}, {"help", bot.help}});
  }
  return to_text(json);
}

std::string velmar_deck(const Request& request, GameOptions options) {
  std::string list;
  request.read_body([&](const JsonValue& body) {
    list = body.at("list").text();
    for (const char* name : {"set", "cards"}) {
      if (const JsonValue* value = body.find(name))
        options.erase(name), options.emplace(name, OptionValue{name, value->text()});
    }
  });
  std::vector<Diagnostic> notes;
  const velmar::CardSet set = or_refuse(velmar::chosen_set(options, notes));
  Json json;
  for (const velmar::CardId card : or_refuse(velmar::read_deck(set, list)))
    json["cards"].push_back(set[card].name);
  return to_text(json);
}

}  // namespace

Service::Service(Setup setup, GameStore& store)
    : setup_(std::move(setup)), games_(store, setup_.now, setup_.on_change) {
  std::ranges::move(routes_of_study(), std::back_inserter(routes_));
}

std::vector<Service::Route> Service::routes_of_play() {
  using enum Effort;
  using In = const Request&;
  const auto act = [this](const char* key, const auto& deed_in) {
    return [this, key, deed_in](In request) {
      Deed deed;
      try {
        const auto seated =
            seated_in(request, key, [&](const JsonValue& body) { deed = deed_in(body); });
        return games_.act(seated, deed).body;
      } catch (const Refusal& refusal) {
        // A game that is gone matters more than what was said to it.
        if (refusal.status == bad_request) games_.look(request.id, true);
        throw;
      }
    };
  };
  const auto simply = [&](const Deed& deed) {
    return act("step", [deed](const JsonValue& /*body*/) { return deed; });
  };
  const auto open = [this](In request) {
    const Plan plan = read_plan(request, setup_.options, std::bind_front(&Games::game_of, &games_));
    return games_.open(plan, request.visitor, request.client).body;
  };
  const auto join = [this](In request) {
    return games_.join(request.id, request.visitor, [&](Plan& plan) { read_guest(request, plan); })
        .body;
  };
  return {{"GET", "/api/server", quick,
           [this](In /*request*/) {
             return to_text({{"address", setup_.address}});
           }},
          {"GET", "/api/choices", reading,
           [this](In /*request*/) { return choices_in(setup_.options); }},
          {"GET", "/api/games", reading,
           [this](In in) { return to_text(games_.list(in.visitor, in.number_parameter("from"))); }},
          {"POST", "/api/games", quick, open, created},
          {"GET", game_path, quick, [this](In in) { return look(in)->body; }},
          {"DELETE", game_path, quick,
           [this](In in) { return games_.close(in.id, in.parameter("stamp")), "{}"; }},
          {"POST", "/api/games/*/move", quick,
           act("move", [](const JsonValue& body) { return deed::Move{body.at("move").text()}; })},
          {"POST", "/api/games/*/undo", quick, simply(deed::TakeBack{})},
          {"POST", "/api/games/*/answer", quick,
           act("grant",
               [](const JsonValue& body) { return deed::Answer{body.at("grant").boolean()}; })},
          {"POST", "/api/games/*/resign", quick, simply(deed::Resign{})},
          {"POST", "/api/games/*/reply", thinking,
           [this](In in) { return games_.reply(seated_in(in)).body; }},
          {"POST", "/api/games/*/rematch", quick,
           [this](In in) { return games_.ask_rematch(seated_in(in), in.client).body; }},
          {"DELETE", "/api/games/*/rematch", quick, simply(deed::Rematch{false})},
          {"GET", "/api/games/*/hint", thinking,
           [this](In in) {
             return to_text({{"move", games_.hint(in.id, in.stop)}});
           }},
          {"GET", "/api/games/*/record", quick, [this](In in) { return games_.record(in.id); }},
          {"GET", "/api/invitations/*", quick,
           [this](In in) { return to_text(games_.invitation(in.id, in.visitor)); }},
          {"POST", "/api/invitations/*", quick, join},
          {"POST", "/api/velmar/deck", reading,
           [this](In in) { return velmar_deck(in, setup_.options); }}};
}

std::vector<Service::Route> Service::routes_of_study() {
  using enum Effort;
  const auto reviews = [&](auto function) { return std::bind_front(function, &reviews_); };
  const auto study = [&](auto function) { return std::bind_front(function, &study_); };
  return {{"POST", "/api/uploads", reading, reviews(&Reviews::upload), created},
          {"GET", "/api/uploads/*", reading, reviews(&Reviews::text)},
          {"POST", "/api/review", reading, reviews(&Reviews::review)},
          {"POST", "/api/judge", searching, reviews(&Reviews::judge)},
          {"POST", "/api/analysis", searching, reviews(&Reviews::analysis)},
          {"POST", "/api/probe", reading, reviews(&Reviews::probe)},
          {"POST", "/api/othello/line", quick, board::line},
          {"POST", "/api/othello/sgf", reading, board::sgf},
          {"POST", "/api/othello/diagram", quick, board::diagram},
          {"POST", "/api/othello/solve", thinking, board::solve},
          {"POST", "/api/othello/analysis", searching, board::analysis},
          {"POST", "/api/othello/weigh", searching, board::weigh},
          {"POST", "/api/othello/mistakes", searching, board::mistakes},
          {"POST", "/api/othello/report", reading, board::report},
          {"POST", "/api/othello/studies", reading, study(&Study::studies)},
          {"POST", "/api/othello/values", thinking, study(&Study::values)},
          {"POST", "/api/othello/explore", reading, study(&Study::explore)},
          {"POST", "/api/othello/players", reading, study(&Study::players)},
          {"POST", "/api/othello/games", reading, study(&Study::games)},
          {"POST", "/api/othello/gaps", reading, study(&Study::gaps)},
          {"POST", "/api/othello/scout", searching, study(&Study::scout)},
          {"POST", "/api/othello/puzzles", searching, study(&Study::puzzles)},
          {"POST", "/api/othello/desk", reading, desk::change},
          {"POST", "/api/othello/elo", reading, desk::elo_file},
          {"GET", "/api/velmar/forms", quick, studio::forms},
          {"POST", "/api/velmar/open", reading, studio::open},
          {"POST", "/api/velmar/check", reading, studio::check},
          {"POST", "/api/velmar/write", reading, studio::write},
          {"POST", "/api/velmar/choices", reading, studio::choices},
          {"POST", "/api/velmar/bench", reading, studio::bench},
          {"POST", "/api/velmar/worth", searching, lab::worth},
          {"POST", "/api/velmar/tune", searching, lab::tune}};
}

const Service::Route* Service::route_of(const Request& request) const {
  const auto route = std::ranges::find_if(routes_, [&](const Route& one) {
    return one.method == request.method && fit(one.path, request.path);
  });
  return route == routes_.end() ? nullptr : &*route;
}

Service::Effort Service::effort_of(const Request& request) const {
  const Route* route = route_of(request);
  return route != nullptr ? route->effort : Effort::quick;
}

Response Service::call(Request request) {
  const Route* route = route_of(request);
  if (route == nullptr)
    return error_response(not_found,
                          "there is no route " + quote(request.method + ' ' + request.path));
  request.id = *fit(route->path, request.path);
  std::string body;
  const std::optional<Response> failure = failure_of([&] { body = route->answer(request); });
  return failure.value_or(Response{route->status, std::move(body)});
}

std::optional<Games::Glimpse> Service::look(const Request& request) {
  const std::optional<std::string_view> id = fit(game_path, request.path);
  if (request.method != "GET" || !id) return std::nullopt;
  return games_.look(std::string(*id), request.query.contains("away"), request.parameter("lifted"));
}

}  // namespace ludex::service
