#include "cli/record_output.h"

#include <fmt/core.h>

#include <algorithm>

#include "text/phrases.h"

namespace ludex::cli {

std::optional<RecordOutput> RecordOutput::open(Export format, std::unique_ptr<RecordWriter> writer,
                                               const Destination& destination, Console& console) {
  RecordOutput output(std::move(format), std::move(writer), destination, console);
  if (destination.path.empty()) return output;
  Result<NewFile> file = NewFile::create(destination);
  if (!file) return console.report(file.error()), std::nullopt;
  output.file_.emplace(std::move(*file));
  return output;
}

Status RecordOutput::add(const Ruling& ruling) {
  return writer_->add(ruling, file_ ? pending_ : console_.out(), losses_).map([&] {
    ++games_;
    for (const std::string_view what : ruling.header().unkept) {
      if (std::ranges::count(format_.keeps, what) == 0) losses_.add(what);
    }
    losses_.next_game();
    if (pending_.size() >= 1 << 16) flush();
    console_.flush_if_large();
  });
}

void RecordOutput::flush() {
  if (written_) written_ = file_->write(pending_);
  pending_.clear();
}

Status RecordOutput::commit() {
  flush();
  if (!written_) return written_;
  const std::string& path = destination_.path;
  if (games_ == 0)
    return Failure(in_file(path, {.message = "not written, since no game could be converted"}));
  if (is_incomplete_ && !destination_.force && file_->replaces()) {
    return Failure(in_file(path, {.message = "not replaced, since some games could not be "
                                             "converted; --force writes the others"}));
  }
  return writer_->finish(*file_).and_then([&] { return file_->commit(); });
}

void RecordOutput::finish() {
  if (const Status committed = file_ ? commit() : Status(); !committed)
    return console_.report(committed.error());
  console_.flush();
  if (!console_.can_write()) return;
  for (const auto& [what, count] : losses_.games()) {
    console_.report({Severity::warning, fmt::format("lost in {}: {} ({})", format_.name, what,
                                                    counted(count.games, "game"))});
  }
}

}  // namespace ludex::cli
