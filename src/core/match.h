#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <vector>

#include "core/rng.h"
#include "core/ruling.h"

namespace ludex {

/// How much a bot may think in one turn. Every limit that is set applies.
struct Allowance {
  std::optional<std::int64_t> iterations;  ///< Unlike time, it is reproducible.
  std::optional<std::chrono::milliseconds> time;
  std::optional<int> depth;  ///< In plies, for a bot that searches so.

  [[nodiscard]] bool is_set() const { return iterations || time || depth; }
};

/// How far a bot's thinking has come. Only one that searches by depth knows more than `iterations`.
struct Thought {
  std::int64_t iterations = 0;
  int depth = 0;
  std::string move;
  double margin = 0;  ///< That it expects.
};

/// A built-in bot, and how much it may think in a turn.
struct BotSpec {
  std::string kind;
  Allowance budget;
  /// Asked at each turn what holds for it, as under a clock. It is given the bot's own budget.
  std::function<Allowance(const Allowance& own)> allow;
  /// Shown the thinking many times a second. False stops it, and the bot still gives a move.
  std::function<bool(const Thought&)> watch;

  [[nodiscard]] Allowance allowance_now() const { return allow ? allow(budget) : budget; }
};

/// Gives its move whenever its seat is to move. It lives for one game, and not past an undo.
using Bot = std::function<std::string()>;

enum class Secrecy { none, hands, moves };

/// One game of any kind in progress, with moves as text.
class Match {
 public:
  virtual ~Match() = default;

  [[nodiscard]] virtual std::optional<Seat> to_move() const = 0;
  [[nodiscard]] virtual std::vector<std::string> moves() const = 0;
  /// Gives the move as it is properly written, or why it is refused.
  virtual Result<std::string> play(std::string_view move) = 0;
  [[nodiscard]] virtual std::size_t moves_made() const = 0;
  virtual void undo_to(std::size_t moves_made) = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;

  /// What the seat may see, for a terminal.
  [[nodiscard]] virtual std::string draw(Seat seat, bool colour) const = 0;
  /// The same for a page. docs/browser.md describes each game's scene.
  virtual void write_scene(Seat seat, Json& scene) const = 0;
  [[nodiscard]] virtual std::string help() const = 0;
  [[nodiscard]] virtual Secrecy secrecy() const = 0;
  /// Against a bot, unless they choose.
  [[nodiscard]] virtual Seat persons_seat() const { return first_seat; }
  /// Whether the only move is one that there is no point in asking for.
  [[nodiscard]] virtual bool must_pass() const { return false; }

  /// Whether the last move can be taken back without its maker having learned a secret by it.
  [[nodiscard]] virtual bool can_take_back() const { return secrecy() == Secrecy::none; }
  /// How many random moves make a fair opening, in a game whose deals are all alike.
  [[nodiscard]] virtual int opening_moves() const { return 0; }

  /// What the seat to move may see, as UGI's `position` command gives it.
  [[nodiscard]] virtual std::string position() const = 0;
  /// Goes on from such a position, with what it hides drawn at random. Bots keep their memory. Only
  /// a game without secrets still has a true record.
  virtual Status set_position(std::string_view text, Rng rng) = 0;

  /// The bot is shown only its seat's views. The match must outlive it.
  [[nodiscard]] virtual Result<Bot> make_bot(const BotSpec& spec, Seat seat, Rng rng) const = 0;
  /// A warning if that bot has no use for its budget.
  [[nodiscard]] virtual std::optional<Diagnostic> unused_budget(const BotSpec& spec) const = 0;

  /// Draws anew all that the seat to move cannot see. Someone must be to move. The match has no
  /// true record until the next undo_to().
  virtual void resample(Rng rng) = 0;

  /// Passes the record so far to `use`.
  virtual void judge(PerSeat<std::string> players, Header header,
                     const std::function<void(const Ruling&)>& use) const = 0;
};

struct PlayoutTotals {
  PerSeat<std::uint64_t> wins{};
  std::uint64_t ties = 0;

  bool operator==(const PlayoutTotals&) const = default;
};

/// Uniformly random games. The totals do not depend on the threads.
struct PlayoutJob {
  std::uint64_t games;
  std::uint64_t seed;
  std::size_t threads;
};

}  // namespace ludex
