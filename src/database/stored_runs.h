#pragma once

#include <bitset>
#include <vector>

#include "database/match_file.h"

namespace ludex::arena {

/// Reads tournament files, and a server's, as records. The shards of one tournament are known by
/// their settings, and a game that two files hold is given only once.
class StoredRuns {
 public:
  /// The games of a tournament file as JSON Lines, or any other input as it is. The source is null
  /// for a tournament file with no new game. `path` is where the input comes from, if anywhere.
  /// This object must outlive the source.
  Result<Source> records_of(const Source& input, std::string path);

  /// The shards and games that are missing from the files so far, or were in them twice.
  [[nodiscard]] std::vector<std::string> gaps() const;

  /// Whether the input being read is a tournament file, and no other tournament has come before.
  [[nodiscard]] bool is_reading_only_run() const { return is_reading_run_ && runs_.size() == 1; }
  /// Those of the input being read, if it is a tournament file.
  [[nodiscard]] std::size_t random_opening_moves() const { return random_opening_moves_; }

 private:
  struct ShardState {
    std::uint64_t planned = 0;
    std::uint64_t stored = 0;
    bool is_damaged = false;  ///< So its games could not be counted.
  };
  using Split = std::map<std::uint64_t, ShardState>;
  struct Run {
    /// False if the game has been given before.
    bool give(std::uint64_t number);

    bool is_league = false;
    std::map<std::uint64_t, Split> splits;             ///< By the number of shards.
    std::map<std::uint64_t, std::bitset<1024>> given;  ///< In blocks, as numbers may lie far apart.
  };

  Source stream(MatchFile database);
  static void add_gaps(const Split& shards, std::uint64_t count, bool is_league,
                       std::vector<std::string>& remarks);

  std::map<Settings, Run> runs_;
  bool is_reading_run_ = false;
  std::int64_t repeats_ = 0;
  std::size_t random_opening_moves_ = 0;
};

}  // namespace ludex::arena
