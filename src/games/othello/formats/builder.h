#pragma once

#include "game/listener.h"
#include "games/othello/formats/repairs.h"
#include "games/othello/rules/replay.h"

namespace ludex::othello {

/// The most text that one game may take, comments included.
inline constexpr std::size_t largest_game = std::size_t{1} << 20;
inline constexpr std::size_t most_tags = 100;

/// One game of a text archive, as its reader meets its parts. After the first fault it ignores
/// the rest, so a reader need only find the game's end.
class GameBuilder {
 public:
  explicit GameBuilder(const Origin& origin) : origin_(origin) {}

  [[nodiscard]] bool has_failed() const { return error_.has_value(); }
  [[nodiscard]] bool has_moves() const { return has_moves_; }
  OthelloRecord& record() { return record_; }

  void fail(const Place& place, std::string message);
  void fail(const Diagnostic& error);
  void warn(const Place& place, std::string message);
  /// Counts text towards the limit.
  void add_size(const Place& place, std::size_t bytes);

  void set_player(Seat seat, std::string_view name);
  void set_tag(const Place& place, std::string_view name, std::string_view value);
  void set_start(const Place& place, const Position& start);
  void check_size(const Place& place, std::string_view size);
  void note_unkept(std::string_view what);
  /// No square is a pass.
  void play(const Place& place, std::optional<Square> square,
            std::optional<Seat> colour = std::nullopt);

  /// Fails for a word that stands in the place of a move.
  void play_unreadable(const Place& place, std::string_view word);
  /// Ends the message of an illegal or unreadable move, unless a repair can be suggested.
  void set_hint(std::string_view hint) { hint_ = hint; }

  /// The moves so far, with any slip among them. None after a fault of another kind.
  [[nodiscard]] std::optional<Copied> copied() const;
  [[nodiscard]] const Replay& replay() const { return replay_; }
  [[nodiscard]] const Position& position() const { return replay_.position(); }
  [[nodiscard]] bool is_over() const { return position().board.is_over(); }
  void finish(Listener& listener);

 private:
  void note_copied(std::optional<Square> square);
  [[nodiscard]] std::string advice() const;

  Origin origin_;
  OthelloRecord record_;
  Replay replay_;
  bool has_moves_ = false;
  Copied copied_;  // all the moves, once one of them has failed
  std::string_view hint_;
  std::size_t size_ = 0;
  std::optional<Diagnostic> error_;
  std::vector<Diagnostic> warnings_;
};

/// A number such as "+2.500", within reason for a margin or a komi.
std::optional<double> parse_margin(std::string_view text);

void read_komi(std::string_view text, const Place& place, GameBuilder& game);

}  // namespace ludex::othello
