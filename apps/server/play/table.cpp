#include "server/play/table.h"

#include <fmt/chrono.h>

#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "referee/verdict_json.h"
#include "session/adjournment.h"
#include "store/jsonl.h"

namespace ludex::server {
namespace {

bool is_all_shown(const State& state) { return state.shown().size() == state.history().size(); }

Json seat_or_null(int seat) { return seat == no_seat ? Json() : Json(seat + 1); }

}  // namespace

Table::Table(SharedGame game, Plan plan, Progress progress, std::int64_t running_since,
             std::int64_t now)
    : game_(std::move(game)), plan_(std::move(plan)), progress_(std::move(progress)) {
  run_clocks(running_since, now);
}

Session Table::replayed(std::shared_ptr<Player> bot) const {
  State start = game_->start(Rng(plan_.seed, "deal"));
  if (!plan_.position.empty()) start = or_refuse(read_position(start, plan_.position, {}));
  PerSeat<Participant> participants{{{plan_.names[first_seat]}, {plan_.names[second_seat]}}};
  participants[plan_.guest()].bot = std::move(bot);
  Header header = header_from(start);
  if (plan_.bot.empty())
    header.tags.push_back({"Date", fmt::format("{:%Y.%m.%d}", fmt::localtime(plan_.begun / 1000))});
  header.tags.push_back({std::string(seed_tag), std::to_string(plan_.seed)});
  Session session(std::move(start), std::move(participants), GameClock({}), std::move(header));
  for (const std::string& move : progress_.moves) {
    if (!session.play(move)) throw Refusal(damaged, "a stored move is illegal");
  }
  if (progress_.resigned != no_seat) session.resign(seats.at(progress_.resigned));
  if (progress_.out_of_time != no_seat) session.lose_on_time(seats.at(progress_.out_of_time));
  return session;
}

std::optional<Milliseconds> Table::time_to_flag() const {
  if (are_both_flags_down()) return std::nullopt;
  std::optional<Milliseconds> least;
  for (const Seat seat : seats) {
    if (clock_runs(seat))
      least = std::min(least.value_or(Milliseconds::max()), Milliseconds(progress_.left[seat]));
  }
  return least;
}

void Table::run_clocks(std::int64_t running_since, std::int64_t now) {
  const std::int64_t passed =
      std::max<std::int64_t>(now - std::max(std::exchange(progress_.since, now), running_since), 0);
  const std::optional<Milliseconds> to_flag = time_to_flag();
  if (!to_flag) return;
  for (const Seat seat : seats) {
    if (clock_runs(seat)) progress_.left[seat] -= std::min(passed, to_flag->count());
  }
  if (are_both_flags_down()) return;
  for (const Seat seat : seats) {
    if (!clock_runs(seat) || progress_.left[seat] > 0) continue;
    session_.lose_on_time(seat);
    progress_.out_of_time = seat;
    count_step(seat, true);
    has_just_ended_ = true;
  }
}

bool Table::may_move(Seat seat) const {
  if (!plan_.has_guest() && has_own_options(plan_)) return false;
  return is_early(seat) ? !progress_.has_ended_early : session_.to_move() == seat;
}

// The rules have the first seat move first. The second sees nothing of that, so until it has
// happened any moves can stand for it.
State Table::state_for(Seat seat) const {
  const State& real = session_.state();
  if (!is_early(seat)) return real;
  State state = real.at(real.shown().size());
  while (state.to_move() != seat) state.play(state.actions().front());
  const std::span early = progress_.early_moves;
  for (const std::string& move : early.first(early.size() - (progress_.has_ended_early ? 1 : 0)))
    or_refuse(play_move(state, move));
  return state;
}

void Table::require_turn(Seat seat) const {
  if (is_over()) throw Refusal(conflict, "the game is over");
  if (may_move(seat)) return;
  if (!plan_.has_guest()) throw Refusal(conflict, "nobody has taken the other seat yet");
  if (plan_.bot.empty()) throw Refusal(conflict, "it is the other player's turn");
  throw Refusal(conflict, seat == plan_.host ? "it is the bot's turn" : "it is your turn");
}

void Table::count_step(Seat seat, bool is_seen) {
  ++progress_.steps[seat];
  if (!is_seen) return;
  ++progress_.steps[opponent(seat)];
  progress_.asks_undo = no_seat;
}

void Table::play(Seat seat, std::string_view move) {
  require_turn(seat);
  const bool was_timed = clock_runs(seat);
  const std::size_t shown = session_.state().shown().size();
  if (is_early(seat)) {
    State state = state_for(seat);
    progress_.early_moves.push_back(or_refuse(play_move(state, move)));
    progress_.has_ended_early = is_all_shown(state);
  } else {
    progress_.moves.push_back(or_refuse(session_.play(move)));
  }
  if (is_simultaneous() && session_.to_move() == second_seat) {
    for (const std::string& early : std::exchange(progress_.early_moves, {}))
      progress_.moves.push_back(or_refuse(session_.play(early)));
    progress_.has_ended_early = false;
  }
  const bool is_seen = session_.state().shown().size() > shown;
  if (was_timed && (!may_move(seat) || (is_simultaneous() && is_seen)))
    progress_.left[seat] += plan_.increment;
  count_step(seat, is_seen);
}

void Table::reply() {
  if (plan_.bot.empty()) throw Refusal(conflict, "this game has no bot");
  const Seat seat = plan_.guest();
  require_turn(seat);
  // The bot is made for one turn, so that a game which waits takes no memory.
  session_ = replayed(or_refuse(make_player(or_refuse(parse_bot(plan_.bot)), session_.state())));
  const Rng luck = Rng(plan_.seed, "bot").fork(progress_.steps[plan_.host]);
  session_.begin({luck, luck});
  do {
    progress_.moves.push_back(session_.advance().value());
  } while (customs_.secrecy != Secrecy::none && session_.to_move() == seat);
  count_step(seat, true);
}

bool Table::may_undo(Seat seat) const {
  if (plan_.bot.empty() && is_over()) return false;
  if (is_early(seat)) return !progress_.early_moves.empty() && !progress_.has_ended_early;
  return session_.can_take_back(seat) && progress_.asks_undo == no_seat;
}

void Table::take_back(Seat seat) {
  const State old = session_.state();
  const std::size_t before = old.history().size();
  session_.take_back(seat, {});
  // The turns that are undone give back what they gained.
  for (std::size_t done = session_.state().history().size(); plan_.increment > 0 && done < before;
       ++done) {
    const Seat mover = old.at(done).to_move().value();
    std::int64_t& left = progress_.left[mover];
    if (old.at(done + 1).to_move() != mover)
      left = std::max(left - plan_.increment, std::min<std::int64_t>(left, 1000));
  }
  progress_.moves.resize(progress_.moves.size() - (before - session_.state().history().size()));
  count_step(seat, !is_simultaneous());
}

void Table::undo(Seat seat) {
  if (!may_undo(seat)) throw Refusal(conflict, "there is nothing that you may take back");
  if (is_early(seat)) {
    progress_.early_moves.pop_back();
    count_step(seat, false);
  } else if (!plan_.bot.empty() || is_simultaneous() || !plan_.has_guest()) {
    take_back(seat);
  } else {
    progress_.asks_undo = seat;
  }
}

void Table::answer(Seat seat, bool grants) {
  if (progress_.asks_undo != opponent(seat))
    throw Refusal(conflict, "the other player has asked for no take-back");
  progress_.asks_undo = no_seat;
  if (grants) take_back(opponent(seat));
}

void Table::resign(Seat seat) {
  if (is_over()) throw Refusal(conflict, "the game is over");
  if (!plan_.has_guest()) throw Refusal(conflict, "nobody has taken the other seat yet");
  session_.resign(seat);
  progress_.resigned = seat;
  count_step(seat, true);
}

std::string Table::hint(Seat seat) const {
  if (plan_.bot.empty()) throw Refusal(forbidden, "a game between two people has no hints");
  require_turn(seat);
  // One stream for the whole game: the number of moves made might be a secret.
  return session_.hint(Rng(plan_.seed, "hint"));
}

void Table::write_summary(std::optional<Seat> seat, Json& state) const {
  state["game"] = plan_.game;
  state["seat"] = seat ? Json(seat_number(*seat)) : Json();
  state["bot"] = plan_.bot.empty() ? Json() : Json(plan_.names[plan_.guest()]);
  state["step"] = seat ? progress_.steps[*seat] : session_.state().shown().size();
  const char* const other = plan_.bot.empty() ? "opponent" : "bot";
  state["turn"] = is_over() ? Json() : Json(seat && may_move(*seat) ? "you" : other);
  state["players"] = plan_.names;
  state["begun"] = plan_.begun / 1000;
  if (seat && !plan_.has_guest()) state["invitation"] = plan_.invitation;
  if (!is_over()) return;
  const State& whole = session_.state();
  const Record seen = record_of(seat ? whole : whole.at(whole.shown().size()), seat.has_value());
  state["verdict"] = verdict_object("", {1}, seen.ruling());
}

void Table::write_state(std::optional<Seat> seat, Json& state) const {
  write_summary(seat, state);
  state["movers"] = {may_move(first_seat), may_move(second_seat)};
  state["moves"] = Json::array();
  state["has_record"] = !keeps_secrets() && (seat || !customs_.has_decks);
  state["can_undo"] = seat && may_undo(*seat);
  state["asks_undo"] = seat_or_null(is_over() ? no_seat : progress_.asks_undo);
  if (plan_.is_seeded && plan_.bot.empty()) state["is_deal_chosen"] = true;
  if (plan_.base > 0) state["clock"]["running"] = {clock_runs(first_seat), clock_runs(second_seat)};
  if (!seat) return game_->write_onlookers_scene(session_.state(), state["scene"]);

  const State seen = state_for(*seat);
  if (may_move(*seat)) state["moves"] = legal_moves(seen);
  game_->write_scene(seen.view(*seat), state["scene"]);
  state["watch"] = plan_.watch;
  const auto asks = [&](Seat one) { return !progress_.rematch_visitors[one].empty(); };
  state["asks_rematch"] = {asks(first_seat), asks(second_seat)};
  if (asks(first_seat) && asks(second_seat)) state["rematch"] = progress_.rematch_ids[*seat];
}

Record Table::record_of(const State& state, bool with_seed) const {
  Header header = session_.header();
  if (!with_seed && customs_.secrecy != Secrecy::none)
    std::erase_if(header.tags, [](const Tag& tag) { return tag.name == seed_tag; });
  return session_.record_of(state, header).value();
}

std::string Table::record(bool with_secrets) const {
  const Record record =
      record_of(with_secrets ? session_.state() : game_->concealed(session_.state()), with_secrets);
  std::string line;
  or_refuse(append_jsonl(record.ruling(), line));
  return line;
}

}  // namespace ludex::server
