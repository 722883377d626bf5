#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string_view>

namespace ludex {

struct PolicyFile;

/// How to analyse one record. A game heeds the settings that suit its method.
struct AnalysisJob {
  /// For the whole game. It does less work to keep it, and so is not reproducible.
  std::optional<std::chrono::steady_clock::duration> time;
  /// How much longer it may go on if it has nothing to show by then.
  std::chrono::steady_clock::duration overtime{};
  std::stop_token stop;  ///< Ends it as the time would.
  /// Shown words such as "12 of 60 moves" now and then, on the caller's thread.
  std::function<void(std::string_view progress)> watch = [](std::string_view /*progress*/) {};
  std::size_t threads = 1;

  // For an engine that searches by depth.
  std::size_t hash_bytes = std::size_t{16} << 20;
  int depth = 14;
  int exact_empties = 20;         ///< From here on, the game is solved.
  std::size_t imposed_moves = 0;  ///< Unless the record says how many.
  bool looks_closer = true;       ///< At the moves that it names, which takes most of the time.
  bool finds_lines = false;       ///< How play goes on after each better move.

  /// For each figure that comes from trial games. By default it depends on how fast they are.
  std::optional<std::size_t> games;
  std::shared_ptr<const PolicyFile> policy;  ///< That plays them.
};

}  // namespace ludex
