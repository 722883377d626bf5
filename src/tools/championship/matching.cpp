// This file is compiled as C++17, since LEMON 1.3 uses parts of std::allocator that C++20 removed.
#include "tools/championship/matching.h"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace ludex::championship {

std::vector<Edge> heaviest_matching(std::size_t vertices, const std::vector<Edge>& edges) {
  using Graph = lemon::SmartGraph;
  using Weights = Graph::EdgeMap<std::int64_t>;
  const auto node = [](std::size_t vertex) { return Graph::nodeFromId(static_cast<int>(vertex)); };
  Graph graph;
  for (std::size_t count = 0; count < vertices; ++count) graph.addNode();
  Weights weights(graph);
  for (const Edge& edge : edges)
    weights.set(graph.addEdge(node(edge.first), node(edge.second)), edge.weight);

  lemon::MaxWeightedMatching<Graph, Weights> matching(graph, weights);
  matching.run();
  std::vector<Edge> chosen;
  for (const Edge& edge : edges) {
    if (matching.mate(node(edge.first)) == node(edge.second)) chosen.push_back(edge);
  }
  return chosen;
}

}  // namespace ludex::championship
