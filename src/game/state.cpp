#include "game/state.h"

#include "game/game.h"

namespace ludex {

State::State(const State& other)
    : game_(other.game_),
      model_(other.model_->copy()),
      history_(other.history_),
      shown_(other.shown_),
      settled_(other.settled_) {}

std::vector<Action> State::actions() const {
  std::vector<Action> list;
  if (to_move()) model_->list_actions(list);
  return list;
}

void State::play(Action action) {
  const auto [teaches, is_hidden] = model_->play(action);
  history_.push_back(action);
  if (teaches) settled_ = history_.size();
  if (!is_hidden) shown_ = history_.size();
}

State State::at(std::size_t moves) const {
  State past(game_, model_->restarted());
  for (const Action action : history().first(moves)) past.play(action);
  return past;
}

Result<State> Record::state(const Game& game) const { return game.replay(*ruling_); }

}  // namespace ludex
