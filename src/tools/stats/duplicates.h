#pragma once

#include "tools/stats/standings.h"

namespace ludex {

/// Tells a second record of one game from a second game that went the same way, as real ones do.
/// docs/championships.md gives the rule.
class Duplicates {
 public:
  /// Whether the game has come before. `result` is the ruling's, and `file` tells inputs apart.
  bool has_seen(const Ruling& ruling, const GameResult& result, std::size_t file);

 private:
  struct Seen {
    std::string_view event;
    std::size_t file;
    std::size_t moves;  ///< Their hash. A fingerprint is the same for some games that differ.
  };

  std::unordered_multimap<std::uint64_t, Seen> seen_;
  std::set<std::string> events_;
  bool has_found_any_ = false;
};

}  // namespace ludex
