#pragma once

#include "core/game.h"
#include "games/roshambo/languages.h"

namespace ludex::roshambo {

/// The contest's score sheet. The languages must outlive the format.
Format sheet_format(const Languages& languages);

}  // namespace ludex::roshambo
