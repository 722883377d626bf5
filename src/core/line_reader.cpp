#include "core/line_reader.h"

#include "core/fields.h"
#include "core/unicode.h"

namespace ludex {

namespace {

/// A spreadsheet may have quoted it.
bool is_comment(std::string_view text) {
  while (!text.empty() && is_space(first_character(text).code))
    text.remove_prefix(first_character(text).size);
  return text.starts_with('#') || text.starts_with("\"# ");
}

}  // namespace

std::optional<Line> LineReader::read() {
  while (true) {
    const std::optional<Line> line = splitter_.next();
    if (!line || starts_with_letter(line->text)) return line;
    if (is_comment(line->text)) {
      if (line->flaw != nullptr) report_(line->flaw_error().value());
    } else if (line->flaw != nullptr || !first_field(line->text).empty()) {
      return line;
    }
  }
}

const Line* LineReader::peek(std::size_t skipped) {
  while (ahead_.size() <= skipped) {
    const std::optional<Line> line = read();
    if (!line) return nullptr;
    ahead_.emplace_back(*line);
  }
  return &std::next(ahead_.begin(), static_cast<std::ptrdiff_t>(skipped))->line;
}

void LineReader::put_back(const Line& line) { ahead_.emplace_front(line); }

std::optional<Line> LineReader::next() {
  if (ahead_.empty()) return read();
  taken_.clear();
  taken_.splice(taken_.end(), ahead_, ahead_.begin());
  return taken_.front().line;
}

}  // namespace ludex
