#pragma once

#include "game/contest.h"
#include "game/game.h"

namespace ludex::othello {

inline constexpr int most_contest_moves = 30;

/// The contest's record: a start, a count, then a row and a column for each move.
Format contest_format();

class OthelloContest final : public Contest {
 public:
  [[nodiscard]] Problem problem() const override;
  [[nodiscard]] Syllabus syllabus() const override;
  [[nodiscard]] std::vector<EdgeCase> edge_cases() const override;
  [[nodiscard]] std::string random_input(Rng& rng, int percent) const override;
  [[nodiscard]] std::vector<Parts> parts(std::string_view input) const override;
  [[nodiscard]] std::optional<std::string> simpler(std::string_view input, Rng& rng) const override;
};

}  // namespace ludex::othello
