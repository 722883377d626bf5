#pragma once

#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

/// The events are those that the view's seat has seen.
std::string draw(const VelmarRules& rules, const VelmarRules::View& view, const Events& events);

}  // namespace ludex::velmar
