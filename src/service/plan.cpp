#include "service/plan.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/fresh_seed.h"
#include "bots/spec.h"
#include "games/registry.h"
#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex::service {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Choice, name, value, seat)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Plan, game, options, seed, is_seeded, position, host, names, bot,
                                   base, increment, begun, invitation, watch)

namespace {

constexpr std::chrono::milliseconds longest_thought{5000};
constexpr std::int64_t most_iterations = 10'000;
constexpr int deepest_search = 12;
constexpr std::size_t longest_name = 40;
constexpr std::size_t longest_value_kib = 16;
/// A record carries its card set, within a line of 1 MiB.
constexpr std::size_t largest_file_kib = 768;
constexpr int longest_clock = 30 * 24 * 3600;

const std::string& short_text(const JsonValue& json, std::size_t most_kib = longest_value_kib) {
  if (json.text().size() > most_kib * 1024)
    json.reject(fmt::format("{} is longer than {} KiB", quote(json.key), most_kib));
  return json.text();
}

void read_bot(const JsonValue& json, Plan& plan) {
  const NamedBot bot = or_refuse(parse_bot(plan.bot = short_text(json), FileAccess::refused));
  if (!bot.command.empty()) json.reject("the page runs no programs; choose a built-in bot");
  if (bot.spec.budget.time > longest_thought || bot.spec.budget.iterations > most_iterations ||
      bot.spec.budget.depth > deepest_search) {
    json.reject(fmt::format("a bot may think for at most time={}, iterations={} or depth={}",
                            longest_thought.count(), most_iterations, deepest_search));
  }
}

/// Each value is the option's content. None is ever taken for a path.
void read_options(const JsonValue& json, int seat, Plan& plan) {
  std::map<std::string, OptionSpec> known;
  std::vector<std::string> names;
  for (const OptionSpec& option : game_type(plan.game).options) {
    if (seat == no_seat ? option.first_use != Use::encoding : option.most_uses == 2)
      known[names.emplace_back(option.name)] = option;
  }
  json.allow_keys(names);
  for (const JsonValue& member : json.members()) {
    const std::vector<JsonValue> values = member.one_or_more();
    const OptionSpec& option = known[member.key];
    if (values.size() > (seat == no_seat ? option.most_uses : 1))
      member.reject(quote(member.key) + " has too many values");
    // A card set or a language file takes the place of the server's.
    const bool is_large = option.first_use == Use::reading;
    if (is_large)
      std::erase_if(plan.options, [&](const Choice& own) { return own.name == member.key; });
    for (const JsonValue& value : values) {
      const bool is_number = value.kind == JsonValue::Kind::number;
      plan.options.push_back(
          {member.key,
           is_number ? std::to_string(value.integer(0, largest_number))
                     : short_text(value, is_large ? largest_file_kib : longest_value_kib),
           seat});
    }
  }
}

void read_person(const JsonValue& json, Seat seat, Plan& plan) {
  const JsonValue* given = json.find("name");
  std::string name = given != nullptr ? printable(trim_spaces(given->text())) : "";
  if (count_characters(name) > longest_name)
    given->reject(fmt::format("a name has at most {} characters", longest_name));
  if (name.empty() && !plan.bot.empty()) name = "You";
  if (name.empty()) name = seat == plan.host ? "Host" : "Guest";
  // Standings could not tell the two apart.
  plan.names[seat] = name_key(name) == name_key(plan.names[opponent(seat)]) ? name + " 2" : name;
  if (const JsonValue* own = json.find("own")) read_options(*own, seat, plan);
}

void read_guest(const JsonValue& json, Plan& plan) {
  json.allow_keys({"name", "own"});
  read_person(json, plan.guest(), plan);
}

void read_opponent(const JsonValue& json, Plan& plan) {
  const JsonValue* kind = json.find("opponent");
  const JsonValue* bot = json.find("bot");
  const JsonValue* clock = json.find("clock");
  if (kind == nullptr || kind->choice({"bot", "person", "together"}) == 0) {
    if (clock != nullptr) clock->reject("clocks are for games between two people");
    plan.bot = "best";
    if (bot != nullptr) read_bot(*bot, plan);
    return;
  }
  if (bot != nullptr) bot->reject("a game between two people has no bot");
  plan.is_together = kind->text() == "together";
  if (!plan.is_together) plan.invitation = fresh_id();
  if (clock == nullptr) return;
  if (plan.is_together) clock->reject("a game at one device has no clocks");
  clock->allow_keys({"seconds", "increment"});
  plan.base = std::llround(1000 * clock->at("seconds").real(0.1, longest_clock));
  if (const JsonValue* more = clock->find("increment"))
    plan.increment = std::llround(1000 * more->real(0, longest_clock));
}

}  // namespace

std::string stored_text(const Plan& plan) {
  nlohmann::json stored = plan;
  if (plan.is_together) stored["is_together"] = true;
  return stored.dump();
}

Plan plan_from(const std::string& stored) {
  const auto json = nlohmann::json::parse(stored);
  Plan plan = json;
  plan.is_together = json.value("is_together", false);
  if (plan.host != first_seat && plan.host != second_seat) throw std::range_error("no seat");
  return plan;
}

void use_newest_rules(Plan& plan) {
  const GameType type = game_type(plan.game);
  if (type.has_editions() && std::ranges::count(plan.options, edition_name, &Choice::name) == 0)
    plan.options.push_back({std::string(edition_name), std::to_string(type.newest_edition)});
}

Plan read_plan(const Request& request, const GameOptions& servers_options,
               const std::function<SharedGame(const Plan&)>& make_game) {
  Plan plan{.seed = fresh_seed()};
  request.read_body([&](const JsonValue& json) {
    json.allow_keys({"game", "bot", "seat", "seed", "options", "position", "opponent", "name",
                     "own", "clock", "guest"});
    std::vector<std::string> names;
    for (const GameType& type : game_types()) names.emplace_back(type.name);
    plan.game = names[json.at("game").choice(names)];
    // The game keeps the server's own files, so that it goes on under a server with others.
    for (const OptionSpec& option : game_type(plan.game).options) {
      if (const auto file = servers_options.find(option.name); file != servers_options.end())
        plan.options.push_back(
            {file->first, or_refuse(read_all(Decoder(memory_source(file->second.bytes)), 16))});
    }
    if (const JsonValue* given = json.find("options")) read_options(*given, no_seat, plan);
    use_newest_rules(plan);
    read_opponent(json, plan);
    if (const JsonValue* seed = json.find("seed")) {
      plan.seed = seed->integer(0, largest_number);
      plan.is_seeded = true;
    }
    const Customs customs = make_game(plan)->customs();
    if (const JsonValue* position = json.find("position")) {
      if (customs.secrecy != Secrecy::none)
        position->reject("only a game with no secrets can begin from a position");
      plan.position = short_text(*position);
    }
    const JsonValue* seat = json.find("seat");
    plan.host = seat != nullptr ? seat->integer(1, 2) - 1 : customs.persons_seat;
    if (!plan.bot.empty()) plan.names[plan.guest()] = parse_bot(plan.bot)->name;
    read_person(json, opponent(plan.guest()), plan);
    if (plan.is_together)
      read_guest(json.at("guest"), plan);
    else if (const JsonValue* guest = json.find("guest"))
      guest->reject("only a game at one device begins with its guest");
  });
  return plan;
}

void read_guest(const Request& request, Plan& plan) {
  request.read_body([&](const JsonValue& json) { read_guest(json, plan); });
}

GameOptions options_of(const Plan& plan) {
  GameOptions options;
  for (const auto& [name, value, seat] : plan.options)
    options.emplace(name,
                    OptionValue{name, value, false,
                                seat == no_seat ? std::nullopt : std::optional(seats.at(seat))});
  if (!options.contains(edition_name)) options.emplace(edition_name, OptionValue{.bytes = "1"});
  return options;
}

}  // namespace ludex::service
