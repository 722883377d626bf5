#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ludex::championship {

struct Edge {
  std::size_t first;
  std::size_t second;
  std::int64_t weight;
};

/// The edges, no two with a vertex in common, that weigh most together.
std::vector<Edge> heaviest_matching(std::size_t vertices, const std::vector<Edge>& edges);

/// The same among the ways to join every vertex. Empty if there is none.
std::vector<Edge> heaviest_perfect_matching(std::size_t vertices, const std::vector<Edge>& edges);

/// As many edges as can be, found much sooner. Which ones depends on their order.
std::vector<Edge> largest_matching(std::size_t vertices, const std::vector<Edge>& edges);

}  // namespace ludex::championship
