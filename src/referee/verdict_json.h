#pragma once

#include <string>
#include <string_view>

#include "game/listener.h"

// The lines of `judge --json`, without their line ends.
namespace ludex {

/// `file` is left out if empty.
Json verdict_object(std::string_view file, const Origin& origin, const Ruling& ruling);
std::string verdict_json(std::string_view file, const Origin& origin, const Ruling& ruling);

std::string error_json(const Diagnostic& error);

}  // namespace ludex
