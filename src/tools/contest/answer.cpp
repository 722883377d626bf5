#include "tools/contest/answer.h"

namespace ludex {

Result<Answer> answer_to(const Referee& referee, std::string_view input, bool explain) {
  Result<Answer> answer;
  Visitor collector(
      [&](const Origin& /*origin*/, const Ruling& ruling) {
        ruling.write_text(answer->text);
        if (explain) ruling.write_explanation(answer->explanation);
        return true;
      },
      [&](Diagnostic error) {
        answer = Failure(std::move(error));
        return false;
      });
  referee.judge(memory_source(input), {.keep_moves = explain, .strict = true}, collector);
  return answer;
}

}  // namespace ludex
