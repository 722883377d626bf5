#pragma once

#include <functional>

#include "base/rng.h"
#include "tools/championship/matching.h"

// Choosing a round that leaves enough others. The question is as hard as colouring a graph's
// edges, so it is searched, with a limit on the work.
namespace ludex::championship {

struct Pairings {
  std::size_t vertices = 0;  ///< An even number.
  std::vector<Edge> edges;   ///< Those who may still meet.
};

/// Whether it finds so many rounds, no two with a pair in common. `work` is what it may spend.
bool has_rounds(const Pairings& open, int rounds, Rng& luck, std::int64_t& work);

/// The heaviest round that `accepts` takes, or none if the work runs out first.
std::vector<Edge> heaviest_accepted(const Pairings& open,
                                    const std::function<bool(const std::vector<Edge>&)>& accepts,
                                    std::int64_t& work);

/// The edges but those of a round.
std::vector<Edge> without(std::vector<Edge> edges, const std::vector<Edge>& round);

}  // namespace ludex::championship
