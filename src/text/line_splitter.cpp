#include "text/line_splitter.h"

#include <algorithm>
#include <utility>

#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

constexpr std::size_t first_read = 4096;
constexpr std::size_t largest_read = 64 * first_read;

constexpr auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };

}  // namespace

Failure Line::flaw_error() const {
  const std::size_t valid = valid_prefix(text);
  return fail({text, number, valid < text.size() ? valid : 0}, flaw);
}

Status Line::must_read(std::string_view exact) const {
  if (text == exact) return {};
  std::size_t same = std::ranges::mismatch(text, exact).in1 - text.begin();
  same = valid_prefix(text.substr(0, same));
  return fail({text, number, same}, "the contest writes this line exactly as " + quote(exact));
}

std::optional<Line> LineSplitter::next() {
  finish_previous_line();
  const std::optional<std::size_t> length = find_line_end();
  Line line{{buffer_.data() + position_, length.value_or(filled_ - position_)}, number_ + 1};
  position_ += line.text.size();

  if (std::exchange(read_error_due_, false)) {
    line = {{}, line.number, read_error_.c_str()};
  } else if (line.text.size() > longest_line) {
    line = {{}, line.number, "the line is longer than the limit of 1 MiB"};
    inside_long_line_ = true;
  } else if (length) {
    const bool crlf = std::string_view(buffer_.data(), filled_).substr(position_, 2) == "\r\n";
    after_carriage_return_ = !crlf && buffer_[position_] == '\r';
    if (crlf || after_carriage_return_) line.odd_end = "the line ends in a carriage return";
    position_ += crlf ? 2 : 1;
  } else if (line.text.empty()) {
    return std::nullopt;
  } else {
    line.odd_end = "the last line has no line end";
  }
  if (line.text.starts_with(byte_order_mark)) {
    line.text.remove_prefix(byte_order_mark.size());
    line.odd_encoding = "the text has a byte-order mark";
  }
  if (decoder_.is_utf16()) line.odd_encoding = "the text is UTF-16";
  if (valid_prefix(line.text) < line.text.size()) {
    line.flaw = decoder_.is_utf16() ? "the text is not valid UTF-16"
                                    : "the text is not valid UTF-8; save the file as UTF-8";
  }
  ++number_;
  return line;
}

/// Skips what the last call left, because waiting for it would have held back that call's answer.
void LineSplitter::finish_previous_line() {
  while (inside_long_line_ && (position_ < filled_ || refill())) {
    const char byte = buffer_[position_++];
    inside_long_line_ = !ends_line(byte);
    after_carriage_return_ = byte == '\r';
  }
  if (std::exchange(after_carriage_return_, false) && (position_ < filled_ || refill()) &&
      buffer_[position_] == '\n') {
    ++position_;
  }
}

/// The length of the next line; none if the input or the limit comes before its end.
std::optional<std::size_t> LineSplitter::find_line_end() {
  std::size_t searched = 0;
  do {
    const std::string_view rest(buffer_.data() + position_, filled_ - position_);
    searched = std::find_if(rest.begin() + searched, rest.end(), ends_line) - rest.begin();
    if (searched < rest.size()) return searched;
  } while (searched <= longest_line && refill());
  return std::nullopt;
}

bool LineSplitter::refill() {
  if (at_end_) return false;
  std::memmove(buffer_.data(), buffer_.data() + position_, filled_ - position_);
  filled_ -= std::exchange(position_, 0);
  // The buffer starts small, since a folder may hold thousands of small files.
  const std::size_t room = std::clamp(buffer_.size() * 2, first_read, largest_read);
  buffer_.resize(std::max(buffer_.size(), filled_ + room));

  const auto count = decoder_(std::span(buffer_).subspan(filled_, room));
  if (!count) {
    read_error_ = count.error().message;
    read_error_due_ = true;
  }
  filled_ += count.value_or(0);
  at_end_ = count.value_or(0) == 0;
  return !at_end_;
}

}  // namespace ludex
