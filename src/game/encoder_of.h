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

  void observe(const State& state, Seat seat, void* cells) const final {
    write(ModelOf<R>::of(state).now(), seat, static_cast<Cell*>(cells));
  }

  [[nodiscard]] std::unique_ptr<Batch> batch(const BatchJob& job) const override {
    return std::make_unique<PlainBatch>(*this, job);
  }

 protected:
  [[nodiscard]] const R& rules() const { return rules_; }

 private:
  using Cell = typename Observer::Cell;

  /// It plays one game after another.
  class PlainBatch final : public Batch {
   public:
    PlainBatch(const EncoderOf& encoder, const BatchJob& job)
        : Batch(job),
          encoder_(encoder),
          deals_(job.seed, "deal"),
          games_(job.size),
          is_legal_(job.size * actions_) {
      for (std::size_t index = 0; index < games_.size(); ++index) deal(index);
    }

    void show(const BatchArrays& arrays) override {
      for (std::size_t index = 0; index < games_.size(); ++index) write(index, {}, arrays);
    }

   private:
    struct Table {
      typename R::State state;
      std::uint64_t deals = 0;
    };

    [[nodiscard]] std::optional<std::size_t> find_illegal(
        std::span<const Action> actions) const override {
      for (std::size_t index = 0; index < actions.size(); ++index) {
        const auto action = static_cast<std::size_t>(actions[index]);
        if (action >= actions_ || is_legal_[index * actions_ + action] == 0) return index;
      }
      return std::nullopt;
    }

    void play(std::size_t first, std::size_t last, std::span<const Action> actions,
              const BatchArrays& arrays) override {
      for (std::size_t index = first; index < last; ++index) {
        if (index + 1 < last) prefetch(games_[index + 1]);
        typename R::State& state = games_[index].state;
        rules_.play(state, static_cast<typename R::Move>(actions[index]));
        std::optional<Outcome> end;
        if (!rules_.to_move(state)) {
          end = rules_.outcome(state);
          deal(index);
        }
        write(index, end, arrays);
      }
    }

    /// A large state keeps what it seldom uses near its end.
    static void prefetch(const Table& table) {
      __builtin_prefetch(&table.deals, 1);
      for (std::size_t offset = 0; offset < std::min<std::size_t>(sizeof table, 2048); offset += 64)
        __builtin_prefetch(reinterpret_cast<const char*>(&table) + offset, 1);
    }

    void deal(std::size_t index) {
      Rng rng = deals_.fork(index).fork(games_[index].deals++);
      games_[index].state = rules_.start(rules_.deal(rng));
    }

    void write(std::size_t index, const std::optional<Outcome>& end, const BatchArrays& arrays) {
      const typename R::State& state = games_[index].state;
      const Seat mover = *rules_.to_move(state);
      arrays.write_progress(index, mover, end);
      encoder_.write(state, mover,
                     static_cast<Cell*>(arrays.observation) + index * encoder_.cells_);

      std::uint8_t* const is_legal = &is_legal_[index * actions_];
      std::fill_n(is_legal, actions_, 0);
      const typename R::MoveList moves = rules_.moves(state);
      for (std::size_t at = 0; at < moves.size(); ++at)
        is_legal[static_cast<Action>(moves[at])] = 1;
      std::memcpy(arrays.legal_action_mask + index * actions_, is_legal, actions_);
    }

    const EncoderOf& encoder_;
    const R& rules_ = encoder_.rules_;
    const std::size_t actions_ = encoder_.encoding().actions;
    Rng deals_;
    std::vector<Table> games_;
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
