#include "server/sitting.h"

#include <nlohmann/json.hpp>

#include "referee/verdict_json.h"
#include "server/refusal.h"
#include "store/jsonl.h"

namespace ludex::server {

Sitting::Sitting(std::unique_ptr<Game> game, NamedBot bot, std::optional<Seat> seat,
                 std::uint64_t seed)
    : game_(std::move(game)),
      seed_(seed),
      match_(game_->start_match(Rng(seed, "deal"))),
      seat_(seat.value_or(match_->persons_seat())),
      opponent_(std::move(bot)) {
  seat_bot();
}

void Sitting::seat_bot() {
  bot_ =
      or_refuse(match_->make_bot(opponent_.spec, opponent(seat_), Rng(seed_, "bot").fork(step_)));
}

void Sitting::require_turn(Seat seat) const {
  if (is_over()) throw Refusal(conflict, "the game is over");
  if (match_->to_move() != seat)
    throw Refusal(conflict, seat == seat_ ? "it is the bot's turn" : "it is your turn");
}

void Sitting::play(std::string_view move) {
  require_turn(seat_);
  const bool is_choice = !match_->must_pass();
  or_refuse(match_->play(move));
  if (is_choice) choices_.push_back(match_->moves_made() - 1);
  ++step_;
}

void Sitting::reply() {
  require_turn(opponent(seat_));
  do {
    match_->play(match_->must_pass() ? match_->moves().front() : bot_()).value();
  } while (match_->secrecy() != Secrecy::none && match_->to_move() == opponent(seat_));
  ++step_;
}

bool Sitting::can_undo() const { return !choices_.empty() && match_->can_take_back(); }

void Sitting::undo() {
  if (!can_undo()) throw Refusal(conflict, "there is nothing that you may take back");
  match_->undo_to(choices_.back());
  choices_.pop_back();
  ++step_;
  seat_bot();
}

std::string Sitting::hint() const {
  require_turn(seat_);
  // One stream for the whole game: the number of moves made might be a secret.
  return match_->make_bot({"best"}, seat_, Rng(seed_, "hint")).value()();
}

void Sitting::judge(const std::function<void(const Ruling&)>& use) const {
  PerSeat<std::string> names{opponent_.name, opponent_.name};
  names[seat_] = "You";
  match_->judge(names, {.tags = {{"Seed", std::to_string(seed_)}}}, use);
}

void Sitting::write_state(Json& state) const {
  const bool is_persons_turn = match_->to_move() == seat_;
  state["seat"] = seat_number(seat_);
  state["bot"] = opponent_.name;
  state["step"] = step_;
  state["turn"] = is_over() ? Json() : Json(is_persons_turn ? "you" : "bot");
  state["moves"] = is_persons_turn ? match_->moves() : std::vector<std::string>();
  state["can_undo"] = can_undo();
  match_->write_scene(seat_, state["scene"]);
  if (is_over())
    judge([&](const Ruling& ruling) { state["verdict"] = verdict_object("", {1}, ruling); });
}

std::string Sitting::record() const {
  if (!is_over() && match_->secrecy() != Secrecy::none)
    throw Refusal(conflict, "the record would show what is still hidden; finish the game first");
  std::string line;
  judge([&](const Ruling& ruling) { or_refuse(append_jsonl(ruling, line)); });
  return line;
}

}  // namespace ludex::server
