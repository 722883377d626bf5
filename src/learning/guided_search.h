#pragma once

#include "game/encoder.h"
#include "game/game.h"
#include "learning/strategy.h"

namespace ludex {

/// The search of one position, which stops at each leaf until the caller has evaluated it. It uses
/// nothing that the seat to move cannot see. docs/search.md describes it.
class GuidedSearch {
 public:
  /// Where a position is shown to the evaluator.
  struct Leaf {
    std::span<std::byte> observation;
    std::span<bool> legal_action_mask;
  };

  struct Finding {
    Action action = -1;
    float value = 0;  ///< The mean return of that action.
  };

  /// The game must have an encoder. It keeps what it can of an earlier search under the same rules.
  GuidedSearch(State state, const SearchSettings& settings, Rng rng,
               const GuidedSearch* earlier = nullptr);
  GuidedSearch(const GuidedSearch&) = delete;
  GuidedSearch& operator=(const GuidedSearch&) = delete;

  [[nodiscard]] bool is_done() const { return simulations_left_ == 0; }
  [[nodiscard]] bool is_waiting() const { return waiting_ != Tree::unreached; }
  /// Shows the position that is searched. If the game is over, every action is marked as legal.
  void show_root(const Leaf& leaf) const;
  /// Runs a simulation. If that needs the evaluation of a leaf, it shows the leaf and waits.
  void descend(const Leaf& leaf);
  /// The priors, one for each action, need not sum to 1. The value is for the leaf's mover.
  void evaluate(std::span<const float> priors, float value);

  /// When it is done. Of cells for each action, it writes those of the legal ones.
  Finding conclude(std::span<float> policy, std::span<std::int32_t> visits);

 private:
  void keep_from(const GuidedSearch& earlier);
  Tree::Index node_seen_in(const State::Model& world, Seat mover);
  std::size_t choose_below(Tree::Index node);
  void show_leaf(Tree::Index node, const State::Model& world, Seat mover, const Leaf& leaf);

  State state_;
  const Encoder& encoder_ = *state_.game().encoder();
  bool has_secrets_ = state_.game().customs().secrecy != Secrecy::none;
  SearchSettings settings_;
  Rng rng_;
  std::uint32_t simulations_left_ = 0;
  Tree tree_;
  Tree::Index root_ = Tree::unreached;
  Tree::Index waiting_ = Tree::unreached;  // for its evaluation
  std::vector<Action> legal_;              // in the last position that was looked at
  std::unique_ptr<Strategy> strategy_;
};

}  // namespace ludex
