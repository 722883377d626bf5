#include "server/api.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "games/registry.h"
#include "server/review.h"
#include "text/fields.h"
#include "text/json_input.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::server {
namespace {

constexpr std::chrono::milliseconds longest_thought{5000};
constexpr std::int64_t most_iterations = 10'000;
constexpr int deepest_search = 12;
constexpr std::chrono::minutes idle_life{30};

NamedBot read_bot(const JsonValue& json) {
  NamedBot bot = or_refuse(parse_bot(json.text()));
  if (!bot.command.empty()) json.reject("the server runs no programs; choose a built-in bot");
  if (bot.spec.budget.time > longest_thought || bot.spec.budget.iterations > most_iterations ||
      bot.spec.budget.depth > deepest_search) {
    json.reject(fmt::format("a bot may think for at most time={}, iterations={} or depth={}",
                            longest_thought.count(), most_iterations, deepest_search));
  }
  return bot;
}

/// Each value is the option's content. None is ever taken for a path.
void read_options(const JsonValue& json, const GameType& type, GameOptions& options) {
  std::vector<std::string> names;
  for (const OptionSpec& option : type.options) {
    if (option.first_use == Use::studying || option.first_use == Use::playing)
      names.emplace_back(option.name);
  }
  json.allow_keys(names);
  for (const JsonValue& member : json.members()) {
    const std::vector<JsonValue> values = member.one_or_more();
    if (values.size() > std::ranges::find(type.options, member.key, &OptionSpec::name)->most_uses)
      member.reject(quote(member.key) + " has too many values");
    for (const JsonValue& value : values) {
      const bool is_number = value.kind == JsonValue::Kind::number;
      options.emplace(
          member.key,
          OptionValue{member.key,
                      is_number ? std::to_string(value.integer(0, largest_number)) : value.text()});
    }
  }
}

/// Reads the move, if the action is one, and holds the request to the step that it names.
std::string read_action(const Request& request, bool is_move, int step) {
  std::string move;
  request.read_body([&](const JsonValue& json) {
    is_move ? json.allow_keys({"step", "move"}) : json.allow_keys({"step"});
    if (is_move) move = json.at("move").text();
    if (const JsonValue* seen = json.find("step");
        seen != nullptr && seen->integer(0, largest_number) != step)
      throw Refusal(conflict, "the game has moved on since that step");
  });
  return move;
}

}  // namespace

std::string Api::choices(const Request& /*request*/) {
  Json json;
  std::vector<Diagnostic> notes;
  for (const GameType& type : game_types())
    type.make(options_, notes).value()->write_choices(json[std::string(type.name)]);
  return to_text(json);
}

std::string Api::open(const Request& request) {
  std::shared_ptr<OpenGame> opened;
  request.read_body([&](const JsonValue& json) {
    json.allow_keys({"game", "bot", "seat", "seed", "options", "position"});
    std::vector<std::string> names;
    for (const GameType& type : game_types()) names.emplace_back(type.name);
    const GameType type = game_type(names[json.at("game").choice(names)]);
    GameOptions options = options_;
    if (const JsonValue* given = json.find("options")) read_options(*given, type, options);
    std::vector<Diagnostic> notes;
    const JsonValue* bot = json.find("bot");
    const JsonValue* seat = json.find("seat");
    const JsonValue* seed = json.find("seed");
    const std::uint64_t luck = seed != nullptr ? seed->integer(0, largest_number) : fresh_bits();
    State start = or_refuse(type.make(options, notes))->start(Rng(luck, "deal"));
    if (const JsonValue* position = json.find("position")) {
      if (start.game().customs().secrecy != Secrecy::none)
        position->reject("only a game with no secrets can begin from a position");
      start = or_refuse(read_position(start, position->text(), {}));
    }
    opened = std::make_shared<OpenGame>(
        std::string(type.name),
        Sitting(start, bot != nullptr ? read_bot(*bot) : NamedBot{"best", {"best"}},
                seat != nullptr ? std::optional(seats[seat->integer(1, 2) - 1]) : std::nullopt,
                luck));
  });

  const std::string id = fresh_id();
  std::string response = state_of(id, *opened);
  const std::scoped_lock lock(mutex_);
  if (games_.size() == most_open_games) {
    const auto oldest = std::ranges::min_element(
        games_, {}, [](const auto& entry) { return entry.second->expiry; });
    if (oldest->second->expiry > Clock::now())
      throw Refusal(too_many,
                    fmt::format("{} games are open; finish or close one", most_open_games));
    games_.erase(oldest);
  }
  games_.emplace(id, opened);
  return response;
}

std::shared_ptr<Api::OpenGame> Api::find(const std::string& id) {
  const std::scoped_lock lock(mutex_);
  if (!games_.contains(id))
    throw Refusal(not_found, "there is no such game; the server may have been restarted");
  return games_.at(id);
}

std::string Api::close(const Request& request) {
  find(request.id);
  const std::scoped_lock lock(mutex_);
  games_.erase(request.id);
  return "{}";
}

std::string Api::change(const Request& request, const std::function<void(Sitting&)>& act) {
  const std::shared_ptr<OpenGame> game = find(request.id);
  const std::scoped_lock lock(game->mutex);
  act(game->sitting);
  return state_of(request.id, *game);
}

std::string Api::state(const Request& request) {
  return change(request, [](Sitting& /*sitting*/) {});
}

std::string Api::move(const Request& request) {
  return change(
      request, [&](Sitting& sitting) { sitting.play(read_action(request, true, sitting.step())); });
}

std::string Api::reply(const Request& request) {
  return change(request, [&](Sitting& sitting) {
    read_action(request, false, sitting.step());
    sitting.reply();
  });
}

std::string Api::undo(const Request& request) {
  return change(request, [&](Sitting& sitting) {
    read_action(request, false, sitting.step());
    sitting.undo();
  });
}

std::string Api::hint(const Request& request) {
  const std::shared_ptr<OpenGame> game = find(request.id);
  const std::scoped_lock lock(game->mutex);
  return to_text({{"move", game->sitting.hint()}});
}

std::string Api::record(const Request& request) {
  const std::shared_ptr<OpenGame> game = find(request.id);
  const std::scoped_lock lock(game->mutex);
  return game->sitting.record();
}

std::string Api::state_of(const std::string& id, OpenGame& game) {
  Json state{{"id", id}, {"game", game.game}};
  game.sitting.write_state(state);
  const std::scoped_lock lock(mutex_);
  game.expiry = Clock::now() + (game.sitting.is_over() ? Clock::duration() : idle_life);
  return to_text(state);
}

}  // namespace ludex::server
