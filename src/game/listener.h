#pragma once

#include "game/record.h"

namespace ludex {

struct Format;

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

  /// A text has turned out to be of this format.
  virtual void on_format(const Format& /*format*/) {}
  /// The ruling borrows the reader's memory, so that judging allocates little. keep() outlasts it.
  virtual void on_verdict(const Origin& origin, const Ruling& ruling) = 0;
  virtual void on_diagnostic(const Origin& origin, Diagnostic diagnostic) = 0;
  /// The moves before a bad one, which some readers give after its error.
  virtual void on_legal_part(const Ruling& /*ruling*/) {}
  /// Readers stop between records once this is false.
  [[nodiscard]] virtual bool wants_more() const { return true; }

  /// Passes on a diagnostic with its game named, for formats in which people count games.
  void report_game(const Origin& origin, Diagnostic diagnostic);
};

/// A listener made of two functions, each of which says whether to read on. It ignores warnings.
class Visitor final : public Listener {
 public:
  Visitor(std::function<bool(const Origin&, const Ruling&)> on_ruling,
          std::function<bool(Diagnostic)> on_error)
      : on_ruling_(std::move(on_ruling)), on_error_(std::move(on_error)) {}

  void on_verdict(const Origin& origin, const Ruling& ruling) override;
  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override;
  [[nodiscard]] bool wants_more() const override { return wants_more_; }

 private:
  std::function<bool(const Origin&, const Ruling&)> on_ruling_;
  std::function<bool(Diagnostic)> on_error_;
  bool wants_more_ = true;
};

/// The record with that number, or the error that stands in its place. Zero is for the first.
Result<Record> find_record(const std::function<void(Listener&)>& read, std::size_t number = 0);

}  // namespace ludex
