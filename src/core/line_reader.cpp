#include "core/line_reader.h"

#include "core/fields.h"

namespace ludex {

namespace {

bool is_ignored(const Line& line) {
  if (starts_with_letter(line.text)) return false;
  const std::string_view field = first_field(line.text);
  return line.flaw == nullptr && (field.empty() || field.starts_with('#'));
}

}  // namespace

std::optional<Line> LineReader::read() {
  std::optional<Line> line = splitter_.next();
  while (line && is_ignored(*line)) line = splitter_.next();
  return line;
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
