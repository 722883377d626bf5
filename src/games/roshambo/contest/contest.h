#pragma once

#include "game/contest.h"
#include "game/game.h"
#include "games/roshambo/rules/languages.h"

namespace ludex::roshambo {

inline constexpr std::size_t most_contest_rounds = 100;
inline constexpr std::size_t longest_contest_name = 20;

/// The contest's score sheet. The languages must outlive the format.
Format sheet_format(const Languages& languages);

/// The lines of one game: two players, then the rounds.
using GameLines = std::vector<std::string>;
using Sheet = std::vector<GameLines>;

/// The text must be a valid input.
Sheet sheet_of(std::string_view text);

class RoshamboContest final : public Contest {
 public:
  /// The languages must outlive it.
  explicit RoshamboContest(const Languages& languages) : languages_(languages) {}

  [[nodiscard]] Problem problem() const override;
  [[nodiscard]] Syllabus syllabus() const override;
  [[nodiscard]] std::vector<EdgeCase> edge_cases() const override;
  [[nodiscard]] std::string random_input(Rng& rng, int percent) const override;
  [[nodiscard]] std::vector<Parts> parts(std::string_view input) const override;

 private:
  const Languages& languages_;
};

}  // namespace ludex::roshambo
