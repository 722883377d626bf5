#pragma once

#include <unordered_map>

#include "game/bot.h"

namespace ludex {

/// What a tree search has found so far. Each search has its own ways to choose an arm and to value
/// a leaf. Nodes are reached through arms where nothing is hidden, and otherwise by a key that
/// stands for what their mover has seen.
class Tree {
 public:
  using Index = std::uint32_t;
  static constexpr Index unreached = -1;

  /// One move at one node.
  struct Arm {
    Action action;
    float weight = 0;  ///< Its prior, or in a search with none, how often it has been legal.
    Index child = unreached;
    std::uint32_t visits = 0;
    double returns = 0;  ///< Their sum, for the seat that moves.

    [[nodiscard]] double mean_return() const { return returns / visits; }
    /// The same from 0 to 1.
    [[nodiscard]] double mean_points() const { return (returns + visits) / (2.0 * visits); }
  };

  struct Node {
    Index first_arm = 0;
    Index arms = 0;
    std::uint32_t visits = 0;  ///< Of all its arms.
    float estimate = 0;        ///< The return that an evaluator expects for the mover.
    Seat mover = first_seat;
  };

  // Adding a node or an arm ends all references to others.
  Index add_node();
  /// These two add the node, with no arms, if it is new.
  Index node_with(std::uint64_t key);
  Index node_after(Arm& arm) { return arm.child != unreached ? arm.child : arm.child = add_node(); }
  void add_arms(Index node, std::span<const Action> actions);

  [[nodiscard]] Node& operator[](Index node) { return nodes_[node]; }
  [[nodiscard]] const Node& operator[](Index node) const { return nodes_[node]; }
  [[nodiscard]] std::span<Arm> arms(Index node) {
    return {arms_.data() + nodes_[node].first_arm, nodes_[node].arms};
  }
  [[nodiscard]] std::span<const Arm> arms(Index node) const {
    return {arms_.data() + nodes_[node].first_arm, nodes_[node].arms};
  }
  [[nodiscard]] std::size_t arm_count() const { return arms_.size(); }
  void reserve(std::size_t more_nodes, std::size_t more_arms);

  /// Notes a step of the present descent. The node must gain no arm until back_up().
  void take(Index node, const Arm& arm) {
    path_.emplace_back(node, static_cast<Index>(&arm - arms_.data()));
  }
  /// Ends the descent, which has led to this return for that seat.
  void back_up(Seat seat, double leaf_return);

  /// Of equals, the first.
  [[nodiscard]] const Arm& most_visited(Index node) const;
  [[nodiscard]] Appraisal appraisal(Index node) const;
  /// What is reached through arms from the node, which becomes node 0.
  [[nodiscard]] Tree subtree(Index node) const;

 private:
  std::vector<Node> nodes_;
  std::vector<Arm> arms_;
  std::unordered_map<std::uint64_t, Index> keys_;
  std::vector<std::pair<Index, Index>> path_;  // of nodes and arms
};

}  // namespace ludex
