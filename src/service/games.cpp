#include "service/games.h"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "base/fresh_seed.h"
#include "bots/spec.h"
#include "games/registry.h"
#include "players/hint.h"

namespace ludex::service {
namespace {

constexpr std::size_t games_on_a_page = 50;
/// To save a game that could not be, while someone waits for it.
constexpr Milliseconds time_between_tries{1000};

Refusal unsaved(const StoreError& error) {
  return {cannot_store,
          fmt::format("that could not be saved, so it does not count: {}", error.what())};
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

void require_turn(const Table& table, Seat seat, const char* otherwise) {
  if (!table.movers()[seat])
    throw Refusal(conflict, table.is_over() ? "the game is over" : otherwise);
}

}  // namespace

Seat Games::Found::seat() const {
  if (!viewer()) throw Refusal(forbidden, "that link is only for watching");
  return is_shared() ? table.holder() : *viewer();
}

void Games::Found::apply(const Event& event) {
  if (const Table::Applied applied = table.apply(event, Milliseconds(now)); !applied)
    throw Refusal(applied.error().is_illegal_move ? bad_request : conflict,
                  applied.error().message);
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

Sitting Games::sitting_of(const GameStore::Row& row) {
  try {
    const Plan plan = plan_from(row.setup);
    return {game_of(plan), plan, row.progress};
  } catch (const std::exception&) {
    throw Refusal(damaged, fmt::format("game {} is damaged where it is stored", row.number));
  }
}

Games::Found Games::find(const std::string& secret, bool is_invitation) {
  while (true) {
    const auto stored = store_.find(secret);
    if (!stored || (stored->second.role == invited) != is_invitation)
      throw Refusal(not_found,
                    is_invitation ? "there is no such invitation" : "there is no such game");
    const auto& [row, key] = *stored;
    Found found{sitting_of(row), row, key, now_()};
    const bool was_over = found.table.is_over();
    std::unique_lock lock(mutex_);
    if (const auto stall = stalls_.find({row.number, row.revision}); stall != stalls_.end()) {
      found.is_stalled = true;
      found.table.apply({deed::Wait{}}, Milliseconds(stall->second));
      found.apply({deed::Resume{}});
    }
    lock.unlock();
    found.apply({deed::Wait{}});
    // Saving makes a fallen flag final, and sets clocks that stood going again.
    bool is_latest = true;
    if (found.is_stalled || found.table.is_over() != was_over)
      failure_of([&] { is_latest = save(found); });
    if (is_latest) return found;
  }
}

bool Games::save(Found& found, std::span<const GameStore::Key> added) {
  GameStore::Row& row = found.row;
  row.setup = stored_text(found.plan);
  row.progress = found.stored_progress();
  if (found.plan.has_guest()) (row.record = found.record(!found.keeps_secrets())).pop_back();
  row.flag_at.reset();
  if (const auto flag = found.table.next_flag())
    row.flag_at = std::chrono::ceil<Milliseconds>(*flag).count();
  const std::pair version(row.number, row.revision);
  try {
    if (!store_.save(row, added)) return false;
  } catch (const StoreError& error) {
    const std::scoped_lock lock(mutex_);
    if (stalls_.try_emplace(version, found.now).second) on_change_(row.number);
    throw unsaved(error);
  }
  if (std::exchange(found.is_stalled, false)) {
    const std::scoped_lock lock(mutex_);
    stalls_.erase(version);
  }
  on_change_(row.number);
  return true;
}

Games::Found Games::create(Plan plan, const Client& client, std::vector<GameStore::Key> keys) {
  plan.begun = now_();
  keys.push_back({plan.watch = fresh_id(), watcher});
  if (!plan.has_guest()) keys.push_back({plan.invitation, invited});
  const SharedGame game = game_of(plan);
  if (!plan.bot.empty()) or_refuse(parse_built_in_bot(plan.bot, *game));
  Found found{{game, plan}, {}, keys.front(), plan.begun};
  // If a key is there, the same rematch has just been made by another call.
  quota_.admit(client, !plan.bot.empty(), [&] { return save(found, keys), found.row.number; });
  return found;
}

Games::Glimpse Games::glimpse_of(const Found& found, std::string_view lifted) {
  Json state{{"id", found.key.secret}};
  state.update(found.is_shared() ? found.shared_state(lifted) : found.state(found.viewer()));
  if (found.is_stalled && state.contains("clock")) state["clock"]["running"] = {false, false};
  // It follows from what is seen alone, so that waiting for it to change tells no secret.
  const std::string stamp = fmt::format("{:x}", std::hash<Json>()(state));
  state["stamp"] = stamp;
  const GameClock& clock = found.table.clock();
  if (state.contains("clock"))
    state["clock"]["left"] = {clock.left(first_seat).count(), clock.left(second_seat).count()};
  Glimpse glimpse{to_text(state), stamp, found.row.number, found.row.revision};
  if (const auto flag = found.table.next_flag())
    glimpse.time_to_change = std::chrono::ceil<Milliseconds>(*flag) - Milliseconds(found.now);
  if (found.is_stalled) glimpse.time_to_change = time_between_tries;
  return glimpse;
}

Games::Glimpse Games::change(const Seated& seated, const std::function<void(Found&)>& edit) {
  while (true) {
    Found found = find(seated.id);
    const int step = found.table.progress().steps[found.seat()];
    if (seated.step.value_or(step) != step)
      throw Refusal(conflict, "the game has moved on since that step");
    if (found.is_shared() && found.keeps_secrets() && found.cover(seated.lifted))
      throw Refusal(conflict, "the cover is up, so nobody can act");
    edit(found);
    if (!save(found)) continue;
    quota_.note_change(found.row.number, found.table.is_over());
    return glimpse_of(found, seated.lifted);
  }
}

Json Games::list(const std::string& visitor, std::size_t from) {
  const std::vector<GameStore::Key> keys = store_.keys_of(visitor, from, games_on_a_page + 1);
  Json json{{"games", Json::array()}, {"has_more", keys.size() > games_on_a_page}};
  for (const GameStore::Key& key : std::span(keys).first(std::min(keys.size(), games_on_a_page))) {
    // One game that cannot be read must not hide the others.
    const std::optional<Response> failure = failure_of([&] {
      const Found found = find(key.secret);
      Json summary{{"id", key.secret}};
      summary.update(found.is_shared() ? found.shared_summary() : found.summary(found.viewer()));
      json["games"].push_back(std::move(summary));
    });
    if (failure && failure->status != not_found) json["damaged"] = json.value("damaged", 0) + 1;
  }
  return json;
}

Games::Glimpse Games::open(Plan plan, const std::string& visitor, const Client& client) {
  const GameStore::Key host{fresh_id(), plan.host, visitor};
  return glimpse_of(create(std::move(plan), client, {host}));
}

Json Games::invitation(const std::string& code, const std::string& visitor) {
  const Found found = find(code, true);
  const Plan& plan = found.plan;
  if (plan.has_guest()) throw Refusal(conflict, "that invitation has been used");
  Json json{{"game", plan.game},
            {"host", plan.names.at(plan.host)},
            {"seat", seat_number(plan.guest())},
            {"options", Json::object()}};
  for (const OptionSpec& option : game_type(plan.game).options) {
    const auto choice = std::ranges::find(plan.options, option.name, &Choice::name);
    if (choice != plan.options.end() && !option.names_file() && option.most_uses == 1)
      json["options"][choice->name] = choice->value;
    if (choice != plan.options.end() && option.first_use == Use::reading)
      game_of(plan)->write_choices(json["choices"]);
  }
  if (plan.base > 0)
    json["clock"] = {{"seconds", plan.base / 1000}, {"increment", plan.increment / 1000}};
  if (plan.is_seeded) json["is_deal_chosen"] = true;
  if (const auto own = store_.key_to(found.row.number, visitor)) json["own"] = *own;
  return json;
}

Games::Glimpse Games::join(const std::string& code, const std::string& visitor,
                           const std::function<void(Plan&)>& sit_down) {
  while (true) {
    const Found vacant = find(code, true);
    Plan plan = vacant.plan;
    if (plan.has_guest()) throw Refusal(conflict, "that invitation has been used");
    sit_down(plan);
    plan.invitation.clear();
    // Otherwise the host could invite again and again, and keep only a good hand.
    if (!plan.is_seeded) plan.seed = fresh_seed();
    Found found{{game_of(plan), plan, vacant.stored_progress()},
                vacant.row,
                {fresh_id(), plan.guest(), visitor},
                vacant.now};
    found.apply({deed::Arrive{}, plan.guest()});
    if (save(found, std::array{found.key})) return glimpse_of(found);
  }
}

void Games::close(const std::string& id, const std::string& stamp) {
  Found found = find(id);
  const Seat seat = found.seat();
  if (!stamp.empty() && stamp != glimpse_of(found).stamp)
    throw Refusal(conflict, "the game has changed since it was shown");
  if (found.plan.is_remote() && found.plan.has_guest()) {
    found.apply({deed::Leave{}, seat});
    if (!save(found)) return close(id, stamp);
  }
  try {
    store_.remove(id);
  } catch (const StoreError& error) {
    throw unsaved(error);
  }
  quota_.note_change(found.row.number, true);
  on_change_(found.row.number);
}

Games::Glimpse Games::look(const std::string& id, bool is_away, std::string_view lifted) {
  const Found found = find(id);
  if (found.table.is_over()) quota_.note_change(found.row.number, true);
  const bool arrives = !is_away && found.viewer() && found.plan.base > 0 &&
                       found.plan.has_guest() && !found.is_stalled &&
                       found.table.progress().is_awaited[found.seat()];
  return arrives ? act({id}, deed::Arrive{}) : glimpse_of(found, lifted);
}

Games::Glimpse Games::act(const Seated& seated, const Deed& deed) {
  return change(seated, [&](Found& found) { found.apply({deed, found.seat()}); });
}

Games::Glimpse Games::reply(const Seated& seated) {
  return change(seated, [](Found& found) {
    const Plan& plan = found.plan;
    if (plan.bot.empty()) throw Refusal(conflict, "this game has no bot");
    const Seat seat = plan.guest();
    require_turn(found.table, seat, "it is your turn");
    const State& state = found.table.state();
    const Game& game = state.game();
    // The bot is made for one turn, so that a game which waits takes no memory.
    const Rng luck = Rng(plan.seed, "bot").fork(found.table.progress().steps[plan.host]);
    const Bot bot = or_refuse(game.make_bot(or_refuse(parse_bot(plan.bot)).spec, luck));
    do {
      const Action move = state.must_pass() ? state.actions().front() : bot(state.view(seat));
      found.apply({deed::Move{game.name(move)}, seat});
    } while (game.customs().secrecy != Secrecy::none && found.table.movers()[seat]);
  });
}

Games::Glimpse Games::ask_rematch(const Seated& seated, const Client& client) {
  return change(seated, [&](Found& found) {
    const bool is_remote = found.plan.is_remote();
    const Seat seat = found.seat();
    const auto is_agreed = [&] {
      return found.table.progress().asks_rematch == PerSeat<bool>{true, true};
    };
    if (const std::string& next = found.rematch_ids[seat]; is_agreed()) {
      // With one key it may be asked for again, once the last rematch has begun or is gone.
      if (store_.find(next) && (is_remote || find(next).table.save().moves.empty())) return;
      if (is_remote) throw Refusal(conflict, "you have deleted the rematch of this game");
    }
    found.apply({deed::Rematch{true}, seat});
    // The first to ask draws both ids, so that a call which is tried again makes no second game.
    if (found.rematch_ids[seat].empty() || !is_remote) found.rematch_ids = {fresh_id(), fresh_id()};
    found.rematch_visitors[seat] = found.key.visitor;
    if (!is_agreed()) return;
    const auto key_of = [&](Seat old, Seat next) -> GameStore::Key {
      return {found.rematch_ids[old], next, found.rematch_visitors[old]};
    };
    const auto keys =
        is_remote ? std::vector{key_of(first_seat, second_seat), key_of(second_seat, first_seat)}
                  : std::vector{key_of(seat, seat)};
    // Ids that are drawn at each try are never sought: the site tries again for each id that it
    // reads.
    if (!is_remote || !store_.find(keys.front().secret))
      create(rematch_of(found.plan), client, keys);
  });
}

std::string Games::hint(const std::string& id, const std::stop_token& stop) {
  const Found found = find(id);
  const Seat seat = found.seat();
  if (found.plan.bot.empty()) throw Refusal(forbidden, "a game between two people has no hints");
  require_turn(found.table, seat, "it is the bot's turn");
  // One stream for the whole game: the number of moves made might be a secret.
  return hint_in(found.table.state(), Rng(found.plan.seed, "hint"), stop);
}

std::string Games::record(const std::string& id) {
  const Found found = find(id);
  if (found.keeps_secrets())
    throw Refusal(conflict, "the record would show what is still hidden; finish the game first");
  if (!found.viewer() && found.table.state().game().customs().has_decks)
    throw Refusal(forbidden, "the record has both decks, so only the players get it");
  return found.record(found.viewer().has_value());
}

}  // namespace ludex::service
