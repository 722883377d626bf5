#pragma once

#include "game/format.h"

namespace ludex {

/// Stands between a reader and the caller's listener. It notices whether there was any record. In
/// strict mode it also makes an error of any warning or blemish, and stops at the first. It
/// also stops at a line with very many faults, as finding each one's column takes time.
class InputChecker final : public Listener {
 public:
  InputChecker(Listener& listener, const LineReader& lines, bool strict)
      : listener_(listener), lines_(lines), strict_(strict) {}

  /// The format lets any white space part its fields.
  void allow_any_spacing() { any_spacing_ = true; }

  void on_verdict(const Origin& origin, const Ruling& ruling) override;
  void on_legal_part(const Ruling& ruling) override { listener_.on_legal_part(ruling); }
  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override;
  [[nodiscard]] bool wants_more() const override { return !stopped_ && listener_.wants_more(); }

  /// Reports what only the end of the input can show.
  void finish();

 private:
  Listener& listener_;
  const LineReader& lines_;
  bool strict_;
  bool any_spacing_ = false;
  bool saw_record_ = false;
  bool stopped_ = false;
  std::size_t last_line_ = 0;
  int faults_on_line_ = 0;
};

}  // namespace ludex
