#include "players/lineup.h"

#include <fmt/core.h>

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {

void Lineup::sit(Table& table, const PerSeat<Rng>& luck) {
  luck_ = luck;
  for (const Seat seat : seats) {
    if (!bots_[seat]) continue;
    try {
      if (const Status started = bots_[seat]->start(); !started)
        throw Fault("could not be started again: " + started.error().message);
      bots_[seat]->sit({table.state(), table.clock(), seat, luck_[seat]});
    } catch (const Fault& fault) {
      return forfeit(table, seat, fault.what());
    }
  }
  table.apply({deed::Resume{}}, table_time());
  for (const Seat seat : seats) table.apply({deed::Arrive{}, seat}, table_time());
}

bool Lineup::advance(Table& table) {
  const State& state = table.state();
  const Seat seat = *state.to_move();
  // What the referee has done since the last move is on nobody's time.
  const Table::Instant asked = table_time();
  table.apply({deed::Resume{}}, asked);
  if (state.must_pass())
    return table.apply({deed::Move{state.game().name(state.actions().front())}, seat}, asked)
        .has_value();
  try {
    std::optional<std::string> move = bots_[seat]->move({state, table.clock(), seat, luck_[seat]});
    const Table::Instant now = table_time();
    if (const Duration limit = table.clock().limit(seat);
        now - asked > limit && table.clock().control(seat).is_set()) {
      throw Fault(fmt::format("ran out of time: its move took {} ms of {}",
                              std::chrono::ceil<Milliseconds>(now - asked).count(),
                              std::chrono::floor<Milliseconds>(limit).count()));
    }
    if (!move) return table.apply({deed::Resign{}, seat}, now), false;
    const Table::Applied played = table.apply({deed::Move{std::move(*move)}, seat}, now);
    if (!played) throw Fault("made an illegal move: " + played.error().message);
    return true;
  } catch (const Fault& fault) {
    return forfeit(table, seat, fault.what()), false;
  }
}

void Lineup::forfeit(Table& table, Seat seat, const std::string& fault) {
  constexpr std::size_t most_quoted = 200;
  const Table::Instant now = table_time();
  std::string reason = fault + bots_[seat]->advice(table.state());
  const std::string errors = bots_[seat]->dismiss();
  if (!errors.empty()) {
    const std::string last = errors.substr(errors.rfind('\n') + 1);
    reason += "; its last words: " + quote_up_to(trim_spaces(last), most_quoted);
  }
  table.apply({deed::Forfeit{reason, errors}, seat}, now);
}

void Lineup::announce_result(const Table& table) {
  for (const Seat seat : seats) {
    if (bots_[seat]) bots_[seat]->hear_result(seat, table.outcome());
  }
}

}  // namespace ludex
