#pragma once

#include "core/match.h"
#include "games/velmar/rules.h"

namespace ludex::velmar {

std::unique_ptr<Match> start_match(const VelmarRules& rules, Rng rng);

}  // namespace ludex::velmar
