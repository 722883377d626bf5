#pragma once

#include "tools/balance/report.h"
#include "tools/balance/sampler.h"

namespace ludex::balance {

/// Over games between the set's decks, or between random ones if it has fewer than two.
SiteReport measure_site(const Simulator& simulator, CardId site, Sampler& sampler);

}  // namespace ludex::balance
