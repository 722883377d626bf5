#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "core/diagnostic.h"
#include "core/header.h"
#include "core/json_output.h"

namespace ludex {

/// Tells one game from another by its play alone.
struct Fingerprint {
  std::size_t hash;
  bool is_rare;  ///< Two games would hardly be played alike by chance.
};

/// Of a list of moves, each of which is all its bytes.
template <class List>
std::size_t hash_of_moves(const List& moves) {
  const auto* bytes = reinterpret_cast<const char*>(std::to_address(moves.begin()));
  return std::hash<std::string_view>()({bytes, moves.size() * sizeof(*moves.begin())});
}

/// A record that the rules have accepted. Its forms are made only on request.
class Ruling {
 public:
  virtual ~Ruling() = default;

  [[nodiscard]] virtual std::string_view game() const = 0;
  [[nodiscard]] virtual PerSeat<std::string_view> players() const = 0;
  [[nodiscard]] virtual const Header& header() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  /// What the game adds to each player's total, which ranks those who are level on points.
  [[nodiscard]] virtual PerSeat<std::int64_t> tie_break() const { return outcome().score; }
  /// How the stated result contradicts a game that was played out, if it does.
  [[nodiscard]] virtual std::optional<std::string> disagreement() const;
  [[nodiscard]] virtual Fingerprint fingerprint() const = 0;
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
};

/// "Ann resigned", or "Bob forfeited: crashed", if one side gave the game away. It is printable.
std::optional<std::string> early_end(const Ruling& ruling);

/// Where a record stands in its file.
struct Origin {
  std::size_t number = 0;  ///< From 1; 0 for the file as a whole.
  std::size_t line = 0;
  std::size_t offset = 0;          ///< In bytes, in a format without lines.
  bool is_one_of_several = false;  ///< Set where verdicts may not be numbered.
};

/// The ruling's disagreement as an error at its place, if it has one.
std::optional<Diagnostic> disagreement_error(const Origin& origin, const Ruling& ruling);

/// Receives what a reader finds: one verdict or one error for each record, and any warnings.
class Listener {
 public:
  virtual ~Listener() = default;

  /// The ruling lasts only as long as the call.
  virtual void on_verdict(const Origin& origin, const Ruling& ruling) = 0;
  virtual void on_diagnostic(const Origin& origin, Diagnostic diagnostic) = 0;
  /// The input had comments, or other text that is in no record.
  virtual void on_unkept_text() {}
  /// Readers stop between records once this is false.
  [[nodiscard]] virtual bool wants_more() const { return true; }

  /// Passes on a diagnostic with its game named, for formats in which people count games.
  void report_game(const Origin& origin, Diagnostic diagnostic);
};

}  // namespace ludex
