#include "learning/batch.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace ludex {

Batch::Batch(SharedGame game, BatchJob job)
    : game_(std::move(game)),
      job_(std::move(job)),
      stepper_(game_->encoder()->stepper(job_.size)),
      running_(std::move(job_.resumed)),
      ended_(job_.size),
      actions_(job_.size),
      crew_(std::clamp<std::size_t>(job_.size / (job_.opponent ? 1 : Stepper::block), 1,
                                    job_.threads)) {
  running_.resize(job_.size);
  for (std::size_t index = 0; index < job_.size; ++index) {
    next_deals_.push_back(batch_deal(job_.seed, index, running_[index].number + 1));
    if (job_.opponent)
      duels_.push_back({state_at(index)});
    else
      stepper_->place(index, state_at(index));
  }
}

void Batch::show(const BatchArrays& arrays) {
  in_runs([&](std::size_t first, std::size_t last) {
    for (std::size_t index = first; index < last; ++index)
      stepper_->show(index, job_.opponent ? let_opponent_play(index) : std::nullopt, arrays);
  });
}

Status Batch::step(std::span<const std::int64_t> actions, const BatchArrays& arrays) {
  if (actions.size() != job_.size)
    return fail(
        fmt::format("expected {} actions, one for each game, not {}", job_.size, actions.size()));
  std::ranges::transform(actions, actions_.begin(), [](std::uint64_t action) {
    return static_cast<Action>(std::min<std::uint64_t>(action, std::numeric_limits<Action>::max()));
  });
  if (const std::optional<std::size_t> game = stepper_->find_illegal(actions_))
    return fail(fmt::format("action {} is illegal at index {}", actions[*game], *game));

  in_runs([&](std::size_t first, std::size_t last) {
    if (!job_.opponent) return play_alone(first, last, arrays);
    for (std::size_t index = first; index < last; ++index) play_duel(index, arrays);
  });
  return {};
}

State Batch::state_at(std::size_t index) const {
  const auto& [number, moves] = running_[index];
  State state = number == 0 && !job_.starts.empty()
                    ? job_.starts[index]
                    : game_->start(batch_deal(job_.seed, index, number));
  for (const Action move : moves) state.play(move);
  return state;
}

void Batch::start_next(std::size_t index) {
  Course& course = running_[index];
  std::swap(course, ended_[index]);
  course.number = ended_[index].number + 1;
  course.moves.clear();
  next_deals_[index] = batch_deal(job_.seed, index, course.number + 1);
}

void Batch::play_alone(std::size_t first, std::size_t last, const BatchArrays& arrays) {
  stepper_->play(first, last, actions_, next_deals_, arrays);
  for (std::size_t index = first; index < last; ++index) {
    running_[index].moves.push_back(actions_[index]);
    if (arrays.terminated[index]) start_next(index);
  }
}

void Batch::play_duel(std::size_t index, const BatchArrays& arrays) {
  duels_[index].state.play(actions_[index]);
  running_[index].moves.push_back(actions_[index]);
  stepper_->show(index, let_opponent_play(index), arrays);
}

std::optional<Outcome> Batch::let_opponent_play(std::size_t index) {
  auto& [state, bot] = duels_[index];
  Course& course = running_[index];
  const Seat caller = job_.seat.value_or(seats[index % seats.size()]);
  std::optional<Outcome> end;
  while (state.to_move() != caller) {
    if (!state.to_move()) {
      end = end.value_or(state.outcome());
      start_next(index);
      duels_[index] = {state_at(index)};
      continue;
    }
    if (!bot) {
      const Rng luck = Rng(job_.seed, "bot").fork(index).fork(course.number);
      bot = state.game().make_bot(*job_.opponent, luck.fork(course.moves.size())).value();
    }
    course.moves.push_back(bot(state.view(opponent(caller))));
    state.play(course.moves.back());
  }
  // With nothing hidden there is nothing to remember, and an engine for each game would be large.
  if (game_->customs().secrecy == Secrecy::none) bot = nullptr;
  stepper_->place(index, state);
  return end;
}

void Batch::in_runs(const std::function<void(std::size_t, std::size_t)>& work) {
  const std::size_t unit = job_.opponent ? 1 : Stepper::block;
  const std::size_t units = (job_.size + unit - 1) / unit;
  const auto edge = [&](std::size_t share) {
    return std::min(units * share / crew_.size() * unit, job_.size);
  };
  crew_.run([&](std::size_t share) { work(edge(share), edge(share + 1)); });
}

}  // namespace ludex
