#pragma once

#include "game/game.h"
#include "games/roshambo/rules/languages.h"

namespace ludex::roshambo {

inline constexpr std::size_t most_contest_rounds = 100;
inline constexpr std::size_t longest_contest_name = 20;

/// The contest's score sheet. The languages must outlive the format.
Format sheet_format(const Languages& languages);

}  // namespace ludex::roshambo
