#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <ranges>
#include <stop_token>

#include "game/state.h"

namespace ludex {

/// How much a bot may think in one turn. Every limit that is set applies.
struct Allowance {
  std::optional<std::int64_t> iterations;  ///< Unlike time, it is reproducible.
  std::optional<std::chrono::milliseconds> time;
  std::optional<int> depth;  ///< In plies, for a bot that searches so.

  struct GameTime {
    std::chrono::milliseconds left;
    std::chrono::milliseconds increment;
  };
  /// If `time` is only a rough share of this, a bot that knows its game may share it out better.
  std::optional<GameTime> clock;
  std::stop_token stop;  ///< A bot that is stopped still gives a move.

  [[nodiscard]] bool is_set() const { return iterations || time || depth; }
  [[nodiscard]] Allowance until(std::stop_token token) const {
    return {iterations, time, depth, clock, std::move(token)};
  }
};

/// How far a bot's thinking has come. Only one that searches by depth knows more than `iterations`.
struct Thought {
  std::int64_t iterations = 0;
  int depth = 0;
  std::string move;
  double margin = 0;  ///< That it expects.
};

/// What a search makes of the position in which it is to move.
struct Appraisal {
  std::map<Action, double> weights;  ///< How much it favours each action, in any unit.
  std::optional<double> value;       ///< The return that it expects, from -1 to 1.

  /// From what each action is worth: one that is worth `spread` less has 1/e of the weight.
  static Appraisal of_worths(std::map<Action, double> worths, double spread, double value) {
    const double best = std::ranges::max(worths | std::views::values);
    for (double& worth : worths | std::views::values) worth = std::exp((worth - best) / spread);
    return {std::move(worths), value};
  }
};

/// What a bot has learned, in a format that is its game's own.
struct PolicyFile {
  std::string path;
  std::string bytes;
};
inline constexpr std::size_t largest_policy_mib = 16;

/// A built-in bot, as it is asked for.
struct BotSpec {
  std::string kind;
  Allowance budget;
  /// Asked at each turn what holds for it, as under a clock. It is given the bot's own budget.
  std::function<Allowance(const Allowance& own)> allow;
  /// Shown the thinking many times a second.
  std::function<void(const Thought&)> watch;
  /// Those beyond the budget. A bot is made with the usual values of all the rest.
  std::map<std::string, double, std::less<>> settings;
  /// If set, a bot that searches does so for each choice that it has, and tells what it has found.
  std::function<void(Appraisal)> appraise;
  std::shared_ptr<const PolicyFile> policy;

  [[nodiscard]] Allowance allowance_now() const { return allow ? allow(budget) : budget; }
};

/// A value that may follow a bot's kind, as in "mcts:iterations=100".
struct Setting {
  std::string_view name;
  std::string_view help;
  std::optional<double> usual;
  double least = 0;
  double most = 0;
};

/// The settings of a budget. A bot that takes iterations must take time too.
inline constexpr Setting time_setting{"time", "milliseconds for a turn"};
inline constexpr Setting depth_setting{"depth", "plies to look ahead"};
constexpr Setting iterations_setting(double usual, std::string_view help) {
  return {"iterations", help, usual};
}

/// The one setting that is no number.
inline constexpr Setting policy_setting{"policy", "a file that 'ludex train' has made"};

/// What a kind of bot declares of itself.
struct BotKind {
  std::string_view name;
  std::string_view help;
  std::vector<Setting> settings;
};

/// Gives its action whenever its seat is to move. It may remember the game, so it lives for one,
/// and not past a move that is taken back.
using Bot = std::function<Action(const SeatView&)>;

}  // namespace ludex
