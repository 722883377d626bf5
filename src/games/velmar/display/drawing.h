#pragma once

#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

std::string draw(const VelmarRules& rules, const Sight<VelmarRules>& sight);

}  // namespace ludex::velmar
