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
  constexpr int most_on_a_line = 1000;
  if (std::exchange(last_line_, diagnostic.line) != diagnostic.line) faults_on_line_ = 0;
  if (diagnostic.column > 0 && ++faults_on_line_ > most_on_a_line) {
    stopped_ = true;
    diagnostic = {.message =
                      "the line has more than the limit of 1000 faults, so the rest of the "
                      "input is not read",
                  .line = last_line_};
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
