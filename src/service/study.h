#pragma once

#include "games/othello/study/archive.h"
#include "service/searches.h"
#include "service/uploads.h"

namespace ludex::service {

/// The start and the lines of a record, as the study board takes them.
Json study_of(const othello::OthelloRecord& record);

/// The routes of Othello's study board and drills. Any thread may call it.
class Study {
 public:
  /// The first two must outlive it. The archive serves requests that name no upload.
  Study(const Referee& referee, Uploads& uploads, othello::Archive archive)
      : referee_(referee),
        uploads_(uploads),
        own_archive_(std::make_shared<Collection>(Collection{std::move(archive)})) {}

  static std::string line(const Request& request);
  static std::string save(const Request& request);
  std::string values(const Request& request);
  static std::string solve(const Request& request);
  std::string explore(const Request& request);
  std::string repertoire(const Request& request);
  std::string puzzles(const Request& request);

 private:
  struct Collection : othello::Archive {
    std::size_t refused = 0;
  };
  using SharedArchive = std::shared_ptr<const Collection>;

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
