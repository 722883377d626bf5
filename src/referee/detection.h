#pragma once

#include <span>

#include "game/game.h"
#include "text/source.h"

namespace ludex {

/// Fails if the input begins as a picture, an archive or the like does. `head` is what has been
/// read of it, and grows by no more than it takes to tell.
Status refuse_other_files(const Source& input, std::string& head);

/// The end of the message for an input of no known format. It is of use only at a terminal.
inline constexpr std::string_view help_on_formats = "; 'ludex judge --help' shows how each begins";

struct Detection {
  const Format* format;
  bool has_title = false;
};

/// Tells an input's format from its first lines, taking none. There must be a line.
Result<Detection> detect_format(std::span<const Format> formats, LineReader& lines);

}  // namespace ludex
