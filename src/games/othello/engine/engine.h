#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "games/othello/engine/searcher.h"

namespace ludex::othello {

struct EngineOptions {
  std::size_t hash_bytes = std::size_t{16} << 20;
  std::size_t threads = 1;  ///< For searches to the end of the game.
  Simd simd = chosen_simd();
  int least_empties_to_share = 14;  ///< A smaller search is not worth dividing among threads.
};

/// What is known of a board, for the side to move.
struct Assessment {
  int value = 0;       ///< In parts of a disc.
  Square move = pass;  ///< `pass` if there is no move.
  int depth = 0;       ///< The empty squares, if the search reached the end.
  bool exact = false;

  [[nodiscard]] double discs() const { return static_cast<double>(value) / one_disc; }
};

/// "+38" if it is exact, and otherwise "~+37.4".
std::string value_text(const Assessment& assessment);

/// A search without limits goes on until it is exact.
struct Limits {
  using Clock = std::chrono::steady_clock;

  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<Clock::time_point> deadline;
  /// No deeper search is begun after this.
  std::optional<Clock::time_point> last_start;
  /// Shown the state of the search now and then, on any one thread. False stops it.
  std::function<bool(const Assessment& so_far, std::uint64_t nodes)> watch;

  /// A search begun in the last part of the time would seldom finish.
  static Limits within(Clock::duration time) {
    const Clock::time_point now = Clock::now();
    return {.deadline = now + time, .last_start = now + time * 2 / 3};
  }
};

/// Searches ever deeper, then to the end with ever more confidence. It remembers between searches.
class Engine {
 public:
  explicit Engine(const EngineOptions& options = {}, const Network& network = built_in_network());

  Assessment assess(const Board& board, const Limits& limits = {});

  /// What a legal move is worth to the side that makes it.
  Assessment assess_move(const Board& board, Square move, Limits limits = {});

  /// Perfect play from a board with this exact assessment, passes included. It stops short at the
  /// limits.
  std::vector<Square> line(Board board, Assessment exact, const Limits& limits = {});

  /// In all searches so far.
  [[nodiscard]] std::uint64_t nodes() const;

 private:
  void watch_over(const Limits& limits);
  void deepen(const Board& board, const Limits& limits);
  void estimate(const Board& board, int depth);
  void solve(const Board& board, Confidence confidence);
  Choice test(const Board& board, int pivot, Confidence confidence);

  SharedMemory memory_;
  std::vector<std::unique_ptr<Searcher>> searchers_;
  Assessment best_;
  std::atomic<bool> test_is_over_ = false;
};

}  // namespace ludex::othello
