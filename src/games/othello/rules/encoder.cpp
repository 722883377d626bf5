#include "games/othello/rules/encoder.h"

#include "game/encoder_of.h"
#include "games/othello/rules/kernels.h"

namespace ludex::othello {
namespace {

constexpr std::size_t action_count = static_cast<std::size_t>(pass) + 1;
constexpr std::size_t cell_count = 128;

/// For each way to fill a row, its squares as booleans. They lie `Stride` apart, from `First` on.
template <std::size_t Stride, std::size_t First>
alignas(16) constexpr auto spread_rows = [] {
  std::array<std::array<std::uint8_t, 8 * Stride>, 256> rows{};
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = 0; column < 8; ++column)
      rows[row][First + Stride * column] = row >> column & 1;
  }
  return rows;
}();

void write_discs(Board board, bool* cells) {
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row) {
    std::array<std::uint8_t, 16> both = spread_rows<2, 0>[board.own >> 8 * row & 0xff];
    const std::array<std::uint8_t, 16>& other = spread_rows<2, 1>[board.other >> 8 * row & 0xff];
    for (std::size_t cell = 0; cell < both.size(); ++cell) both[cell] |= other[cell];
    std::memcpy(cells + both.size() * row, both.data(), both.size());
  }
}

void write_mask(Bitboard moves, bool* mask) {
#pragma GCC unroll 8
  for (int row = 0; row < 8; ++row)
    std::memcpy(mask + 8 * row, spread_rows<1, 0>[moves >> 8 * row & 0xff].data(), 8);
  mask[action_count - 1] = moves == 0;
}

struct Observer {
  using Cell = bool;

  static Encoding encoding(const OthelloRules& /*rules*/) {
    return {1, action_count, {8, 8, 2}, true};
  }
  static void write(const OthelloRules& /*rules*/, const Position& position, Seat seat,
                    bool* cells) {
    write_discs({position.discs(seat), position.discs(opponent(seat))}, cells);
  }
};

class VectorStepper final : public Stepper {
 public:
  VectorStepper(const Position& start, std::size_t games)
      : start_(start), blocks_((games + block - 1) / block), movers_(games) {}

  void place(std::size_t game, const State& state) override {
    const Position& position = ModelOf<OthelloRules>::of(state).now();
    set(game, position, position.board.moves());
  }

  void show(std::size_t game, const std::optional<Outcome>& end,
            const BatchArrays& arrays) override {
    write(game, {board(game), movers_[game]}, moves(game), end, arrays);
  }

  [[nodiscard]] std::optional<std::size_t> find_illegal(
      std::span<const Action> actions) const override {
    for (std::size_t game = 0; game < actions.size(); ++game) {
      const Action action = actions[game];
      const bool is_legal = action < static_cast<Action>(pass)
                                ? contains(moves(game), static_cast<Square>(action))
                                : action == static_cast<Action>(pass) && moves(game) == 0;
      if (!is_legal) return game;
    }
    return std::nullopt;
  }

  void play(std::size_t first, std::size_t last, std::span<const Action> actions,
            std::span<const Rng> /*next_deals*/, const BatchArrays& given) override {
    const BatchArrays arrays = given;  // which the compiler then knows that no write changes
    for (std::size_t begin = first; begin < last; begin += block) {
      const std::size_t size = std::min(block, last - begin);
      BoardBlock& boards = blocks_[begin / block];
      std::ranges::copy(actions.subspan(begin, size), boards.played.begin());
      kernels_.advance(boards);
      for (std::size_t at = 0, game = begin; at < size; ++at, ++game) {
        const Position now{{boards.own[at], boards.other[at]}, opponent(movers_[game])};
        movers_[game] = now.mover;
        if (boards.moves[at] != 0 || !now.board.is_over()) {
          write(game, now, boards.moves[at], {}, arrays);
        } else {
          set(game, start_, first_moves_);
          write(game, start_, first_moves_, now.outcome(), arrays);
        }
      }
    }
  }

 private:
  static_assert(block == BoardBlock::size);

  [[nodiscard]] Board board(std::size_t game) const {
    return {blocks_[game / block].own[game % block], blocks_[game / block].other[game % block]};
  }
  [[nodiscard]] Bitboard moves(std::size_t game) const {
    return blocks_[game / block].moves[game % block];
  }

  void set(std::size_t game, const Position& position, Bitboard moves) {
    BoardBlock& boards = blocks_[game / block];
    boards.own[game % block] = position.board.own;
    boards.other[game % block] = position.board.other;
    boards.moves[game % block] = moves;
    movers_[game] = position.mover;
  }

  [[gnu::always_inline]] static void write(std::size_t game, Position position, Bitboard moves,
                                           const std::optional<Outcome>& end,
                                           const BatchArrays& arrays) {
    arrays.write_progress(game, position.mover, end);
    write_discs(position.board, static_cast<bool*>(arrays.observation) + game * cell_count);
    write_mask(moves, arrays.legal_action_mask + game * action_count);
  }

  const Kernels& kernels_ = kernels_for(chosen_simd());
  Position start_;
  Bitboard first_moves_ = start_.board.moves();
  std::vector<BoardBlock> blocks_;
  std::vector<Seat> movers_;
};

class VectorEncoder final : public EncoderOf<OthelloRules, Observer> {
 public:
  using EncoderOf::EncoderOf;

  [[nodiscard]] std::unique_ptr<Stepper> stepper(std::size_t games) const override {
    Rng unused;
    return std::make_unique<VectorStepper>(rules().deal(unused), games);
  }
};

}  // namespace

std::unique_ptr<Encoder> make_encoder(const OthelloRules& rules) {
  return std::make_unique<VectorEncoder>(rules);
}

}  // namespace ludex::othello
