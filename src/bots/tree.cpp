#include "bots/tree.h"

namespace ludex {

Tree::Index Tree::add_node() {
  nodes_.emplace_back();
  return static_cast<Index>(nodes_.size() - 1);
}

void Tree::add_arms(Index node, std::span<const Action> actions) {
  // A node's arms lie together, so they move to the end if others have come after them.
  Node& own = nodes_[node];
  if (own.first_arm + own.arms != arms_.size()) {
    const Index old = std::exchange(own.first_arm, static_cast<Index>(arms_.size()));
    for (Index at = old; at < old + own.arms; ++at) arms_.push_back(arms_[at]);
  }
  own.arms += actions.size();
  for (const Action action : actions) arms_.emplace_back().action = action;
}

Tree::Index Tree::node_with(std::uint64_t key) {
  const auto [entry, is_new] = keys_.try_emplace(key);
  if (is_new) entry->second = add_node();
  return entry->second;
}

void Tree::reserve(std::size_t more_nodes, std::size_t more_arms) {
  nodes_.reserve(nodes_.size() + more_nodes);
  arms_.reserve(arms_.size() + more_arms);
}

void Tree::back_up(Seat seat, double leaf_return) {
  for (const auto& [node, arm] : path_) {
    ++nodes_[node].visits;
    ++arms_[arm].visits;
    arms_[arm].returns += nodes_[node].mover == seat ? leaf_return : -leaf_return;
  }
  path_.clear();
}

const Tree::Arm& Tree::most_visited(Index node) const {
  return *std::ranges::max_element(arms(node), {}, &Arm::visits);
}

Appraisal Tree::appraisal(Index node) const {
  Appraisal found{.value = most_visited(node).mean_return()};
  for (const Arm& arm : arms(node)) found.weights[arm.action] = arm.visits;
  return found;
}

Tree Tree::subtree(Index node) const {
  Tree part;
  part.nodes_.push_back(nodes_[node]);
  for (std::size_t next = 0; next < part.nodes_.size(); ++next) {
    const Index first =
        std::exchange(part.nodes_[next].first_arm, static_cast<Index>(part.arms_.size()));
    for (Arm arm : std::span(arms_).subspan(first, part.nodes_[next].arms)) {
      if (arm.child != unreached) {
        part.nodes_.push_back(nodes_[arm.child]);
        arm.child = static_cast<Index>(part.nodes_.size() - 1);
      }
      part.arms_.push_back(arm);
    }
  }
  return part;
}

}  // namespace ludex
