#pragma once

#include "game/listener.h"
#include "text/unicode.h"

namespace ludex {

/// How `judge` prints the verdicts of one file.
struct VerdictText {
  std::string_view file;
  bool is_one_of_several_files;
  bool explains;

  /// `drain` is that of Ruling::stream_explanation().
  void write(const Origin& origin, const Ruling& ruling, std::string& out,
             const auto& drain) const {
    if (is_one_of_several_files || (origin.is_one_of_several && !ruling.is_numbered())) {
      append_printable(out, file);
      if (origin.line > 0) out += ':' + std::to_string(origin.line);
      out += explains ? ":\n" : ": ";
    }
    explains ? ruling.stream_explanation(out, drain) : ruling.write_text(out);
  }
};

}  // namespace ludex
