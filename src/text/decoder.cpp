#include "text/decoder.h"

#include <iconv.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

namespace ludex {
namespace {

constexpr char invalid_byte = '\xff';

/// Appends the UTF-8 of the bytes and takes them, all but a character that is cut short. A unit
/// that is no character gives an invalid byte.
void append_decoded(const char* encoding, std::string& bytes, std::string& text) {
  iconv_t opened = iconv_open("UTF-8", encoding);
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    throw std::system_error(errno, std::generic_category(), encoding);
  const std::unique_ptr<void, int (*)(iconv_t)> converter(opened, iconv_close);
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = 2 * in_left;
  text.resize(text.size() + out_left);
  char* out = text.data() + text.size() - out_left;
  while (iconv(opened, &in, &in_left, &out, &out_left) == SIZE_MAX && errno == EILSEQ) {
    in += 2, in_left -= 2;
    *out++ = invalid_byte, --out_left;
  }
  text.resize(text.size() - out_left);
  bytes.erase(0, bytes.size() - in_left);
}

}  // namespace

std::string from_latin1(std::string_view bytes) {
  std::string rest(bytes);
  if (std::ranges::none_of(bytes, [](unsigned char byte) { return byte > 0x7f; })) return rest;
  std::string text;
  append_decoded("ISO-8859-1", rest, text);
  return text;
}

Result<std::size_t> Decoder::operator()(std::span<char> buffer) {
  while (decoded_.empty() && !at_end_) {
    auto count = bytes_(buffer);
    if (!count || encoding_ == Encoding::utf8) return count;
    at_end_ = *count == 0;
    undecoded_.append(buffer.data(), *count);
    if (encoding_ == Encoding::unknown) detect_encoding();
    if (encoding_ == Encoding::utf8) decoded_.swap(undecoded_);
    if (is_utf16()) decode_utf16();
  }
  const std::size_t count = decoded_.copy(buffer.data(), buffer.size());
  decoded_.erase(0, count);
  return count;
}

void Decoder::detect_encoding() {
  if (undecoded_.size() < 2) {
    if (at_end_) encoding_ = Encoding::utf8;
    return;
  }
  // Without a byte-order mark, the zero half of a first ASCII character gives UTF-16 away.
  const bool first_zero = undecoded_[0] == 0;
  const bool second_zero = undecoded_[1] == 0;
  if (undecoded_.starts_with("\xff\xfe") || (second_zero && !first_zero)) {
    encoding_ = Encoding::utf16_little;
  } else if (undecoded_.starts_with("\xfe\xff") || (first_zero && !second_zero)) {
    encoding_ = Encoding::utf16_big;
  } else {
    encoding_ = Encoding::utf8;
  }
}

void Decoder::decode_utf16() {
  append_decoded(encoding_ == Encoding::utf16_little ? "UTF-16LE" : "UTF-16BE", undecoded_,
                 decoded_);
  if (at_end_ && !undecoded_.empty()) decoded_ += invalid_byte;
}

}  // namespace ludex
