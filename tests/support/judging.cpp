#include "support/judging.h"

namespace ludex::test {

Judged judged(std::string_view input, const Options& options) {
  Judged result;
  for (const Finding& finding : judge(input, options)) {
    if (const auto* verdict = std::get_if<Verdict>(&finding)) {
      result.text += verdict->text;
      result.verdicts.push_back(*verdict);
      continue;
    }
    const auto& diagnostic = std::get<Diagnostic>(finding);
    const std::array kinds{&result.notes, &result.warnings, &result.errors};
    kinds.at(static_cast<std::size_t>(diagnostic.severity))
        ->push_back(std::to_string(diagnostic.line) + ':' + std::to_string(diagnostic.column) +
                    ": " + diagnostic.message);
  }
  return result;
}

std::string clean_text(std::string_view input, const Options& options) {
  Judged result = judged(input, options);
  for (const std::string& error : result.errors) result.text += "error " + error;
  for (const std::string& warning : result.warnings) result.text += "warning " + warning;
  return result.text;
}

std::string only_error(std::string_view input, const Options& options) {
  const Judged result = judged(input, options);
  if (result.errors.size() == 1 && result.verdicts.empty()) return result.errors.front();
  return std::to_string(result.errors.size()) + " errors and the verdicts: " + result.text;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string repeated(std::string_view text, std::size_t times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string to_utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

}  // namespace ludex::test
