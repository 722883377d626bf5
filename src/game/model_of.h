#pragma once

#include "game/rules.h"

namespace ludex {

/// The state of some rules, behind the interface that State holds.
template <Rules R>
class ModelOf final : public State::Model {
 public:
  /// Where a history begins.
  struct Start {
    typename R::State state;
    std::optional<typename R::Setup> setup;  ///< None if it was filled in from a view.
    Rng deal;
  };

  /// The rules must outlive it.
  ModelOf(const R& rules, std::shared_ptr<const Start> start)
      : rules_(rules), start_(std::move(start)), now_(start_->state), before_(now_) {}

  static std::unique_ptr<Model> make(const R& rules, Start start) {
    return std::make_unique<ModelOf>(rules, std::make_shared<const Start>(std::move(start)));
  }

  /// The state must be one of these rules.
  static const ModelOf& of(const State& state) {
    return static_cast<const ModelOf&>(state.model());
  }

  [[nodiscard]] const std::shared_ptr<const Start>& start() const { return start_; }
  [[nodiscard]] const typename R::State& now() const { return now_; }
  [[nodiscard]] const typename R::State& before() const { return before_; }

  [[nodiscard]] std::unique_ptr<Model> copy() const override {
    return std::make_unique<ModelOf>(*this);
  }
  [[nodiscard]] std::unique_ptr<Model> restarted() const override {
    return std::make_unique<ModelOf>(rules_, start_);
  }
  [[nodiscard]] std::unique_ptr<Model> resampled(Seat seat, Rng rng) const override {
    return make(rules_, {rules_.sample(rules_.view(now_, seat), rng)});
  }

  [[nodiscard]] std::optional<Seat> to_move() const override { return rules_.to_move(now_); }
  [[nodiscard]] Outcome outcome() const override { return rules_.outcome(now_); }

  [[nodiscard]] PerSeat<std::int64_t> shown_score() const override {
    if constexpr (requires { rules_.shown_score(now_); }) return rules_.shown_score(now_);
    return outcome().score;
  }

  [[nodiscard]] bool is_like(const Model& other) const override {
    if constexpr (std::equality_comparable<typename R::State>)
      return now_ == static_cast<const ModelOf&>(other).now_;
    return this == &other;
  }

  void list_actions(std::vector<Action>& list) const override {
    const typename R::MoveList moves = rules_.moves(now_);
    list.resize(moves.size());
    for (std::size_t at = 0; at < list.size(); ++at) list[at] = static_cast<Action>(moves[at]);
  }

  [[nodiscard]] bool must_pass() const override {
    if constexpr (requires { rules_.must_pass(now_); }) return rules_.must_pass(now_);
    return false;
  }

  State::Disclosure play(Action action) override {
    const auto move = static_cast<typename R::Move>(action);
    before_ = now_;
    rules_.play(now_, move);
    return {rules_.teaches(move), rules_.hides_moves(now_)};
  }

 private:
  const R& rules_;
  std::shared_ptr<const Start> start_;
  typename R::State now_;
  typename R::State before_;
};

}  // namespace ludex
