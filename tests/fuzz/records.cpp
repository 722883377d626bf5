#include "findings.h"
#include "referee/verdict_json.h"
#include "tools/contest/cases.h"

namespace {

using namespace ludex;

struct Checker final : Listener {
  void on_verdict(const Origin& origin, const Ruling& ruling) override {
    ruling.write_text(text);
    std::string others = verdict_json("", origin, ruling);
    ruling.write_explanation(others);
    fuzz::require_terminal_safe(others);
  }

  void on_diagnostic(const Origin& /*origin*/, Diagnostic diagnostic) override {
    fuzz::require_terminal_safe(to_string(diagnostic));
    has_remarks = true;
  }

  std::string text;
  bool has_remarks = false;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  std::vector<Diagnostic> notes;
  static const std::string format = fuzz::setting("FORMAT");
  static const Referee referee = Referee::make({fuzz::setting("GAME"), format}, notes).value();
  Checker checker;
  referee.judge(memory_source({data, size}), {.keep_moves = true}, checker);
  fuzz::require_terminal_safe(checker.text);
  if (format != "contest") return 0;
  // Whatever is valid to the letter must be judged the same, and without a remark.
  const Result<Answer> answer = answer_to(referee, {data, size});
  fuzz::require(!answer || (answer->text == checker.text && !checker.has_remarks));
  return 0;
}
