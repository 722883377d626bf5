#include "games/othello/bots/bots.h"

#include <algorithm>
#include <cmath>

#include "games/othello/rules/kernels.h"

namespace ludex::othello {
namespace {

constexpr std::size_t playouts_per_leaf = 16;
constexpr std::size_t most_nodes = 4'000'000;
constexpr double exploration = 0.4;

struct Node {
  Square move;
  std::uint8_t child_count = 0;
  std::uint32_t first_child = 0;
  std::uint32_t visits = 0;
  double points = 0;  ///< For the side that made the move.
};

class Tree {
 public:
  explicit Tree(const Position& root) : root_(root) { expand(0, root); }

  [[nodiscard]] bool has_choice() const { return nodes_.front().child_count > 1; }
  [[nodiscard]] Node best() const {
    return std::ranges::max(children(nodes_.front()), {}, &Node::visits);
  }

  [[nodiscard]] Appraisal appraisal() const {
    Appraisal found{.value = 2 * best().points / best().visits - 1};
    for (const Node& child : children(nodes_.front()))
      found.weights[static_cast<Action>(child.move)] = child.visits;
    return found;
  }

  void iterate(Rng& rng) {
    Position position = root_;
    path_.assign(1, 0);
    while (nodes_[path_.back()].child_count > 0 || expand(path_.back(), position)) {
      const Node& child = most_promising(nodes_[path_.back()]);
      path_.push_back(&child - nodes_.data());
      OthelloRules::play(position, child.move);
      if (child.visits == 0) break;
    }
    for (double points = mover_points(position.board, rng); !path_.empty(); path_.pop_back()) {
      points = 1 - points;
      nodes_[path_.back()].points += points;
      ++nodes_[path_.back()].visits;
    }
  }

 private:
  [[nodiscard]] std::span<const Node> children(const Node& node) const {
    return std::span(nodes_).subspan(node.first_child, node.child_count);
  }

  bool expand(std::size_t index, const Position& position) {
    if (position.board.is_over() || nodes_.size() >= most_nodes) return false;
    const OthelloRules::MoveList moves = OthelloRules::moves(position);
    nodes_[index].first_child = static_cast<std::uint32_t>(nodes_.size());
    nodes_[index].child_count = static_cast<std::uint8_t>(moves.size());
    for (const Square move : moves) nodes_.push_back({move});
    return true;
  }

  [[nodiscard]] const Node& most_promising(const Node& parent) const {
    const double doubt = exploration * exploration * std::log(parent.visits + 1.0);
    return *std::ranges::max_element(children(parent), {}, [&](const Node& child) {
      return child.visits == 0 ? 100.0
                               : child.points / child.visits + std::sqrt(doubt / child.visits);
    });
  }

  [[nodiscard]] double mover_points(const Board& board, Rng& rng) const {
    std::array<Board, playouts_per_leaf> boards;
    std::array<Rng, playouts_per_leaf> streams;
    std::array<int, playouts_per_leaf> margins{};
    boards.fill(board);
    const Rng leaf(rng.next(), "");
    for (std::size_t at = 0; at < streams.size(); ++at) streams[at] = leaf.fork(at);
    kernels_.play_out(boards, streams, margins);
    double points = 0;
    for (const int margin : margins) points += (std::clamp(margin, -1, 1) + 1) / 2.0;
    return points / playouts_per_leaf;
  }

  const Kernels& kernels_ = kernels_for(chosen_simd());
  Position root_;
  std::vector<Node> nodes_{Node{pass}};
  std::vector<std::size_t> path_;
};

}  // namespace

Square search_tree(const Position& position, Budget budget, Rng& rng) {
  Tree tree(position);
  for (; tree.has_choice() && budget.within(); budget.count()) tree.iterate(rng);
  budget.report([&] { return tree.appraisal(); });
  return tree.best().move;
}

}  // namespace ludex::othello
