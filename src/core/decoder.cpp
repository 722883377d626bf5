#include "core/decoder.h"

#include "core/unicode.h"

namespace ludex {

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
  constexpr char invalid = '\xff';
  const std::size_t high_byte = encoding_ == Encoding::utf16_little ? 1 : 0;
  const auto unit_at = [&](std::size_t offset) -> char32_t {
    return static_cast<unsigned char>(undecoded_[offset + high_byte]) << 8 |
           static_cast<unsigned char>(undecoded_[offset + 1 - high_byte]);
  };
  const auto is_lead = [](char32_t unit) { return unit >> 10 == 0xd800 >> 10; };
  const auto is_trail = [](char32_t unit) { return unit >> 10 == 0xdc00 >> 10; };

  std::size_t done = 0;
  for (; done + 2 <= undecoded_.size(); done += 2) {
    const char32_t unit = unit_at(done);
    if (is_lead(unit) && done + 4 > undecoded_.size()) break;
    if (is_lead(unit) && is_trail(unit_at(done + 2))) {
      done += 2;
      append_utf8(decoded_, 0x10000 + ((unit & 0x3ff) << 10 | (unit_at(done) & 0x3ff)));
    } else if (is_lead(unit) || is_trail(unit)) {
      decoded_ += invalid;
    } else {
      append_utf8(decoded_, unit);
    }
  }
  undecoded_.erase(0, done);
  if (at_end_ && !undecoded_.empty()) decoded_ += invalid;
}

}  // namespace ludex
