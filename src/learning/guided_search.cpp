#include "learning/guided_search.h"

namespace ludex {

GuidedSearch::GuidedSearch(State state, const SearchSettings& settings, Rng rng,
                           const GuidedSearch* earlier)
    : state_(std::move(state)), settings_(settings), rng_(rng) {
  const std::optional<Seat> mover = state_.to_move();
  if (!mover) return;
  simulations_left_ = settings.simulations;
  if (earlier != nullptr && earlier->root_ != Tree::unreached) keep_from(*earlier);
  if (has_secrets_) root_ = node_seen_in(state_.model(), *mover);
  if (root_ == Tree::unreached) root_ = tree_.add_node();
  const std::size_t nodes = settings.simulations + 1;
  tree_.reserve(nodes, nodes * std::min(encoder_.encoding().actions, 16));
}

void GuidedSearch::keep_from(const GuidedSearch& earlier) {
  const std::span<const Action> before = earlier.state_.history();
  if (std::ranges::mismatch(before, state_.history()).in1 != before.end()) return;
  State past = earlier.state_;
  Tree::Index node = earlier.root_;
  for (const Action action : state_.history().subspan(before.size())) {
    if (std::ranges::count(past.actions(), action) == 0) return;
    past.play(action);
    if (has_secrets_) {
      // The tree is made of what its seat knows, which the other seat must not learn from it.
      if (past.to_move() != earlier.state_.to_move()) return;
    } else {
      node = std::ranges::find(earlier.tree_.arms(node), action, &Tree::Arm::action)->child;
      if (node == Tree::unreached) return;
    }
  }
  if (!past.model().is_like(state_.model())) return;
  tree_ = has_secrets_ ? earlier.tree_ : earlier.tree_.subtree(node);
  root_ = 0;
}

/// Positions that look the same to their mover are one node, so that no choice rests on a secret.
Tree::Index GuidedSearch::node_seen_in(const State::Model& world, Seat mover) {
  std::string sight(encoder_.encoding().bytes(), '\0');
  encoder_.observe(world, mover, sight.data());
  Rng key = Rng().fork(std::hash<std::string>()(sight)).fork(mover);
  world.list_actions(legal_);
  for (const Action action : legal_) key = key.fork(action);
  return tree_.node_with(key.next());
}

void GuidedSearch::show_root(const Leaf& leaf) const {
  encoder_.observe(state_.model(), state_.to_move().value_or(first_seat), leaf.observation.data());
  std::ranges::fill(leaf.legal_action_mask, !state_.to_move());
  for (const Action action : state_.actions()) leaf.legal_action_mask[action] = true;
}

void GuidedSearch::descend(const Leaf& leaf) {
  if (tree_[root_].arms == 0) return show_leaf(root_, state_.model(), *state_.to_move(), leaf);
  if (!strategy_) {
    const auto make = settings_.method == SearchSettings::Method::puct ? make_puct : make_gumbel;
    strategy_ = make(tree_, root_, settings_, rng_.fork(1));
  }
  const std::unique_ptr<State::Model> world =
      has_secrets_ ? state_.model().resampled(tree_[root_].mover, rng_.fork(rng_.next()))
                   : state_.model().copy();
  Tree::Index node = root_;
  for (std::size_t place = strategy_->choose_at_root();; place = choose_below(node)) {
    Tree::Arm& arm = tree_.arms(node)[place];
    tree_.take(node, arm);
    world->play(arm.action);
    if (arm.child != Tree::unreached) {
      node = arm.child;
      continue;
    }
    const std::optional<Seat> mover = world->to_move();
    if (!mover) {
      tree_.back_up(first_seat, return_of(world->outcome(), first_seat));
      --simulations_left_;
      return;
    }
    node = has_secrets_ ? node_seen_in(*world, *mover) : tree_.node_after(arm);
    if (tree_[node].arms == 0) return show_leaf(node, *world, *mover, leaf);
  }
}

/// With secrets, the other seat plays by its priors. If it learned from the results, it would come
/// to answer cards and throws that it cannot see.
std::size_t GuidedSearch::choose_below(Tree::Index node) {
  if (!has_secrets_ || tree_[node].mover == tree_[root_].mover)
    return strategy_->choose_below(node);
  const std::span<const Tree::Arm> arms = tree_.arms(node);
  std::size_t place = 0;
  for (double left = std::ldexp(rng_.below(1 << 30), -30); place + 1 < arms.size(); ++place) {
    left -= arms[place].weight;
    if (left < 0) break;
  }
  return place;
}

void GuidedSearch::show_leaf(Tree::Index node, const State::Model& world, Seat mover,
                             const Leaf& leaf) {
  waiting_ = node;
  tree_[node].mover = mover;
  encoder_.observe(world, mover, leaf.observation.data());
  std::ranges::fill(leaf.legal_action_mask, false);
  world.list_actions(legal_);
  for (const Action action : legal_) leaf.legal_action_mask[action] = true;
}

void GuidedSearch::evaluate(std::span<const float> priors, float value) {
  // No move is ruled out, so that priors which have all underflowed count as equal.
  constexpr double least = 1e-30;
  double sum = 0;
  for (const Action action : legal_) sum += priors[action] + least;
  const double scale = 1 / sum;
  rng_.shuffle(legal_);  // since of equal arms the first is taken
  tree_.add_arms(waiting_, legal_);
  for (Tree::Arm& arm : tree_.arms(waiting_))
    arm.weight = static_cast<float>(std::max((priors[arm.action] + least) * scale, least));
  tree_[waiting_].estimate = value;
  tree_.back_up(tree_[waiting_].mover, value);
  if (std::exchange(waiting_, Tree::unreached) != root_) --simulations_left_;
}

GuidedSearch::Finding GuidedSearch::conclude(std::span<float> policy,
                                             std::span<std::int32_t> visits) {
  if (!strategy_) return {};
  const std::span<const Tree::Arm> arms = tree_.arms(root_);
  std::vector<float> weights(arms.size());
  const Tree::Arm& chosen = arms[strategy_->conclude(weights)];
  for (std::size_t place = 0; place < arms.size(); ++place) {
    policy[arms[place].action] = weights[place];
    visits[arms[place].action] = static_cast<std::int32_t>(arms[place].visits);
  }
  return {chosen.action, static_cast<float>(chosen.mean_return())};
}

}  // namespace ludex
