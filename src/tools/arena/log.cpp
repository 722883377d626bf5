#include "tools/arena/log.h"

#include <fmt/core.h>

#include <filesystem>

#include "platform/new_file.h"
#include "text/fields.h"
#include "text/unicode.h"

namespace ludex::arena {
namespace {

/// A bot that prints without end must not fill the disk.
constexpr std::size_t most_heard_mib = 16;

bool is_log(std::string_view head) {
  const bool has_time = parse_real(take_word(head), 0, 1e9).has_value();
  const std::string_view mark = take_word(head);
  return has_time && mark.size() == 1 && mark.find_first_of("<>!#") == 0;
}

}  // namespace

void Log::open(std::string_view name) {
  if (!is_kept()) return;
  std::error_code ignored;
  std::filesystem::create_directories(folder_, ignored);
  path_ = std::filesystem::path(folder_) / name;
  // It is written in place, so that it can be followed as the game goes.
  status_ = write_in_place({path_, kind_by_head("a log of a match", is_log), {}, force_})
                .map([&](Descriptor file) { file_ = std::move(file); });
  opened_ = Clock::now();
  heard_ = 0;
}

Status Log::close() {
  for (const auto& [speaker, rest] : std::exchange(unended_, {})) {
    if (!rest.empty()) write(speaker, rest);
  }
  file_ = {};
  return status_.map_error([&](const Diagnostic& error) { return in_file(path_, error); });
}

Tap Log::tap_for(const std::string& bot) {
  if (!is_kept()) return nullptr;
  return [this, bot](Stream stream, std::string_view bytes) { hear({bot, stream}, bytes); };
}

void Log::hear(const Speaker& speaker, std::string_view bytes) {
  if (heard_ > most_heard_mib * mib) return;
  heard_ += bytes.size();
  std::string& line = unended_[speaker];
  for (std::size_t end = 0; (end = bytes.find('\n')) != std::string_view::npos;) {
    write(speaker, line.append(bytes.substr(0, end)));
    line.clear();
    bytes.remove_prefix(end + 1);
  }
  line += bytes;
  if (heard_ > most_heard_mib * mib)
    note(fmt::format("the bots' lines are left out from here, after {} MiB", most_heard_mib));
}

void Log::write(const Speaker& speaker, std::string_view line) {
  const auto& [bot, stream] = speaker;
  write(std::array{'<', '>', '!'}[static_cast<std::size_t>(stream)],
        fmt::format("{}: {}", bot, line));
}

void Log::write(char mark, std::string_view text) {
  if (file_.get() < 0 || !status_) return;
  const std::chrono::duration<double> time = Clock::now() - opened_;
  status_ =
      write_all(file_.get(), fmt::format("{:8.3f} {} {}\n", time.count(), mark, printable(text)));
}

}  // namespace ludex::arena
