// This file is compiled as C++17, since LEMON 1.3 uses parts of std::allocator that C++20 removed.
#include "tools/championship/matching.h"

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

namespace ludex::championship {
namespace {

using Graph = lemon::SmartGraph;
using Weights = Graph::EdgeMap<std::int64_t>;

struct WeightedGraph {
  WeightedGraph(std::size_t vertices, const std::vector<Edge>& all) : edges(all) {
    for (std::size_t count = 0; count < vertices; ++count) graph.addNode();
    for (const Edge& edge : all)
      weights.set(graph.addEdge(node(edge.first), node(edge.second)), edge.weight);
  }

  static Graph::Node node(std::size_t vertex) {
    return Graph::nodeFromId(static_cast<int>(vertex));
  }

  template <class Matching>
  [[nodiscard]] std::vector<Edge> chosen_by(const Matching& matching) const {
    std::vector<Edge> chosen;
    for (const Edge& edge : edges) {
      if (matching.mate(node(edge.first)) == node(edge.second)) chosen.push_back(edge);
    }
    return chosen;
  }

  const std::vector<Edge>& edges;
  Graph graph;
  Weights weights{graph};
};

}  // namespace

std::vector<Edge> heaviest_matching(std::size_t vertices, const std::vector<Edge>& edges) {
  const WeightedGraph all(vertices, edges);
  lemon::MaxWeightedMatching<Graph, Weights> matching(all.graph, all.weights);
  matching.run();
  return all.chosen_by(matching);
}

std::vector<Edge> heaviest_perfect_matching(std::size_t vertices, const std::vector<Edge>& edges) {
  const WeightedGraph all(vertices, edges);
  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(all.graph, all.weights);
  return matching.run() ? all.chosen_by(matching) : std::vector<Edge>();
}

std::vector<Edge> largest_matching(std::size_t vertices, const std::vector<Edge>& edges) {
  const WeightedGraph all(vertices, edges);
  lemon::MaxMatching<Graph> matching(all.graph);
  matching.run();
  return all.chosen_by(matching);
}

}  // namespace ludex::championship
