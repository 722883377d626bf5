#include "contest/answer.h"

namespace ludex {

Result<Answer> answer_to(const Referee& referee, std::string_view input, bool explain) {
  struct Collector final : Listener {
    void on_verdict(const Origin& /*origin*/, const Ruling& ruling) override {
      ruling.write_text(answer->text);
      if (explain) ruling.write_explanation(answer->explanation);
    }
    void on_diagnostic(const Origin& /*origin*/, Diagnostic diagnostic) override {
      answer = Failure(std::move(diagnostic));
    }

    Result<Answer> answer;
    bool explain = false;
  } collector;
  collector.explain = explain;
  referee.judge(memory_source(input), {.keep_moves = explain, .strict = true}, collector);
  return std::move(collector.answer);
}

}  // namespace ludex
