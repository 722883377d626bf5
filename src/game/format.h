#pragma once

#include <functional>

#include "game/listener.h"
#include "text/line_reader.h"

namespace ludex {

struct ReadMode {
  /// A person is typing, so a record ends as soon as it is complete.
  bool keyboard = false;
  /// Without this, a reader may forget moves once they are scored, to stay in fixed memory.
  bool keep_moves = false;
  /// The input must keep to the letter of its contest. Any warning counts as an error.
  bool strict = false;
};

/// How close a beginning that is not a format's own comes to it.
enum class Likeness {
  none,
  faint,  ///< Worth this format's error message, unless the first line turns out to be a title.
  near,   ///< A record with a slip, which must not be mistaken for a title.
};

/// Each game's contest has a format of this name.
inline constexpr std::string_view contest_format_name = "contest";

/// One way to write records down. The first two functions look at the lines after `skipped`
/// others, of which there is at least one, and take none.
struct Format {
  std::string_view name;
  /// It looks no further than it must, since a person may be waiting for the verdict.
  std::function<bool(LineReader& lines, std::size_t skipped)> opens;
  std::function<Likeness(LineReader& lines, std::size_t skipped)> resembles;  ///< May be null.
  std::function<void(LineReader& lines, ReadMode mode, Listener& listener)> judge;
  /// Even in strict mode, any white space may part the fields.
  bool any_spacing = false;

  [[nodiscard]] bool is_contest() const { return name == contest_format_name; }
};

/// The bytes of a file beside the input, by its name in any letter case; empty if there is none.
using Neighbours = std::function<Result<std::string>(const std::string& name)>;

struct BinaryFormat {
  std::string_view name;
  std::size_t head_size;
  /// Given the input's first bytes, fewer than `head_size` at first, whether it could be this
  /// format.
  bool (*may_open)(std::string_view head);
  /// `neighbours` is null if the input is not a file.
  void (*judge)(const Source& bytes, const Neighbours& neighbours, Listener& listener);
};

}  // namespace ludex
