#pragma once

#include "cli/inputs.h"
#include "platform/system.h"

namespace ludex::cli {

struct CardsOptions {
  OptionValues option_values;
  bool json = false;
};
void run_cards(const CardsOptions& options, Console& console);

struct BalanceOptions {
  OptionValues option_values;
  std::string against;
  std::vector<std::string> decks;
  std::string bot = "greedy";
  std::uint64_t games = 0;  ///< 0 if not given.
  std::uint64_t seed = 1;
  std::size_t threads = available_cores();
  std::int64_t check_games = -1;  ///< Negative if not given.
  std::string card;
  bool no_search = false;
  bool tune = false;
  bool json = false;
  std::string html;
  std::string output;
  std::string deck_output;
  bool force = false;
};
void run_balance(const BalanceOptions& options, Console& console);

}  // namespace ludex::cli
