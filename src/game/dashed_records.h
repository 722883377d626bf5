#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "game/format.h"

namespace ludex {

/// Reads one record, a line at a time.
class RecordParser {
 public:
  virtual ~RecordParser() = default;

  virtual Status add(const Line& line) = 0;
  /// Whether anything more would be too much.
  [[nodiscard]] virtual bool complete() const = 0;
  /// The ruling lasts as long as the parser.
  virtual Result<std::unique_ptr<Ruling>> finish(std::vector<Diagnostic>& warnings) = 0;
};

/// Judges a file of one record, or of several with a dash line between them.
void judge_dashed_records(LineReader& lines, ReadMode mode, Listener& listener,
                          const std::function<std::unique_ptr<RecordParser>()>& make_parser);

}  // namespace ludex
