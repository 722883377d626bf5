#pragma once

#include <Eigen/SparseCore>
#include <map>
#include <vector>

#include "base/rng.h"

namespace ludex {

/// Roughly solves a connected graph's Laplacian, as a preconditioner for Eigen. It is Gaussian
/// elimination that joins a node's neighbours by a random tree in place of a clique, so its cost is
/// near linear. Eigen's own are not: they take seconds over a ladder of some thousand players.
class RoughElimination {
 public:
  void compute(const Eigen::SparseMatrix<double>& laplacian);
  [[nodiscard]] Eigen::VectorXd solve(Eigen::VectorXd load) const;
  [[nodiscard]] static Eigen::ComputationInfo info() { return Eigen::Success; }

 private:
  struct Edge {
    Eigen::Index to;
    double weight;
  };
  /// A node as it was eliminated. Its shares, which add up to 1, are in `shares_`.
  struct Step {
    Eigen::Index node;
    double weight;
    std::size_t begin;
    std::size_t end;
  };
  using Graph = std::vector<std::map<Eigen::Index, double>>;

  void eliminate(Eigen::Index node, Graph& graph, Rng& rng);

  std::vector<Step> steps_;
  std::vector<Edge> shares_;
};

}  // namespace ludex
