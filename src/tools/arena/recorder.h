#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

#include "database/match_file.h"

namespace ludex::arena {

/// Stores games from a thread of its own, so that no game waits for the disk. A game that comes
/// alone is stored at once, and a stream of them in a few transactions a second.
class Recorder {
 public:
  /// The database must outlive the recorder, and is not to be used meanwhile.
  explicit Recorder(MatchFile& database) : database_(database) {}
  ~Recorder() { finish(); }

  /// Any thread may call it. It fails once an earlier write has.
  Status add(StoredGame game);
  /// Stores the rest.
  Status finish();

 private:
  void write_until_finished();

  MatchFile& database_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<StoredGame> waiting_;
  std::size_t waiting_bytes_ = 0;
  bool is_finishing_ = false;
  Status status_;
  std::thread writer_{[this] { write_until_finished(); }};
};

}  // namespace ludex::arena
