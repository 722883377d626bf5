#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "ludex/judge.h"

namespace ludex::test {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

/// The findings of one input, sorted by kind.
struct Judged {
  std::string text;  ///< Of all the verdicts.
  std::vector<Verdict> verdicts;
  std::vector<std::string> errors;  ///< "LINE:COLUMN: message".
  std::vector<std::string> warnings;
  std::vector<std::string> notes;
};

Judged judged(std::string_view input, const Options& options = {});

/// The verdicts' text, with any diagnostics after it so that a comparison fails and shows them.
std::string clean_text(std::string_view input, const Options& options = {});

/// The input's single error, or a description of what it gave instead.
std::string only_error(std::string_view input, const Options& options = {});

std::string replaced(std::string text, std::string_view from, std::string_view to);
std::string repeated(std::string_view text, std::size_t times);
std::string to_utf16(std::u16string_view text, bool big_endian);

}  // namespace ludex::test
