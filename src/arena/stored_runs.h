#pragma once

#include "arena/database.h"

namespace ludex::arena {

/// Reads tournament files as records. The shards of one tournament are known by their settings, and
/// a game that two files hold is given only once.
class StoredRuns {
 public:
  /// The games of a tournament file as JSON Lines, or any other input as it is. `path` is empty
  /// unless the input is a file on disk. This object must outlive the source.
  Source records_of(Source input, std::string path);

  /// The shards and games that are missing from the files so far, or were in them twice.
  [[nodiscard]] std::vector<std::string> gaps() const;

 private:
  struct ShardState {
    std::uint64_t planned = 0;
    std::uint64_t stored = 0;
  };
  struct Run {
    /// By the number of shards, then the shard's own.
    std::map<std::uint64_t, std::map<std::uint64_t, ShardState>> splits;
    std::vector<bool> given;
  };

  Result<Source> open(const Source& input, const std::string& path);
  Source stream(Database database);

  std::map<Settings, Run> runs_;
  std::int64_t repeats_ = 0;
};

}  // namespace ludex::arena
