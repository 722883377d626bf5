#pragma once

#include <map>

#include "platform/process/child.h"

namespace ludex::arena {

/// What passes between one worker and its bots, written as it happens to one file after another.
class Log {
 public:
  /// It keeps nothing if the folder is empty.
  Log(std::string folder, bool force) : folder_(std::move(folder)), force_(force) {}

  [[nodiscard]] bool is_kept() const { return !folder_.empty(); }

  /// Makes the folder if need be, and replaces any log of that name in it.
  void open(std::string_view name);
  /// Gives the first failure since the file was opened.
  Status close();

  /// The log must outlive it.
  Tap tap_for(const std::string& bot);
  /// A line of the referee's own.
  void note(std::string_view text) { write('#', text); }

 private:
  using Speaker = std::pair<std::string, Stream>;

  void hear(const Speaker& speaker, std::string_view bytes);
  void write(const Speaker& speaker, std::string_view line);
  void write(char mark, std::string_view text);

  std::string folder_;
  bool force_;
  std::string path_;
  Descriptor file_;
  Status status_;
  Clock::time_point opened_;
  std::size_t heard_ = 0;  // in bytes, for this file
  std::map<Speaker, std::string> unended_;
};

}  // namespace ludex::arena
