#pragma once

#include <functional>

#include "games/othello/engine/hash_table.h"
#include "games/othello/engine/network.h"
#include "platform/simd.h"

namespace ludex::othello {

struct Choice {
  int score;
  Square move = pass;
};

/// How sure a search to the end of the game is. The lower grades skip lines that look hopeless.
enum Confidence : std::uint8_t { rough = 1, likely, very_likely, certain };

/// Proofs of forced ends to this depth take microseconds.
inline constexpr int cheap_proof_depth = 6;

/// What the threads of an engine have in common. Estimates and endings have a table each, so that
/// an estimate can never pass for an exact score.
struct SharedMemory {
  const Network& network;
  HashTable estimates;
  HashTable endings;
  int least_empties_to_share = 0;
  bool is_shared = false;
  /// The boards that some thread is in the middle of, which the others leave until last.
  std::array<std::atomic<std::uint64_t>, 1024> busy{};
};

/// Unwinds a search. Nothing unfinished reaches a table.
struct Interrupted : std::exception {};

/// Counts a thread's nodes, and now and then asks whether to stop.
class Effort {
 public:
  std::uint64_t nodes = 0;
  std::function<bool()> should_stop = [] { return false; };

  /// True if it asked.
  bool check() {
    if (nodes < next_check_) return false;
    next_check_ = nodes + 2048;
    if (should_stop()) throw Interrupted();
    return true;
  }

 private:
  std::uint64_t next_check_ = 0;
};

/// The board at which a search starts, and those of its moves that it may choose: at least one.
struct Root {
  Board board;
  Bitboard moves;
};

/// One thread's searches, tuned for an instruction set.
class Searcher {
 public:
  virtual ~Searcher() = default;

  [[nodiscard]] virtual int evaluate(const Board& board) const = 0;

  /// Looks `depth` plies ahead for an estimate between `alpha` and `beta`, in parts of a disc.
  /// `best` is kept current, so it is of use even after an interruption.
  virtual void estimate(const Root& root, int depth, int alpha, int beta, Choice& best) = 0;

  /// On which side of the odd number `pivot` the final margin lies. A score above it is a lower
  /// bound that the move reaches, and one below it is an upper bound.
  virtual Choice test(const Root& root, int pivot, Confidence confidence) = 0;

  /// The margin that the side to move can force in a game that ends within `depth` discs, held
  /// between `alpha` and `beta`. It is 0 if neither side can force a win so soon. Beyond the
  /// cheap depth, only wipe-outs are sure to be found.
  virtual int forced_margin(const Board& board, int depth, int alpha, int beta) = 0;

  Effort effort;
};

/// `simd` must be supported.
std::unique_ptr<Searcher> make_searcher(SharedMemory& memory, Simd simd);

}  // namespace ludex::othello
