#include "session/session.h"

#include <fmt/core.h>

#include "game/notation.h"
#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {
namespace {

std::string last_line_of(std::string_view text) {
  constexpr std::size_t longest = 200;
  return quote_up_to(trim_spaces(text.substr(text.rfind('\n') + 1)), longest);
}

}  // namespace

void Session::begin(const PerSeat<Rng>& luck) {
  luck_ = luck;
  for (const Seat seat : seats) {
    if (is_person(seat)) continue;
    Player& bot = *participants_[seat].bot;
    try {
      if (const Status started = bot.start(); !started)
        throw Fault("could not be started again: " + started.error().message);
      bot.sit({state_, clock_, seat, luck_[seat]});
    } catch (const Fault& fault) {
      return forfeit(seat, fault);
    }
  }
  turn_began_ = Clock::now();
}

Duration Session::press_clock(Seat seat) {
  const Clock::time_point now = Clock::now();
  const Duration taken = now - std::exchange(turn_began_, now);
  clock_.charge(seat, taken);
  return taken;
}

std::optional<std::string> Session::advance() {
  if (state_.must_pass()) return play(state_.game().name(state_.actions().front())).value();
  const Seat seat = *to_move();
  const Duration limit = clock_.limit(seat);
  try {
    turn_began_ = Clock::now();
    const std::optional<std::string> move =
        participants_[seat].bot->move({state_, clock_, seat, luck_[seat]});
    if (const Duration taken = press_clock(seat); taken > limit && clock_.control(seat).is_set()) {
      throw Fault(fmt::format("ran out of time: its move took {} ms of {}",
                              std::chrono::ceil<Milliseconds>(taken).count(),
                              std::chrono::floor<Milliseconds>(limit).count()));
    }
    if (move) {
      Result<std::string> played = play_move(state_, *move);
      if (!played) throw Fault("made an illegal move: " + played.error().message);
      return std::move(*played);
    }
    resign(seat);
  } catch (const Fault& fault) {
    forfeit(seat, fault);
  }
  return std::nullopt;
}

void Session::forfeit(Seat seat, const Fault& fault) {
  Player& bot = *participants_[seat].bot;
  header_.stated = {opponent(seat), Ending::forfeit};
  std::string reason = fault.what() + bot.advice(state_);
  std::string errors = bot.dismiss();
  if (!errors.empty()) reason += "; its last words: " + last_line_of(errors);
  header_.tags.push_back({std::string(reason_tag), std::move(reason)});
  if (!errors.empty()) header_.tags.push_back({std::string(errors_tag), std::move(errors)});
}

void Session::announce_result() {
  for (const Seat seat : seats) {
    if (!is_person(seat)) participants_[seat].bot->hear_result(seat, outcome());
  }
}

Result<std::string> Session::play(std::string_view move) {
  if (!to_move()) return fail("the game is over");
  if (state_.must_pass()) return play_move(state_, move);
  if (flag_falls()) return fail("the time has run out");
  const Seat seat = *to_move();
  return play_move(state_, move).map([&](std::string name) {
    choices_[seat].push_back({state_.history().size() - 1, clock_.moves()});
    press_clock(seat);
    return name;
  });
}

std::string Session::hint(Rng rng, const std::atomic<bool>& stop) const {
  const Game& game = state_.game();
  const BotSpec best{.kind = "best", .watch = [&](const Thought& /*so_far*/) { return !stop; }};
  return game.name(game.make_bot(best, rng).value()(state_.view(*to_move())));
}

bool Session::flag_falls() {
  const std::optional<Seat> seat = to_move();
  if (!seat || !clock_.control(*seat).is_set() || Clock::now() - turn_began_ <= clock_.limit(*seat))
    return false;
  lose_on_time(*seat);
  return true;
}

Status Session::can_take_back(Seat seat) const {
  if (choices_[seat].empty() || header_.stated) return fail("There is nothing to take back.");
  if (choices_[seat].back().moves < state_.settled())
    return fail("That move stands, as it has shown something that was hidden.");
  return {};
}

void Session::take_back(Seat seat, const PerSeat<Rng>& luck) {
  const Choice kept = choices_[seat].back();
  if (to_move()) clock_.spend(*to_move(), Clock::now() - turn_began_);
  clock_.take_back_to(kept.timed_moves);
  state_ = state_.at(kept.moves);
  for (std::vector<Choice>& choices : choices_)
    std::erase_if(choices, [&](const Choice& choice) { return choice.moves >= kept.moves; });
  begin(luck);
}

}  // namespace ludex
