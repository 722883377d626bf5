#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <utility>

#include "game/ruling.h"

namespace ludex {

class NewFile;

/// What a conversion could not carry over, with the number of games that lost each thing.
class Losses {
 public:
  void add(std::string_view what) {
    // A file with ever new tags must not fill the memory.
    constexpr std::size_t most_kinds = 100;
    auto found = games_.find(what);
    if (found == games_.end())
      found = games_.emplace(games_.size() < most_kinds ? what : "yet other things", Count()).first;
    if (std::exchange(found->second.last_game, game_) != game_) ++found->second.games;
  }

  void next_game() { ++game_; }
  [[nodiscard]] const auto& games() const { return games_; }

 private:
  struct Count {
    std::int64_t games;
    std::int64_t last_game;
  };

  std::map<std::string, Count, std::less<>> games_;
  std::int64_t game_ = 1;
};

/// Writes records in one format.
class RecordWriter {
 public:
  virtual ~RecordWriter() = default;

  /// Appends the game, or appends nothing and fails if the format would change it.
  virtual Status add(const Ruling& ruling, std::string& out, Losses& losses) = 0;

  /// Completes the output, if that is a file, and saves any files that go with it.
  virtual Status finish(NewFile& /*output*/) { return {}; }
};

struct Export {
  std::string_view name;
  /// The path is empty for standard output.
  std::function<Result<std::unique_ptr<RecordWriter>>(const std::string& path)> make_writer;
  /// Those of a header's `unkept` that it does keep.
  std::vector<std::string_view> keeps;
};

/// The export of a format whose games do not depend on each other.
inline Export stateless_export(std::string_view name,
                               std::function<Status(const Ruling&, std::string&, Losses&)> write) {
  struct Writer final : RecordWriter {
    Status add(const Ruling& ruling, std::string& out, Losses& losses) override {
      return function(ruling, out, losses);
    }
    decltype(write) function;
  };
  return {name,
          [write = std::move(write)](
              const std::string& /*path*/) -> Result<std::unique_ptr<RecordWriter>> {
            auto writer = std::make_unique<Writer>();
            writer->function = write;
            return writer;
          }};
}

}  // namespace ludex
