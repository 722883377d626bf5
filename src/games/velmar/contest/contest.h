#pragma once

#include "game/contest.h"
#include "game/game.h"
#include "games/velmar/cards/cards.h"

namespace ludex::velmar {

/// The contest's record: the final table, on six lines. The set must outlive the format.
Format contest_format(const CardSet& set);

/// The table as the contest writes it.
std::string contest_text(const CardSet& set, const Table& table);
/// The input must be valid.
Table contest_table(const CardSet& set, std::string_view input);

/// An answer is one of only three, so a wrong power shows only in a table that a point decides.
/// Most of these are such tables.
class VelmarContest final : public Contest {
 public:
  /// The set must outlive it.
  explicit VelmarContest(const CardSet& set) : set_(set) {}

  [[nodiscard]] Problem problem() const override;
  [[nodiscard]] Syllabus syllabus() const override;
  [[nodiscard]] std::vector<EdgeCase> edge_cases() const override;
  [[nodiscard]] std::string random_input(Rng& rng, int percent) const override;
  [[nodiscard]] std::vector<Parts> parts(std::string_view input) const override;
  [[nodiscard]] std::optional<std::string> simpler(std::string_view input, Rng& rng) const override;

 private:
  const CardSet& set_;
};

}  // namespace ludex::velmar
