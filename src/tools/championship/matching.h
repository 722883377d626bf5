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

}  // namespace ludex::championship
