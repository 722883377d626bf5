#pragma once

#include <span>

#include "game/game.h"

namespace ludex {

struct Detection {
  const Format* format;
  bool has_title = false;
};

/// Tells an input's format from its first lines, taking none. There must be a line.
Result<Detection> detect_format(std::span<const Format> formats, LineReader& lines);

}  // namespace ludex
