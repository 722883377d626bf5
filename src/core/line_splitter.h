#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "core/decoder.h"

namespace ludex {

struct Line {
  std::string_view text;  ///< UTF-8, without the line's end.
  std::size_t number = 0;
  /// Why the text cannot be trusted (bad encoding, too long, a failed read), or null.
  const char* flaw = nullptr;

  /// `part` must be a view into the text.
  [[nodiscard]] Place at(std::string_view part) const {
    return {text, number, static_cast<std::size_t>(part.data() - text.data())};
  }
  [[nodiscard]] Place start() const { return {text, number, 0}; }
  [[nodiscard]] Place end() const { return {text, number, text.size()}; }

  /// The flaw as an error. There must be one.
  [[nodiscard]] Failure flaw_error() const;
};

/// Cuts a source into lines at LF, CRLF or CR, in bounded memory.
class LineSplitter {
 public:
  explicit LineSplitter(Source bytes) : decoder_(std::move(bytes)) {}

  /// The next line, which lasts until the next call.
  std::optional<Line> next() {
    // Nearly every line ends at an LF before any byte that needs a closer look.
    const char* begin = buffer_.data() + position_;
    const void* feed = std::memchr(begin, '\n', plain_end_ - position_);
    if (feed == nullptr) return next_with_care();
    const std::string_view text(begin, static_cast<const char*>(feed));
    position_ += text.size() + 1;
    return Line{text, ++number_};
  }

 private:
  std::optional<Line> next_with_care();
  std::optional<std::size_t> find_line_end();
  void finish_previous_line();
  bool refill();
  void find_plain_end();

  Decoder decoder_;
  std::string buffer_;
  std::size_t position_ = 0;   // the first byte not yet returned
  std::size_t plain_end_ = 0;  // from position_ to here, all is ASCII and no CR
  std::size_t filled_ = 0;
  std::size_t number_ = 0;
  bool inside_long_line_ = false;
  bool after_carriage_return_ = false;
  bool at_end_ = false;
  std::string read_error_;
  bool read_error_due_ = false;
};

}  // namespace ludex
