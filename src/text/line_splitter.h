#pragma once

#include <cstring>
#include <optional>
#include <string>
#include <string_view>

#include "text/decoder.h"

namespace ludex {

inline constexpr std::size_t longest_line = mib;

struct Line {
  std::string_view text;  ///< UTF-8, without the line's end.
  std::size_t number = 0;
  /// Why the text cannot be trusted (bad encoding, too long, a failed read), or null.
  const char* flaw = nullptr;

  /// What was set right in reading it: its encoding, and its end.
  const char* odd_encoding = nullptr;
  const char* odd_end = nullptr;

  /// `part` must be a view into the text.
  [[nodiscard]] Place at(std::string_view part) const {
    return {text, number, static_cast<std::size_t>(part.data() - text.data())};
  }
  [[nodiscard]] Place start() const { return {text, number, 0}; }
  [[nodiscard]] Place end() const { return {text, number, text.size()}; }

  /// The flaw as an error. There must be one.
  [[nodiscard]] Failure flaw_error() const;

  /// Fails at the first difference unless the line is written just so.
  [[nodiscard]] Status must_read(std::string_view exact) const;
};

/// To skip a line is also to skip those before it that were only read on from.
enum class Glance { unknown, read_on, skip, skip_and_stop };

/// Cuts a source into lines at LF, CRLF or CR, in bounded memory.
class LineSplitter {
 public:
  explicit LineSplitter(Source bytes) : decoder_(std::move(bytes)) {}

  /// The next line, which lasts until the next call.
  std::optional<Line> next();

  /// Whether next() has a whole line without reading more.
  [[nodiscard]] bool has_line() const {
    const std::size_t skipped = after_carriage_return_ ? 1 : 0;
    return std::string_view(buffer_.data(), filled_).find_first_of("\r\n", position_ + skipped) !=
           std::string_view::npos;
  }

  /// A short cut past lines that the caller knows at a glance, which are not checked. It shows each
  /// line that is not empty to `glance(text, number)`, and may stop sooner than it is told to.
  template <class Recognise>
  void skip_recognised(const Recognise& glance) {
    if (after_carriage_return_ || inside_long_line_) return;
    constexpr std::size_t reach = 32;
    const char* const limit = buffer_.data() + filled_;
    std::size_t number = number_;
    for (const char* begin = buffer_.data() + position_;
         static_cast<std::size_t>(limit - begin) >= reach;) {
      const auto* feed = static_cast<const char*>(std::memchr(begin, '\n', reach));
      if (feed == nullptr) return;
      const char* end = feed != begin && feed[-1] == '\r' ? feed - 1 : feed;
      ++number;
      const Glance seen =
          end == begin ? Glance::read_on : glance(std::string_view(begin, end), number);
      if (seen == Glance::unknown) return;
      begin = feed + 1;
      if (seen == Glance::read_on) continue;
      position_ = begin - buffer_.data();
      number_ = number;
      if (seen == Glance::skip_and_stop) return;
    }
  }

 private:
  std::optional<std::size_t> find_line_end();
  void finish_previous_line();
  bool refill();

  Decoder decoder_;
  std::string buffer_;
  std::size_t position_ = 0;  // the first byte not yet returned
  std::size_t filled_ = 0;
  std::size_t number_ = 0;
  bool inside_long_line_ = false;
  bool after_carriage_return_ = false;
  bool at_end_ = false;
  std::string read_error_;
  bool read_error_due_ = false;
};

}  // namespace ludex
