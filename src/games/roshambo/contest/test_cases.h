#pragma once

#include "game/contest.h"
#include "games/roshambo/rules/languages.h"

namespace ludex::roshambo {

class RoshamboContest final : public Contest {
 public:
  /// The languages must outlive it.
  explicit RoshamboContest(const Languages& languages) : languages_(languages) {}

  [[nodiscard]] Problem problem() const override;
  [[nodiscard]] std::vector<EdgeCase> edge_cases() const override;
  [[nodiscard]] std::string random_input(Rng& rng, int percent) const override;
  [[nodiscard]] std::vector<Parts> parts(std::string_view input) const override;

 private:
  const Languages& languages_;
};

}  // namespace ludex::roshambo
