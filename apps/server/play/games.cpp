#include "server/play/games.h"

#include <SQLiteCpp/Exception.h>
#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/fresh_seed.h"
#include "games/registry.h"
#include "games/velmar/cards/card_file.h"
#include "games/velmar/cards/decks.h"

namespace ludex::server {
namespace {

constexpr std::size_t games_on_a_page = 50;
/// To save a game that could not be, while someone waits for it.
constexpr Milliseconds time_between_tries{1000};

/// For writing. A failure leaves the file as it was.
auto storing(const auto& write) {
  try {
    return write();
  } catch (const SQLite::Exception& error) {
    throw Refusal(cannot_store,
                  "the server could not save that, so it does not count: " + describe(error));
  }
}

void fill(GameFile::Row& row, const Table& table) {
  row.setup = stored_text(table.plan());
  row.progress = stored_text(table.progress());
  if (!table.plan().has_guest()) return;
  row.record = table.record(!table.keeps_secrets());
  row.record.pop_back();
}

/// People change seats, and take their own options with them. A bot's opponent stays.
Plan rematch_of(Plan plan) {
  plan.seed = fresh_seed();
  plan.is_seeded = false;
  use_newest_rules(plan);
  if (!plan.bot.empty()) return plan;
  plan.host = plan.guest();
  std::swap(plan.names[first_seat], plan.names[second_seat]);
  for (Choice& choice : plan.options) {
    if (choice.seat != no_seat) choice.seat = opponent(seats.at(choice.seat));
  }
  return plan;
}

}  // namespace

Seat Games::Found::seat() const {
  if (!viewer()) throw Refusal(forbidden, "that link is only for watching");
  return *viewer();
}

SharedGame Games::game_of(const Plan& plan) {
  constexpr std::size_t most_made = 32;
  const std::string key = stored_text(Plan{.game = plan.game, .options = plan.options});
  const std::scoped_lock lock(mutex_);
  if (const auto found = made_.find(key); found != made_.end()) return found->second;
  if (made_.size() == most_made) made_.clear();
  std::vector<Diagnostic> notes;
  const SharedGame game = or_refuse(game_type(plan.game).make(options_of(plan), notes));
  return made_[key] = game;
}

Table Games::table_of(Plan plan, Progress progress) {
  SharedGame game = game_of(plan);
  return {std::move(game), std::move(plan), std::move(progress), reopened_,
          milliseconds_since_1970()};
}

Table Games::stored_table(const GameFile::Row& row, std::optional<std::int64_t> stalled_at) {
  try {
    Progress progress = progress_from(row.progress);
    Plan plan = plan_from(row.setup);
    SharedGame game = game_of(plan);
    const std::int64_t now = milliseconds_since_1970();
    Table table(std::move(game), std::move(plan), std::move(progress), reopened_,
                stalled_at.value_or(now));
    table.progress().since = now;
    return table;
  } catch (const std::exception&) {
    throw Refusal(damaged, fmt::format("game {} is damaged in the server's file", row.number));
  }
}

Games::Found Games::find(const std::string& secret, bool is_invitation) {
  while (true) {
    auto stored = file_.find(secret);
    if (!stored || (stored->second.role == invited) != is_invitation)
      throw Refusal(not_found,
                    is_invitation ? "there is no such invitation" : "there is no such game");
    auto& [row, key] = *stored;
    const std::optional<std::int64_t> stalled_at = stall_of(row);
    Table table = stored_table(row, stalled_at);
    Found found{std::move(row), std::move(key), std::move(table), stalled_at.has_value()};
    if (!found.table.has_just_ended() && !stalled_at) return found;
    // Saving makes a fallen flag final, and sets clocks that stood going again.
    bool is_latest = true;
    failure_of([&] { is_latest = save(found); });
    if (is_latest) return found;
  }
}

std::optional<std::int64_t> Games::stall_of(const GameFile::Row& row) {
  const std::scoped_lock lock(mutex_);
  const auto stall = stalls_.find({row.number, row.revision});
  return stall == stalls_.end() ? std::nullopt : std::optional(stall->second);
}

bool Games::save(Found& found, std::span<const GameFile::Key> added) {
  fill(found.row, found.table);
  const std::pair version(found.row.number, found.row.revision);
  try {
    if (!storing([&] { return file_.save(found.row, added); })) return false;
  } catch (const Refusal&) {
    const std::scoped_lock lock(mutex_);
    if (stalls_.try_emplace(version, found.table.progress().since).second)
      on_change_(found.row.number);
    throw;
  }
  if (std::exchange(found.is_stalled, false)) {
    const std::scoped_lock lock(mutex_);
    stalls_.erase(version);
  }
  quota_.note_change(found.row.number, found.table.is_over());
  on_change_(found.row.number);
  return true;
}

Games::Found Games::create(const Client& client, Plan plan, std::vector<GameFile::Key> keys) {
  plan.begun = milliseconds_since_1970();
  keys.push_back({plan.watch = fresh_id(), watcher});
  if (!plan.has_guest()) keys.push_back({plan.invitation, invited});
  if (!plan.bot.empty()) or_refuse(parse_built_in_bot(plan.bot, *game_of(plan)));
  Found found{
      {}, keys.front(), table_of(plan, {.left = {plan.base, plan.base}, .since = plan.begun})};
  fill(found.row, found.table);
  // If a key is there, the same rematch has just been made by another request.
  quota_.admit(client, !plan.bot.empty(), [&] {
    return storing([&] { return file_.save(found.row, keys); }), found.row.number;
  });
  return found;
}

Games::Glimpse Games::glimpse_of(const Found& found) {
  Json state{{"id", found.key.secret}};
  found.table.write_state(found.viewer(), state);
  if (found.is_stalled && state.contains("clock")) state["clock"]["running"] = {false, false};
  // It follows from what is seen alone, so that waiting for it to change tells no secret.
  const std::string stamp = fmt::format("{:x}", std::hash<Json>()(state));
  state["stamp"] = stamp;
  if (state.contains("clock")) state["clock"]["left"] = found.table.progress().left;
  return {to_text(state), stamp, found.row.number, found.row.revision,
          found.is_stalled ? std::optional(time_between_tries) : found.table.time_to_flag()};
}

Games::Glimpse Games::glimpse(const std::string& id) { return glimpse_of(find(id)); }

std::string Games::choices(const Request& /*request*/) {
  Json json;
  std::vector<Diagnostic> notes;
  for (const GameType& type : game_types())
    type.make(options_, notes).value()->write_choices(json[std::string(type.name)]);
  return to_text(json);
}

std::string Games::deck(const Request& request) {
  GameOptions options = options_;
  for (const std::string& name : request.parameters("set"))
    options.emplace("set", OptionValue{"set", name});
  std::vector<Diagnostic> notes;
  const velmar::CardSet set = or_refuse(velmar::chosen_set(options, notes));
  Json json;
  for (const velmar::CardId card : or_refuse(velmar::read_deck(set, request.body)))
    json["cards"].push_back(set[card].name);
  return to_text(json);
}

std::string Games::list(const Request& request) {
  const std::vector<GameFile::Key> keys =
      file_.keys_of(request.visitor, request.number_parameter("from"), games_on_a_page + 1);
  Json json{{"games", Json::array()}, {"has_more", keys.size() > games_on_a_page}};
  for (const GameFile::Key& key : std::span(keys).first(std::min(keys.size(), games_on_a_page))) {
    // One game that cannot be read must not hide the others.
    const std::optional<Response> failure = failure_of([&] {
      const Found found = find(key.secret);
      Json summary{{"id", key.secret}};
      found.table.write_summary(found.viewer(), summary);
      json["games"].push_back(std::move(summary));
    });
    if (failure && failure->status != not_found) json["damaged"] = json.value("damaged", 0) + 1;
  }
  return to_text(json);
}

std::string Games::open(const Request& request) {
  const Plan plan =
      read_plan(request, options_, [this](const Plan& so_far) { return game_of(so_far); });
  return glimpse_of(create(request.client, plan, {{fresh_id(), plan.host, request.visitor}})).body;
}

std::string Games::invitation(const Request& request) {
  const Found found = find(request.id, true);
  const Plan& plan = found.table.plan();
  if (plan.has_guest()) throw Refusal(conflict, "that invitation has been used");
  Json json{{"game", plan.game},
            {"host", plan.names.at(plan.host)},
            {"seat", seat_number(plan.guest())},
            {"options", Json::object()}};
  for (const OptionSpec& option : game_type(plan.game).options) {
    const auto choice = std::ranges::find(plan.options, option.name, &Choice::name);
    if (choice != plan.options.end() && !option.names_file() && option.most_uses == 1)
      json["options"][choice->name] = choice->value;
  }
  if (plan.base > 0)
    json["clock"] = {{"seconds", plan.base / 1000}, {"increment", plan.increment / 1000}};
  if (plan.is_seeded) json["is_deal_chosen"] = true;
  return to_text(json);
}

std::string Games::join(const Request& request) {
  while (true) {
    Found found = find(request.id, true);
    Plan plan = found.table.plan();
    if (plan.has_guest()) throw Refusal(conflict, "that invitation has been used");
    read_guest(request, plan);
    // Otherwise the host could invite again and again, and keep only a good hand.
    if (!plan.is_seeded) plan.seed = fresh_seed();
    found.key = {fresh_id(), plan.guest(), request.visitor};
    found.table = table_of(std::move(plan), found.table.progress());
    if (save(found, std::array{found.key})) return glimpse_of(found).body;
  }
}

std::string Games::close(const Request& request) {
  Found found = find(request.id);
  const Seat seat = found.seat();
  const Plan& plan = found.table.plan();
  if (plan.bot.empty() && plan.has_guest()) {
    if (!found.table.is_over()) found.table.resign(seat);
    found.table.progress().is_deserted = true;
    if (!save(found)) return close(request);
  }
  storing([&] { file_.remove(request.id); });
  quota_.note_change(found.row.number, true);
  on_change_(found.row.number);
  return "{}";
}

std::string Games::change(const Request& request, std::vector<std::string> keys,
                          const std::function<void(Found&, const JsonValue& body)>& act) {
  keys.emplace_back("step");
  while (true) {
    Found found = find(request.id);
    const int step = found.table.progress().steps[found.seat()];
    request.read_body([&](const JsonValue& json) {
      json.allow_keys(keys);
      if (const JsonValue* seen = json.find("step");
          seen != nullptr && seen->integer(0, largest_number) != step)
        throw Refusal(conflict, "the game has moved on since that step");
      act(found, json);
    });
    if (save(found)) return glimpse_of(found).body;
  }
}

std::string Games::move(const Request& request) {
  return change(request, {"move"}, [](Found& found, const JsonValue& body) {
    found.table.play(found.seat(), body.at("move").text());
  });
}

std::string Games::reply(const Request& request) {
  return change(request, {}, [](Found& found, const JsonValue& /*body*/) { found.table.reply(); });
}

std::string Games::undo(const Request& request) {
  return change(request, {},
                [](Found& found, const JsonValue& /*body*/) { found.table.undo(found.seat()); });
}

std::string Games::answer(const Request& request) {
  return change(request, {"grant"}, [](Found& found, const JsonValue& body) {
    found.table.answer(found.seat(), body.at("grant").boolean());
  });
}

std::string Games::resign(const Request& request) {
  return change(request, {},
                [](Found& found, const JsonValue& /*body*/) { found.table.resign(found.seat()); });
}

void Games::ask_rematch(const Client& client, Found& found) {
  if (!found.table.is_over()) throw Refusal(conflict, "the game is not over");
  const Plan& plan = found.table.plan();
  const Seat seat = found.seat();
  Progress& progress = found.table.progress();
  const bool is_agreed = plan.bot.empty() && std::ranges::count(progress.rematch_visitors, "") == 0;
  if (is_agreed && !file_.find(progress.rematch_ids[seat]))
    throw Refusal(conflict, "you have deleted the rematch of this game");
  if (is_agreed) return;
  if (progress.is_deserted) throw Refusal(conflict, "the other player has left this game");
  // The first to ask draws both ids, so that a request which is tried again makes no second game.
  if (progress.rematch_ids[seat].empty() || !plan.bot.empty())
    progress.rematch_ids = {fresh_id(), fresh_id()};
  progress.rematch_visitors[seat] = found.key.visitor;
  if (!plan.bot.empty()) progress.rematch_visitors[opponent(seat)] = "bot";
  if (progress.rematch_visitors[opponent(seat)].empty()) return;
  std::vector<GameFile::Key> keys;
  for (const Seat old : seats) {
    if (plan.bot.empty() || old == seat)
      keys.push_back({progress.rematch_ids[old], plan.bot.empty() ? opponent(old) : old,
                      progress.rematch_visitors[old]});
  }
  if (!file_.find(keys.front().secret)) create(client, rematch_of(plan), keys);
}

std::string Games::rematch(const Request& request) {
  return change(request, {}, [&](Found& found, const JsonValue& /*body*/) {
    ask_rematch(request.client, found);
  });
}

std::string Games::hint(const Request& request) {
  const Found found = find(request.id);
  return to_text({{"move", found.table.hint(found.seat())}});
}

std::string Games::record(const Request& request) {
  const Found found = find(request.id);
  if (found.table.keeps_secrets())
    throw Refusal(conflict, "the record would show what is still hidden; finish the game first");
  if (!found.viewer() && found.table.has_decks())
    throw Refusal(forbidden, "the record has both decks, so only the players get it");
  return found.table.record(found.viewer().has_value());
}

}  // namespace ludex::server
