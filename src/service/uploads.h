#pragma once

#include <list>
#include <mutex>

#include "database/stored_runs.h"
#include "referee/referee.h"
#include "service/request.h"

namespace ludex::service {

struct UploadedFile {
  std::string name;
  std::string bytes;
};

/// Files that are read together. WTHOR's tables of names, and the files of games' options such as a
/// card set, serve the others.
class FileSet {
 public:
  using File = std::shared_ptr<const UploadedFile>;

  void add(File file);
  void add_table(File file) { tables_.push_back(std::move(file)); }

  /// All but the tables. Reading the file of an option gives nothing.
  [[nodiscard]] std::span<const File> files() const { return files_; }
  [[nodiscard]] const GameOptions& options() const { return options_; }
  [[nodiscard]] bool has_several_of_records() const { return files_.size() - options_.size() > 1; }
  void read(std::size_t index, const Referee& referee, Listener& listener) const {
    arena::StoredRuns runs;
    read(index, referee, listener, runs);
  }
  /// It leaves out the games of a tournament file that `runs` has seen in another.
  void read(std::size_t index, const Referee& referee, Listener& listener,
            arena::StoredRuns& runs) const;

 private:
  std::vector<File> files_;
  std::vector<File> tables_;
  GameOptions options_;
};

/// The files that browsers have sent, for as long as there is room. Any thread may call it.
class Uploads {
 public:
  static constexpr std::size_t most_mib = 64;
  static constexpr std::size_t most_files = 1000;

  /// Gives a file that the host itself keeps under that id, or null.
  using Recall = std::function<FileSet::File(const std::string& id)>;

  explicit Uploads(Recall recall) : recall_(std::move(recall)) {}

  /// A file that has that id already stays as it is.
  void add(const std::string& id, UploadedFile file);
  FileSet::File find(const std::string& id);

  /// Those that the query names as `upload`.
  FileSet named_by(const Request& request);
  /// The same, or else the body. That begins with the tables that `beside=NAME:SIZE` names.
  FileSet given_with(const Request& request);

 private:
  void hold(std::string id, FileSet::File file);

  Recall recall_;
  std::mutex mutex_;
  std::list<std::pair<std::string, FileSet::File>> files_;  // the last used first
  std::size_t bytes_ = 0;
};

}  // namespace ludex::service
