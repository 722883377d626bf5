#include "server/sitting.h"

#include <nlohmann/json.hpp>

#include "game/notation.h"
#include "referee/verdict_json.h"
#include "server/refusal.h"
#include "session/adjournment.h"
#include "store/jsonl.h"

namespace ludex::server {
namespace {

Session against(const NamedBot& bot, State start, Seat person, std::uint64_t seed) {
  PerSeat<Participant> participants;
  participants[person] = {"You"};
  participants[opponent(person)] = {bot.name, or_refuse(make_player(bot, start))};
  return {std::move(start),
          std::move(participants),
          GameClock({}),
          {.tags = {{std::string(seed_tag), std::to_string(seed)}}}};
}

}  // namespace

Sitting::Sitting(const State& start, const NamedBot& bot, std::optional<Seat> seat,
                 std::uint64_t seed)
    : seed_(seed),
      seat_(seat.value_or(start.game().customs().persons_seat)),
      session_(against(bot, start, seat_, seed)) {
  session_.begin(luck());
}

PerSeat<Rng> Sitting::luck() const {
  const Rng rng = Rng(seed_, "bot").fork(step_);
  return {rng, rng};
}

bool Sitting::has_secrets() const {
  return session_.state().game().customs().secrecy != Secrecy::none;
}

void Sitting::require_turn(Seat seat) const {
  if (is_over()) throw Refusal(conflict, "the game is over");
  if (session_.to_move() != seat)
    throw Refusal(conflict, seat == seat_ ? "it is the bot's turn" : "it is your turn");
}

void Sitting::play(std::string_view move) {
  require_turn(seat_);
  or_refuse(session_.play(move));
  ++step_;
}

void Sitting::reply() {
  require_turn(opponent(seat_));
  do {
    session_.advance();
  } while (has_secrets() && session_.to_move() == opponent(seat_));
  ++step_;
}

void Sitting::undo() {
  if (!session_.can_take_back(seat_))
    throw Refusal(conflict, "there is nothing that you may take back");
  ++step_;
  session_.take_back(seat_, luck());
}

std::string Sitting::hint() const {
  require_turn(seat_);
  // One stream for the whole game: the number of moves made might be a secret.
  return session_.hint(Rng(seed_, "hint"));
}

void Sitting::write_state(Json& state) const {
  const bool is_persons_turn = session_.to_move() == seat_;
  state["seat"] = seat_number(seat_);
  state["bot"] = session_.names()[opponent(seat_)];
  state["step"] = step_;
  state["turn"] = is_over() ? Json() : Json(is_persons_turn ? "you" : "bot");
  state["moves"] = is_persons_turn ? legal_moves(session_.state()) : std::vector<std::string>();
  state["can_undo"] = session_.can_take_back(seat_).has_value();
  session_.state().game().write_scene(session_.state().view(seat_), state["scene"]);
  if (is_over()) state["verdict"] = verdict_object("", {1}, session_.record().value().ruling());
}

std::string Sitting::record() const {
  if (!is_over() && has_secrets())
    throw Refusal(conflict, "the record would show what is still hidden; finish the game first");
  std::string line;
  or_refuse(append_jsonl(session_.record().value().ruling(), line));
  return line;
}

}  // namespace ludex::server
