#pragma once

#include <functional>

#include "bots/typed_bot.h"
#include "games/velmar/learning/knowledge.h"
#include "games/velmar/rules/rules.h"

namespace ludex::velmar {

struct Schooling {
  std::uint64_t seed = 1;
  std::size_t threads = 1;
  /// If set, it makes a bot that takes one seat of each game. The games are then the rules' own
  /// alone, and the aim is to beat that bot rather than to be hard to beat.
  std::function<TypedBot<VelmarRules>(Rng)> rival;
  /// Any thread asks it after each game, since a step against a slow rival takes minutes.
  std::function<bool()> must_stop = [] { return false; };
};

/// Learns by policy gradient, with a reward for entropy. That reward makes self-play settle near an
/// equilibrium, where it would otherwise go round in circles.
class Trainer {
 public:
  /// The rules must outlive it.
  Trainer(const VelmarRules& rules, Knowledge start, Schooling schooling);
  ~Trainer();

  /// Plays a few hundred games and learns from them. Steps shrink as `share_done` nears 1.
  /// On up to four threads, the result does not depend on their number.
  void step(double share_done);

  [[nodiscard]] const Knowledge& knowledge() const;

 private:
  struct Parts;  // which keeps Eigen out of this header
  std::unique_ptr<Parts> parts_;
};

}  // namespace ludex::velmar
