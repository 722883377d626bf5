#include "train/steps.h"

#include <span>

#include "base/parallel.h"
#include "base/rng.h"
#include "games/othello/engine/searcher.h"
#include "games/othello/rules/rules.h"
#include "platform/system.h"

namespace ludex::othello {
namespace {

/// Searches meet the boards that follow a blunder, so the samples must hold some.
constexpr int moves_per_blunder = 30;
constexpr int beyond = all_discs + 1;

/// It has a plain search of its own, so that tuning the engine's does not change the weights.
class SelfPlayer {
 public:
  SelfPlayer(const Round& round, const Network& network)
      : round_(round), memory_{network, HashTable(1 << 16), HashTable(1 << 18)} {}

  void play(std::uint32_t game, std::vector<Sample>& samples) {
    rng_ = Rng(round_.number, "self-play").fork(game);
    const std::size_t first = samples.size();
    play_on(opening(), samples);
    for (Sample& sample : std::span(samples).subspan(first)) sample.game = game;
  }

 private:
  Choice search(const Board& board, int depth, int alpha = -beyond, int beta = beyond) {
    if (depth == 0) return {searcher_->evaluate(board)};
    if (board.moves() == 0) {
      return {board.is_over() ? board.final_margin() * one_disc
                              : -search(board.after_pass(), depth, -beta, -alpha).score};
    }
    FixedList<std::pair<int, Square>, 64> order;
    for (Bitboard moves = board.moves(); moves != 0;) {
      const Square move = take_first(moves);
      order.push_back({depth == 1 ? 0 : searcher_->evaluate(board.after(move)), move});
    }
    if (depth > 1) std::ranges::sort(order);
    Choice best{-beyond};
    for (const auto& [rank, move] : order) {
      const int score =
          -search(board.after(move), depth - 1, -beta, -std::max(alpha, best.score)).score;
      if (score > best.score) best = {score, move};
      if (score >= beta) break;
    }
    return best;
  }

  int solve(const Board& board, int estimate) {
    int lower = -64;
    int upper = 64;
    for (int score = estimate / one_disc; lower < upper;) {
      const int pivot = std::clamp(score == upper ? score - 1 : score | 1, lower + 1, upper - 1);
      score = searcher_->test({board, board.moves()}, pivot, certain).score;
      (score > pivot ? lower : upper) = score;
    }
    return lower;
  }

  /// The move that looks best, if each is misjudged by up to `blur` discs.
  Square blurred_move(const Board& board, int blur) {
    Choice best{-beyond};
    for (Bitboard moves = board.moves(); moves != 0;) {
      const Square move = take_first(moves);
      const int score =
          static_cast<int>(rng_.below(blur * one_disc)) - searcher_->evaluate(board.after(move));
      if (score > best.score) best = {score, move};
    }
    return best.move;
  }

  /// Most are close, as between good players. Some are random, and some lopsided.
  Board opening() {
    constexpr int blind = 1000;
    struct Kind {
      PerSeat<int> blurs;
      int most_plies;
    };
    constexpr std::array<Kind, 10> kinds{{{{8, 8}, 16},
                                          {{8, 8}, 16},
                                          {{6, 6}, 24},
                                          {{12, 12}, 12},
                                          {{12, 12}, 12},
                                          {{20, 20}, 10},
                                          {{blind, blind}, 8},
                                          {{blind, blind}, 12},
                                          {{blind, blind}, 50},
                                          {{1, blind}, 30}}};
    const Kind& kind = rng_.pick(kinds);
    const std::uint32_t first = rng_.below(2);
    Position position = standard_start;
    for (int plies = 3 + static_cast<int>(rng_.below(kind.most_plies));
         plies > 0 && !position.board.is_over(); --plies) {
      const Square move = blurred_move(position.board, kind.blurs[position.mover ^ first]);
      position = position.after(move).after_forced_pass();
    }
    return position.board;
  }

  /// Plays on from the board, and returns its label.
  float play_on(const Board& board, std::vector<Sample>& samples) {
    if (board.is_over()) return static_cast<float>(board.final_margin());
    if (board.moves() == 0) {
      const float label = -play_on(board.after_pass(), samples);
      samples.push_back({board, label});
      return label;
    }
    const int empties = count(board.empty());
    const bool solves = empties <= round_.solved_empties;
    const Choice best = search(board, solves ? 1 : round_.depth);
    float label = solves ? static_cast<float>(solve(board, best.score))
                         : static_cast<float>(best.score) / one_disc;
    if (empties > 4) {
      const Square move = rng_.below(solves ? 4 : moves_per_blunder) == 0
                              ? nth_square(board.moves(), rng_.below(count(board.moves())))
                              : best.move;
      const float later = -play_on(board.after(move), samples);
      if (!solves && move == best.move) label += round_.lambda * (later - label);
    }
    samples.push_back({board, label});
    return label;
  }

  const Round& round_;
  SharedMemory memory_;
  std::unique_ptr<Searcher> searcher_ = make_searcher(memory_, chosen_simd());
  Rng rng_;
};

}  // namespace

std::vector<Sample> play_round(const Round& round, const Network& network) {
  constexpr std::uint32_t batch_size = 200;
  std::vector<std::vector<Sample>> batches(round.games / batch_size);
  parallel_for(batches.size(), available_cores(), [&](std::size_t batch) {
    SelfPlayer player(round, network);
    for (std::uint32_t game = 0; game < batch_size; ++game)
      player.play(batch * batch_size + game, batches[batch]);
  });
  std::vector<Sample> all;
  for (const std::vector<Sample>& batch : batches)
    all.insert(all.end(), batch.begin(), batch.end());
  return all;
}

}  // namespace ludex::othello
