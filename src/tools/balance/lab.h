#pragma once

#include "tools/balance/report.h"
#include "tools/balance/sampler.h"

namespace ludex::balance {

struct Study {
  Simulator simulator;
  std::optional<Simulator> old;  ///< The set to compare with.
  std::vector<NamedDeck> decks;
  bool searches = true;
  std::optional<CardId> only_card;  ///< Nothing else is measured then.
};

struct Progress {
  std::string task;
  double share;  ///< Of the whole study, roughly.
  std::uint64_t games;
};

struct LabOptions {
  std::uint64_t seed = 1;
  std::optional<std::uint64_t> games;  ///< For each figure.
  std::size_t threads = 1;
  std::function<void(const Progress&)> on_progress = [](const Progress& /*progress*/) {};
};

/// The half-width, in points of score, to which figures are measured unless games are given.
/// Abilities that act make games slower and noisier.
inline double usual_precision(const CardSet& set) { return set.table_decides() ? 0.25 : 0.5; }

/// All of the report but the bot's name. It does not depend on the threads.
Report run(const Study& study, const LabOptions& options);

/// The same study with the checker's bot, for what the report's findings rest on.
Report check(const Study& study, const Report& report, const Simulator& checker,
             const LabOptions& options);

/// About how many games the study takes, at so many for each figure.
std::uint64_t games_needed(const Study& study, std::uint64_t games);

/// The change in score when the card takes the slot of a random card in one of two equal decks.
CardReport measure_card(const Study& study, CardId card, Sampler& sampler);

/// The set with few changes of cost and power, after which every card measures within `tuned_band`
/// of the mean; or the nearest to that which was found. The set still suits the simulator's bot.
/// It uses none of the games of the options'
/// own seed, so a run() with them is a fresh test.
CardSet tune(const Simulator& simulator, const LabOptions& options);

}  // namespace ludex::balance
