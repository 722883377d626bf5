#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "games/othello/engine/forced_ends.h"

namespace ludex::othello {

inline constexpr const char* anti_refusal = "the engine does not play anti games";

struct EngineOptions {
  std::size_t hash_bytes = std::size_t{16} << 20;
  std::size_t threads = 1;
  Simd simd = chosen_simd();
  int least_empties_to_share = 14;  ///< A smaller search is not worth dividing among threads.
};

constexpr double in_discs(int value) { return static_cast<double>(value) / one_disc; }

/// What is known of a board, for the side to move.
struct Assessment {
  int value = 0;       ///< In parts of a disc.
  Square move = pass;  ///< `pass` if there is no move.
  int depth = 0;       ///< In discs placed: all the empty squares, if it was solved.
  bool exact = false;

  [[nodiscard]] double discs() const { return in_discs(value); }
};

/// "+38" if it is exact, and otherwise "~+37.4".
std::string value_text(const Assessment& assessment);

/// By how much a search of this depth may overstate what one move loses against another, in parts
/// of a disc. It holds about 49 times in 50 in people's games, as bench/estimates.py measures.
constexpr int estimate_error(int depth) {
  return std::max(10 * one_disc - depth * 3 * one_disc / 8, 2 * one_disc);
}

/// A search without limits goes on until it is exact.
struct Limits {
  using Clock = std::chrono::steady_clock;

  std::optional<int> depth;
  std::optional<std::uint64_t> nodes;
  std::optional<Clock::time_point> deadline;
  /// No deeper search is begun after this.
  std::optional<Clock::time_point> last_start;
  std::stop_token stop;
  /// Shown the state of the search now and then, and after each depth, on the caller's thread.
  std::function<void(const Assessment& so_far, std::uint64_t nodes)> watch;
  /// Moves to leave out of the choice. One must remain.
  Bitboard excluded = 0;

  /// No limit where solving the board costs about as much as that depth would.
  static Limits to_depth(int depth, const Board& board) {
    return count(board.empty()) <= depth + std::min(depth, 8) ? Limits() : Limits{depth};
  }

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

  /// An estimate depends a little on the searches before it. After this, the engine is as new.
  void forget();

  /// In all the searches that it remembers.
  [[nodiscard]] std::uint64_t nodes() const { return team_.nodes(); }

 private:
  void watch_over(const Limits& limits);
  void deepen(const Root& root, const Limits& limits, ForcedEnds& ends);
  /// Gives the nodes that it has spent.
  std::uint64_t try_wipe_out(const Root& root, std::uint64_t most_nodes);
  void estimate_soundly(const Root& root, int depth, ForcedEnds& ends);
  void estimate(const Root& root, int depth);
  void solve(const Root& root, Confidence confidence);
  Choice test(const Root& root, int pivot, Confidence confidence,
              std::uint64_t most_nodes = Team::endless);
  Square move_for(const Board& board, int score, const Limits& limits);

  SharedMemory memory_;
  Team team_;
  Assessment settled_;  // by the last search that was finished and held to the forced ends
  Assessment best_;     // the same, with what the search in progress has found
};

}  // namespace ludex::othello
