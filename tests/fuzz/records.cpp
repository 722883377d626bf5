#include "contest/answer.h"
#include "findings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  ludex::fuzz::check_findings({data, size}, {.game = GAME, .format = FORMAT, .explain = true});
  if (std::string_view(FORMAT) != "contest") return 0;
  // Whatever is valid to the letter must be judged the same, and without a remark.
  std::vector<ludex::Diagnostic> notes;
  static const auto referee = ludex::Referee::make({GAME, FORMAT}, notes).value();
  if (const auto answer = ludex::answer_to(referee, {data, size})) {
    std::string text;
    for (const auto& finding : ludex::judge({data, size}, {.game = GAME, .format = FORMAT}))
      text += std::get<ludex::Verdict>(finding).text;
    ludex::fuzz::require(text == answer->text);
  }
  return 0;
}
