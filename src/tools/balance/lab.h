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
  Limits limits;                    ///< For tuning.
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

CardReport measure_card(const Study& study, CardId card, Sampler& sampler);

/// All the steps of a Tuner. A run() with the same options is a fresh test of the result.
CardSet tune(const Simulator& simulator, const LabOptions& options, const Limits& limits = {});

}  // namespace ludex::balance
