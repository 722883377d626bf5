#include "tools/stats/components.h"

#include <algorithm>
#include <functional>

namespace ludex {
namespace {

/// The unseen nodes that can be reached from `root`, each after all those that it leads to.
std::vector<std::size_t> explore(const Graph& graph, std::size_t root, std::vector<bool>& seen) {
  std::vector<std::size_t> finished;
  if (seen[root]) return finished;
  seen[root] = true;
  for (std::vector<std::pair<std::size_t, std::size_t>> path{{root, 0}}; !path.empty();) {
    auto& [node, edges_taken] = path.back();
    if (edges_taken == graph[node].size()) {
      finished.push_back(node);
      path.pop_back();
    } else if (const std::size_t next = graph[node][edges_taken++]; !seen[next]) {
      seen[next] = true;
      path.emplace_back(next, 0);
    }
  }
  return finished;
}

}  // namespace

// Kosaraju's algorithm.
std::vector<std::size_t> strong_components(const Graph& graph) {
  Graph reversed(graph.size());
  std::vector<std::size_t> order;
  std::vector<bool> seen(graph.size());
  for (std::size_t node = 0; node < graph.size(); ++node) {
    for (const std::size_t next : graph[node]) reversed[next].push_back(node);
    std::ranges::copy(explore(graph, node, seen), std::back_inserter(order));
  }

  std::vector<std::vector<std::size_t>> components;
  seen.assign(graph.size(), false);
  for (; !order.empty(); order.pop_back()) {
    if (!seen[order.back()]) components.push_back(explore(reversed, order.back(), seen));
  }
  std::ranges::stable_sort(components, std::greater(), &std::vector<std::size_t>::size);

  std::vector<std::size_t> numbers(graph.size());
  for (std::size_t number = 0; number < components.size(); ++number) {
    for (const std::size_t node : components[number]) numbers[node] = number;
  }
  return numbers;
}

}  // namespace ludex
