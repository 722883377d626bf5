#pragma once

#include <string>
#include <string_view>

#include "core/diagnostic.h"
#include "core/json_output.h"
#include "core/outcome.h"

namespace ludex {

/// A record that the rules have accepted. Its forms are made only on request.
class Ruling {
 public:
  virtual ~Ruling() = default;

  [[nodiscard]] virtual std::string_view game() const = 0;
  [[nodiscard]] virtual PerSeat<std::string_view> players() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;

  /// Appends the verdict as its contest prints it.
  virtual void write_text(std::string& out) const = 0;
  /// Appends the working. The record must have been read with ReadMode::keep_moves.
  virtual void write_explanation(std::string& out) const = 0;
  /// Appends how play could have led to the record, which the working shows unless it is a bare
  /// position.
  virtual void write_history(std::string& out) const { write_explanation(out); }
  /// Adds the game's own members to a JSON verdict.
  virtual void write_detail(Json& verdict) const = 0;
};

/// Where a record stands in its file.
struct Origin {
  std::size_t number = 0;  ///< From 1; 0 for the file as a whole.
  std::size_t line = 0;
  bool needs_label = false;  ///< It is one of several whose verdicts do not say which they are.
};

/// Receives what a reader finds: one verdict or one error for each record, and any warnings.
class Listener {
 public:
  virtual ~Listener() = default;

  /// The ruling lasts only as long as the call.
  virtual void on_verdict(const Origin& origin, const Ruling& ruling) = 0;
  virtual void on_diagnostic(const Origin& origin, Diagnostic diagnostic) = 0;
  /// Readers stop between records once this is false.
  [[nodiscard]] virtual bool wants_more() const { return true; }

  /// An error that names its game, for formats in which people count games.
  void reject_game(const Origin& origin, Diagnostic error) {
    error.message.insert(0, "game " + std::to_string(origin.number) + ": ");
    on_diagnostic(origin, std::move(error));
  }
};

}  // namespace ludex
