#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "game/header.h"
#include "text/diagnostic.h"
#include "text/json_output.h"

namespace ludex {

class Record;

/// Tells one game from another by its play alone.
struct Fingerprint {
  std::uint64_t hash;
  bool is_rare;  ///< Two games would hardly be played alike by chance.
};

/// Of a list of moves, each of which is all its bytes.
template <class List>
std::size_t hash_of_moves(const List& moves) {
  const auto* bytes = reinterpret_cast<const char*>(std::to_address(moves.begin()));
  return std::hash<std::string_view>()({bytes, moves.size() * sizeof(*moves.begin())});
}

/// What the rules make of a record that they have accepted. Its forms are made only on request.
class Ruling {
 public:
  virtual ~Ruling() = default;

  /// A copy of the record, of which the ruling is only a view.
  [[nodiscard]] virtual Record keep() const = 0;

  [[nodiscard]] virtual std::string_view game() const = 0;
  [[nodiscard]] virtual PerSeat<std::string_view> players() const = 0;
  [[nodiscard]] virtual const Header& header() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  /// What the game adds to each player's total, which ranks those who are level on points.
  [[nodiscard]] virtual PerSeat<std::int64_t> tie_break() const { return outcome().score; }
  /// How the stated result contradicts a game that was played out, if it does.
  [[nodiscard]] virtual std::optional<std::string> disagreement() const;
  [[nodiscard]] virtual Fingerprint fingerprint() const = 0;
  /// Whether it has only the end of a game, with no moves that led there.
  [[nodiscard]] virtual bool is_bare_end() const { return false; }
  /// Whether its text says which game of the file it is.
  [[nodiscard]] virtual bool is_numbered() const { return false; }

  /// Appends the verdict as its contest prints it.
  virtual void write_text(std::string& out) const = 0;
  /// Appends the working. The record must have been read with ReadMode::keep_moves.
  virtual void write_explanation(std::string& out) const = 0;
  /// The same in pieces. `drain` may take away what has been appended, and is false to end it.
  virtual void stream_explanation(std::string& out, const std::function<bool()>& /*drain*/) const {
    write_explanation(out);
  }
  /// Appends how play could have led to the record, which the working shows unless it is a bare
  /// position.
  virtual void write_history(std::string& out) const { write_explanation(out); }
  /// Adds the game's own members to a JSON verdict.
  virtual void write_detail(Json& verdict) const = 0;
  /// Sets the scenes in which a page steps through the record, with nothing hidden.
  virtual void write_scenes(Json& scenes) const = 0;
  /// Sets the "play" of a stored record: all that Game::judge_stored() needs beyond the header.
  virtual void write_play(Json& play) const = 0;
  /// The oldest version of stored records that can hold that.
  [[nodiscard]] virtual int stored_version() const { return 1; }
};

/// "Ann resigned", or "Bob forfeited: crashed", if one side gave the game away. It is printable.
std::optional<std::string> early_end(const Outcome& outcome, PerSeat<std::string_view> players,
                                     const Header& header);
inline std::optional<std::string> early_end(const Ruling& ruling) {
  return early_end(ruling.outcome(), ruling.players(), ruling.header());
}

}  // namespace ludex
