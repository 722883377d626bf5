#include <fmt/core.h>

#include "api/inside.h"

namespace ludex {
inline namespace v1 {

Seat checked_seat(int seat) {
  if (seat != 0 && seat != 1) refuse(fmt::format("a seat is 0 or 1, not {}", seat));
  return seats[seat];
}

State::State(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
State::State(const State& other) : parts_(std::make_unique<Parts>(*other.parts_)) {}
State& State::operator=(const State& other) {
  if (this != &other) *parts_ = *other.parts_;
  return *this;
}
State::~State() = default;

const Game& State::game() const { return parts_->game; }
std::optional<int> State::to_move() const { return parts_->state.to_move(); }

std::vector<int> State::legal_actions() const {
  std::vector<int> actions = parts_->state.actions();
  std::ranges::sort(actions);
  return actions;
}

std::vector<int> State::history() const {
  return {parts_->state.history().begin(), parts_->state.history().end()};
}

std::array<int, 2> State::returns() const {
  const Outcome outcome = parts_->state.outcome();
  return {return_of(outcome, first_seat), return_of(outcome, second_seat)};
}

std::array<std::int64_t, 2> State::score() const { return parts_->state.model().shown_score(); }

bool have_same_rules(const Game& one, const Game& other) {
  const SharedGame& ours = Inside::of(one).game;
  const SharedGame& theirs = Inside::of(other).game;
  return ours == theirs ||
         (one.name() == other.name() && ours->options_for_bots() == theirs->options_for_bots() &&
          one.observation_shape() == other.observation_shape());
}

bool State::operator==(const State& other) const {
  return have_same_rules(game(), other.game()) &&
         parts_->state.model().is_like(other.parts_->state.model());
}

void State::play(int action) {
  if (std::ranges::count(parts_->state.actions(), action) > 0) return parts_->state.play(action);
  if (action >= game().num_actions()) return play(game().move(action));
  // The rules say why not when they are given the move as text.
  State(*this).play(game().move(action));
  refuse(fmt::format("action {} is illegal", action));
}

void State::play(std::string_view move) { or_throw(play_move(parts_->state, move)); }

std::vector<float> State::observation(int seat) const {
  const Encoder& encoder = encoder_in(game());
  std::vector<float> cells(encoder.encoding().cells());
  if (!encoder.encoding().is_boolean) {
    encoder.observe(parts_->state.model(), checked_seat(seat), cells.data());
    return cells;
  }
  std::vector<std::uint8_t> flags(cells.size());
  encoder.observe(parts_->state.model(), checked_seat(seat), flags.data());
  return {flags.begin(), flags.end()};
}

std::string State::view(int seat) const {
  return parts_->state.game().position(parts_->state.view(checked_seat(seat)));
}

std::string State::draw(int seat) const {
  return parts_->state.game().draw(parts_->state.view(checked_seat(seat)), false);
}

State State::resample(int seat, std::uint64_t seed) const {
  return Inside::state(game(), parts_->state.resampled(checked_seat(seat), Rng(seed, "hidden")));
}

State State::next_position(std::string_view view, std::uint64_t seed) const {
  const inner::State usual = parts_->state.game().start(Rng(seed, "deal"));
  State next = Inside::state(
      game(), or_throw(read_position(usual, view, Rng(seed, "hidden"), &parts_->state)));
  next.parts_->lineage = parts_->lineage;
  return next;
}

Record State::record(const std::array<std::string, 2>& players) const {
  const inner::State& state = parts_->state;
  return Inside::record(or_throw(state.game().record(state, players, {})), {1},
                        state.shared_game());
}

}  // namespace v1
}  // namespace ludex
