#include "text/line_reader.h"

#include "text/fields.h"
#include "text/unicode.h"

namespace ludex {

namespace {

constexpr std::size_t most_kept = mib;

/// A spreadsheet may have quoted it.
bool is_comment(std::string_view text) {
  while (!text.empty() && is_space(first_character(text).code))
    text.remove_prefix(first_character(text).size);
  return text.starts_with('#') || text.starts_with("\"# ");
}

/// Of a blank line: whether it has eight cells or more.
bool is_wide_row(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return c == '\t' || c == ',' || c == ';'; }) >= 7;
}

const char* why_passed_over(const Line& line) {
  if (starts_with_letter(line.text)) return nullptr;
  if (is_comment(line.text)) return "the line is a comment";
  return line.flaw == nullptr && first_field(line.text).empty() ? "the line is blank" : nullptr;
}

}  // namespace

std::optional<Line> LineReader::read(bool keeps_comments) {
  while (true) {
    const std::optional<Line> line = splitter_.next();
    if (!line) return line;
    const char* passed_over = why_passed_over(*line);
    const bool only_spacing =
        passed_over != nullptr && line->text.find_first_not_of(" \t\v\f") == std::string_view::npos;
    for (const char* cause : {line->odd_encoding, passed_over, line->odd_end})
      any_blemish_.note(*line, cause);
    for (const char* cause : {line->odd_encoding, only_spacing ? nullptr : passed_over})
      beyond_spacing_.note(*line, cause);
    if (passed_over == nullptr) return line;
    if (is_comment(line->text)) {
      if (!skips_comments_) return line;
      if (keeps_comments) keep_comment(*line);
    } else if (is_wide_row(line->text)) {
      ++empty_rows_;
    }
    if (line->flaw != nullptr) report_(line->flaw_error().value());
  }
}

void LineReader::keep_comment(const Line& comment) {
  comments_size_ += sizeof(KeptLine) + comment.text.size();
  if (comments_size_ <= most_kept) comments_.emplace_back(comment);
}

std::optional<Diagnostic> LineReader::first_blemish(bool any_spacing) const {
  const auto [line, cause] = any_spacing ? beyond_spacing_ : any_blemish_;
  if (cause == nullptr) return std::nullopt;
  return diagnose(Severity::error, {.line = line},
                  std::string(cause) + ", which the contest does not allow");
}

const Line* LineReader::peek(std::size_t skipped) {
  while (ahead_.size() <= skipped) {
    const std::optional<Line> line = read(/*keeps_comments=*/true);
    if (!line) return nullptr;
    ahead_.emplace_back(*line).empty_rows_above = std::exchange(empty_rows_, 0);
  }
  return &std::next(ahead_.begin(), static_cast<std::ptrdiff_t>(skipped))->line;
}

std::size_t LineReader::empty_rows_above(std::size_t skipped) {
  if (peek(skipped) == nullptr) return empty_rows_;
  return std::next(ahead_.begin(), static_cast<std::ptrdiff_t>(skipped))->empty_rows_above;
}

const Line* LineReader::comment_above(const Line& line) const {
  for (const KeptLine& comment : comments_) {
    if (comment.line.number + 1 == line.number) return &comment.line;
  }
  return nullptr;
}

bool LineReader::stop_skipping_comments() {
  skips_comments_ = false;
  ahead_.merge(comments_, [](const KeptLine& one, const KeptLine& other) {
    return one.line.number < other.line.number;
  });
  return comments_size_ <= most_kept;
}

void LineReader::put_back(const Line& line) { ahead_.emplace_front(line); }

std::optional<Line> LineReader::next() {
  if (ahead_.empty()) {
    std::optional<Line> line = read();
    empty_rows_ = 0;
    return line;
  }
  taken_.clear();
  taken_.splice(taken_.end(), ahead_, ahead_.begin());
  return taken_.front().line;
}

}  // namespace ludex
