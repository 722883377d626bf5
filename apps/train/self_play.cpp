#include "train/self_play.h"

#include <vector>

#include "games/othello/engine/searcher.h"

namespace ludex::othello {
namespace {

class SelfPlayer {
 public:
  SelfPlayer(const Network& network, const Care& care, Rng rng)
      : care_(care), rng_(rng), memory_{network, HashTable(1 << 17), HashTable(1 << 18)} {}

  std::vector<Sample> play(std::size_t least_samples) {
    while (samples_.size() < least_samples) {
      memory_.estimates.grow_older();
      memory_.endings.grow_older();
      // Searches seldom ask about the last few moves, so most games leave them out.
      play_on(opening(), rng_.below(8) == 0 ? 1 : 8);
    }
    return std::move(samples_);
  }

 private:
  /// The move that looks best, if each is misjudged by up to `blur` discs.
  Square blurred_move(const Root& root, int blur) {
    Choice best{-all_discs - 1};
    for (Bitboard moves = root.moves; moves != 0;) {
      const Square move = take_first(moves);
      const int score = static_cast<int>(rng_.below(blur * one_disc)) -
                        searcher_->evaluate(root.board.after(move));
      if (score > best.score) best = {score, move};
    }
    return best.move;
  }

  /// Most are close, as between good players. Some are random, and some lopsided.
  Board opening() {
    constexpr int blind = 1000;
    struct Kind {
      int most_plies;
      int random_plies;
      PerSeat<int> blurs;
    };
    constexpr std::array<Kind, 10> kinds{{{24, 2, {5, 5}},
                                          {24, 2, {5, 5}},
                                          {20, 2, {7, 7}},
                                          {20, 2, {7, 7}},
                                          {16, 2, {11, 11}},
                                          {24, 6, {4, 4}},
                                          {24, 8, {4, 4}},
                                          {30, 12, {6, 6}},
                                          {48, 40, {20, 20}},
                                          {40, 2, {1, blind}}}};
    const Kind& kind = rng_.pick(kinds);
    const std::uint32_t first = rng_.below(2);
    const int plies = static_cast<int>(rng_.below(kind.most_plies));
    Position position = standard_start;
    for (int ply = 0; ply < plies && !position.board.is_over(); ++ply) {
      const int blur = ply < kind.random_plies ? blind : kind.blurs[position.mover ^ first];
      const Square move = blurred_move({position.board, position.board.moves()}, blur);
      position = position.after(move).after_forced_pass();
    }
    return position.board;
  }

  [[nodiscard]] bool solves(const Board& board) const {
    return count(board.empty()) <= care_.solved_empties;
  }

  Choice solve(const Root& root) {
    Choice lower{-66};
    int upper = 64;
    for (int score = searcher_->evaluate(root.board) / one_disc; lower.score < upper;) {
      const int pivot = score == upper ? score - 1 : score | 1;
      const Choice choice = searcher_->test(root, pivot, certain);
      score = choice.score;
      if (score > pivot) lower = choice;
      if (score < pivot) upper = score;
    }
    return {lower.score * one_disc, lower.move};
  }

  Choice search(const Root& root) {
    if (solves(root.board)) return solve(root);
    Choice best{};
    const int depth = care_.depth + (count(root.board.empty()) <= 16 ? 2 : 0);
    searcher_->estimate(root, depth, -all_discs - 1, all_discs + 1, best);
    return best;
  }

  /// Plays on from the board until `last_empties` are left, and returns its label.
  float play_on(const Board& board, int last_empties) {
    if (board.is_over()) return static_cast<float>(board.final_margin());
    const Bitboard moves = board.moves();
    if (moves == 0)
      return samples_.emplace_back(board, -play_on(board.after_pass(), last_empties)).discs;
    const Choice best = search({board, moves});
    float label = static_cast<float>(best.score) / one_disc;
    if (count(board.empty()) > last_empties) {
      // Searches meet the boards that follow a blunder, so the samples must hold some.
      const Square blunder = nth_square(moves, rng_.below(count(moves)));
      if (rng_.below(4) == 0 && blunder != best.move)
        play_on(board.after(blunder), count(board.empty()) - 2);
      // Side lines give more samples of the ending, which is the hardest part to judge.
      if (const int empties = count(board.empty());
          empties > std::max(last_empties + 4, 16) && empties < 36 && rng_.below(16) == 0) {
        const Square other = blurred_move({board, moves & ~bit(best.move)}, 4);
        if (other != pass) play_on(board.after(other), last_empties);
      }
      const float later = -play_on(board.after(best.move), last_empties);
      if (!solves(board)) label += care_.lambda * (later - label);
    }
    return samples_.emplace_back(board, label).discs;
  }

  Care care_;
  Rng rng_;
  SharedMemory memory_;
  std::unique_ptr<Searcher> searcher_ = make_searcher(memory_, chosen_simd());
  std::vector<Sample> samples_;
};

}  // namespace

void play_for(std::span<Sample> samples, const Network& network, const Care& care, Rng rng) {
  std::ranges::copy_n(SelfPlayer(network, care, rng).play(samples.size()).begin(),
                      std::ssize(samples), samples.begin());
}

}  // namespace ludex::othello
