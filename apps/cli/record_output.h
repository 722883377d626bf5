#pragma once

#include "cli/console.h"
#include "game/export.h"
#include "platform/new_file.h"

namespace ludex::cli {

/// Games on their way to a file in one format, or to standard output.
class RecordOutput {
 public:
  /// An empty path means standard output. Reports the failure, if there is one.
  static std::optional<RecordOutput> open(Export format, std::unique_ptr<RecordWriter> writer,
                                          const Destination& destination, Console& console);

  /// It fails if the format cannot hold the game.
  Status add(const Ruling& ruling);
  void note_missing_game() { is_incomplete_ = true; }
  [[nodiscard]] bool can_write() const { return written_.has_value(); }

  /// Unless forced, it replaces no file if some games are missing. Reports what the format has
  /// lost.
  void finish();

 private:
  RecordOutput(Export format, std::unique_ptr<RecordWriter> writer, Destination destination,
               Console& console)
      : format_(std::move(format)),
        writer_(std::move(writer)),
        destination_(std::move(destination)),
        console_(console) {}

  Status commit();
  void flush();

  Export format_;
  std::unique_ptr<RecordWriter> writer_;
  Destination destination_;
  Console& console_;
  std::optional<NewFile> file_;
  std::string pending_;
  Status written_;
  Losses losses_;
  std::size_t games_ = 0;
  bool is_incomplete_ = false;
};

}  // namespace ludex::cli
