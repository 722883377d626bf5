#pragma once

#include "tools/balance/report.h"
#include "tools/balance/sampler.h"

namespace ludex::balance {

struct Study {
  Simulator simulator;
  std::optional<Simulator> old;  ///< The set to compare with.
  std::vector<NamedDeck> decks;
  bool searches = true;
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

/// All of the report but the bot's name. It does not depend on the threads.
Report run(const Study& study, const LabOptions& options);

/// About how many games the study takes, at so many for each figure.
std::uint64_t games_needed(const Study& study, std::uint64_t games);

/// The change in score when the card takes the slot of a random card in one of two equal decks.
CardReport measure_card(const Study& study, CardId card, Sampler& sampler);

}  // namespace ludex::balance
