#include "tools/stats/elimination.h"

#include <algorithm>
#include <queue>
#include <ranges>

namespace ludex {

void RoughElimination::compute(const Eigen::SparseMatrix<double>& laplacian) {
  Graph graph(laplacian.cols());
  using Degree = std::pair<std::size_t, Eigen::Index>;
  std::priority_queue<Degree, std::vector<Degree>, std::greater<>> fewest;
  for (Eigen::Index node = 0; node < laplacian.cols(); ++node) {
    for (Eigen::SparseMatrix<double>::InnerIterator cell(laplacian, node); cell; ++cell) {
      if (cell.row() != node) graph[node][cell.row()] = -cell.value();
    }
    fewest.emplace(graph[node].size(), node);
  }
  Rng rng(1, "elimination");
  while (!fewest.empty()) {
    const auto [degree, node] = fewest.top();
    fewest.pop();
    if (degree == 0 || degree != graph[node].size()) continue;
    eliminate(node, graph, rng);
    for (const auto& [other, weight] : std::exchange(graph[node], {}))
      fewest.emplace(graph[other].size(), other);
  }
}

void RoughElimination::eliminate(Eigen::Index node, Graph& graph, Rng& rng) {
  std::vector<Edge> edges;
  for (const auto& [other, weight] : graph[node]) {
    edges.push_back({other, weight});
    graph[other].erase(node);
  }
  std::ranges::stable_sort(edges, std::greater(), &Edge::weight);
  std::vector<double> sums{0};
  for (const Edge& edge : edges) sums.push_back(sums.back() + edge.weight);

  steps_.push_back({node, sums.back(), shares_.size(), shares_.size() + edges.size()});
  for (const Edge& edge : edges) shares_.push_back({edge.to, edge.weight / sums.back()});
  // Each neighbour is joined to a heavier one, by a weight that is right on average.
  for (std::size_t at = 1; at < edges.size(); ++at) {
    constexpr std::uint32_t grain = 1 << 30;
    const double drawn = sums[at] * rng.below(grain) / grain;
    const Edge& heavier = edges[std::ranges::upper_bound(sums, drawn) - sums.begin() - 1];
    const double weight = edges[at].weight * sums[at] / sums.back();
    graph[edges[at].to][heavier.to] += weight;
    graph[heavier.to][edges[at].to] += weight;
  }
}

Eigen::VectorXd RoughElimination::solve(Eigen::VectorXd load) const {
  load.array() -= load.mean();
  for (const Step& step : steps_) {
    for (std::size_t at = step.begin; at < step.end; ++at)
      load[shares_[at].to] += shares_[at].weight * load[step.node];
  }
  Eigen::VectorXd solution = Eigen::VectorXd::Zero(load.size());
  for (const Step& step : std::views::reverse(steps_)) {
    double value = load[step.node] / step.weight;
    for (std::size_t at = step.begin; at < step.end; ++at)
      value += shares_[at].weight * solution[shares_[at].to];
    solution[step.node] = value;
  }
  return solution.array() - solution.mean();
}

}  // namespace ludex
