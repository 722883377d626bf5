#pragma once

#include "games/othello/study/archive.h"
#include "service/searches.h"
#include "service/uploads.h"

namespace ludex::service {

/// The routes of Othello's study board and drills that read files, or go on from an earlier call.
/// Any thread may call it.
class Study {
 public:
  /// The first two must outlive it. The archive serves requests that name no upload.
  Study(const Referee& referee, Uploads& uploads, othello::Archive archive)
      : referee_(referee),
        uploads_(uploads),
        own_archive_(std::make_shared<Collection>(Collection{std::move(archive)})) {}

  /// All the games of some files.
  std::string studies(const Request& request);
  std::string values(const Request& request);
  std::string explore(const Request& request);
  /// The names that a `player` may mean.
  std::string players(const Request& request);
  /// One player's, for a report.
  std::string games(const Request& request);
  std::string scout(const Request& request);
  std::string gaps(const Request& request);
  std::string puzzles(const Request& request);

 private:
  struct Collection : othello::Archive {
    std::size_t refused = 0;
  };
  using SharedArchive = std::shared_ptr<const Collection>;

  /// The `studies` of the body if it has any, and otherwise the files.
  SharedArchive archive_for(const Request& request);

  const Referee& referee_;
  Uploads& uploads_;
  SharedArchive own_archive_;
  Searches searches_;
  std::mutex mutex_;
  std::list<std::pair<std::vector<std::string>, SharedArchive>>
      uploaded_archives_;  // the latest few
};

}  // namespace ludex::service
