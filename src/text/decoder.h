#pragma once

#include <string>
#include <string_view>

#include "text/source.h"

namespace ludex {

/// A source of UTF-8, made from one of UTF-8 or UTF-16. Broken UTF-16 comes out as an invalid
/// byte, so that whoever checks the text can name the place.
class Decoder {
 public:
  explicit Decoder(Source bytes) : bytes_(std::move(bytes)) {}

  Result<std::size_t> operator()(std::span<char> buffer);

  /// Known after the first read.
  [[nodiscard]] bool is_utf16() const { return encoding_ > Encoding::utf8; }

 private:
  enum class Encoding { unknown, utf8, utf16_little, utf16_big };

  void detect_encoding();
  void decode_utf16();

  Source bytes_;
  Encoding encoding_ = Encoding::unknown;
  bool at_end_ = false;
  std::string undecoded_;
  std::string decoded_;
};

std::string from_latin1(std::string_view bytes);

}  // namespace ludex
