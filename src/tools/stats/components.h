#pragma once

#include <cstddef>
#include <vector>

namespace ludex {

/// For each node, the nodes that it leads to.
using Graph = std::vector<std::vector<std::size_t>>;

/// For each node, the number of its strongly connected component. The largest is 0.
std::vector<std::size_t> strong_components(const Graph& graph);

}  // namespace ludex
