#include "findings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  ludex::fuzz::check_findings("sv A\nen B\nSten Rock\nSax Påse\n.",
                              {.game_options = {{"languages", {data, size}}}, .explain = true});
  return 0;
}
