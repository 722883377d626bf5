#pragma once

#include "tools/balance/lab.h"

namespace ludex::balance {

/// The set with few changes of cost and power, after which every card measures within `tuned_band`
/// of the mean; or the nearest to that which was found. It uses none of the games of the options'
/// own seed, so a run() with them is a fresh test.
CardSet tune(const Simulator& simulator, const LabOptions& options);

}  // namespace ludex::balance
