#include "findings.h"

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  ludex::fuzz::check_findings({data, size}, {.game = GAME, .format = FORMAT, .explain = true});
  return 0;
}
