#pragma once

#include <algorithm>
#include <cstring>

#include "game/encoder.h"
#include "game/model_of.h"

namespace ludex {

/// The encoder of some rules. `Observer` has a type `Cell`, `encoding(rules)`, and
/// `write(rules, state, seat, cells)`, which is given cells that are all zero.
template <Rules R, class Observer>
class EncoderOf : public Encoder {
 public:
  /// The rules must outlive it.
  explicit EncoderOf(const R& rules) : Encoder(Observer::encoding(rules)), rules_(rules) {}

  [[nodiscard]] bool is_move(Action number) const final {
    if constexpr (requires { rules_.is_move(number); }) return rules_.is_move(number);
    return Encoder::is_move(number);
  }

  void observe(const State::Model& position, Seat seat, void* cells) const final {
    write(static_cast<const ModelOf<R>&>(position).now(), seat, static_cast<Cell*>(cells));
  }

  [[nodiscard]] std::unique_ptr<Stepper> stepper(std::size_t games) const override {
    return std::make_unique<PlainStepper>(*this, games);
  }

 protected:
  [[nodiscard]] const R& rules() const { return rules_; }

 private:
  using Cell = typename Observer::Cell;

  /// It plays one game after another.
  class PlainStepper final : public Stepper {
   public:
    PlainStepper(const EncoderOf& encoder, std::size_t games)
        : encoder_(encoder), games_(games), is_legal_(games * actions_) {}

    void place(std::size_t game, const State& state) override {
      games_[game] = ModelOf<R>::of(state).now();
    }

    void show(std::size_t game, const std::optional<Outcome>& end,
              const BatchArrays& arrays) override {
      const typename R::State& state = games_[game];
      const Seat mover = *rules_.to_move(state);
      arrays.write_progress(game, mover, end);
      encoder_.write(state, mover, static_cast<Cell*>(arrays.observation) + game * encoder_.cells_);

      std::uint8_t* const is_legal = &is_legal_[game * actions_];
      std::fill_n(is_legal, actions_, 0);
      const typename R::MoveList moves = rules_.moves(state);
      for (std::size_t at = 0; at < moves.size(); ++at)
        is_legal[static_cast<Action>(moves[at])] = 1;
      std::memcpy(arrays.legal_action_mask + game * actions_, is_legal, actions_);
    }

    [[nodiscard]] std::optional<std::size_t> find_illegal(
        std::span<const Action> actions) const override {
      for (std::size_t game = 0; game < actions.size(); ++game) {
        const auto action = static_cast<std::size_t>(actions[game]);
        if (action >= actions_ || is_legal_[game * actions_ + action] == 0) return game;
      }
      return std::nullopt;
    }

    void play(std::size_t first, std::size_t last, std::span<const Action> actions,
              std::span<const Rng> next_deals, const BatchArrays& arrays) override {
      for (std::size_t game = first; game < last; ++game) {
        if (game + 1 < last) prefetch(games_[game + 1]);
        typename R::State& state = games_[game];
        rules_.play(state, static_cast<typename R::Move>(actions[game]));
        std::optional<Outcome> end;
        if (!rules_.to_move(state)) {
          end = rules_.outcome(state);
          Rng deal = next_deals[game];
          state = rules_.start(rules_.deal(deal));
        }
        show(game, end, arrays);
      }
    }

   private:
    /// A large state keeps what it seldom uses near its end.
    static void prefetch(const typename R::State& state) {
      for (std::size_t offset = 0; offset < std::min<std::size_t>(sizeof state, 2048); offset += 64)
        __builtin_prefetch(reinterpret_cast<const char*>(&state) + offset, 1);
    }

    const EncoderOf& encoder_;
    const R& rules_ = encoder_.rules_;
    const std::size_t actions_ = encoder_.encoding().actions;
    std::vector<typename R::State> games_;
    std::vector<std::uint8_t> is_legal_;  // ours, as the caller may write to its own mask
  };

  void write(const typename R::State& state, Seat seat, Cell* cells) const {
    std::fill_n(cells, cells_, Cell());
    Observer::write(rules_, state, seat, cells);
  }

  const R& rules_;
  const std::size_t cells_ = encoding().cells();
};

}  // namespace ludex
