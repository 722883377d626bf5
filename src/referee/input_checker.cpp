#include "referee/input_checker.h"

namespace ludex {

void InputChecker::on_verdict(const Origin& origin, const Ruling& ruling) {
  saw_record_ = true;
  if (!stopped_) listener_.on_verdict(origin, ruling);
}

void InputChecker::on_diagnostic(const Origin& origin, Diagnostic diagnostic) {
  if (stopped_) return;
  if (strict_) {
    stopped_ = true;
    diagnostic.severity = Severity::error;
    const auto blemish = lines_.first_blemish(any_spacing_);
    if (blemish && blemish->line <= diagnostic.line) diagnostic = *blemish;
  }
  saw_record_ |= diagnostic.severity == Severity::error;
  listener_.on_diagnostic(origin, std::move(diagnostic));
}

void InputChecker::finish() {
  if (!wants_more()) return;
  if (!saw_record_) {
    on_diagnostic({}, {.message = "there is no record: the input is empty"});
  } else if (const auto blemish = strict_ ? lines_.first_blemish(any_spacing_) : std::nullopt) {
    on_diagnostic({}, *blemish);
  }
}

}  // namespace ludex
