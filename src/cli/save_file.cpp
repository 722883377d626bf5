#include "cli/save_file.h"

#include <filesystem>

#include "core/locks.h"
#include "core/new_file.h"

namespace ludex::cli {
namespace {

/// For beginning a game. One that has begun is saved in a file of up to twice this.
constexpr std::size_t largest_mib = 64;

}  // namespace

Result<std::string> SaveFile::content(std::size_t limit_mib) const {
  std::error_code ignored;
  if (std::filesystem::is_other(path_, ignored) && path_ != "/dev/null")
    return Failure(in_file(path_, {.message = "games are saved only in a plain file"}));
  return std::filesystem::exists(path_, ignored) ? read_file(path_, limit_mib) : "";
}

Status SaveFile::check() const {
  return content(largest_mib).and_then([&](const std::string& earlier) -> Status {
    const std::string first_line = earlier.substr(0, earlier.find('\n'));
    if (earlier.empty() ||
        std::holds_alternative<Verdict>(judge(first_line, {.format = "jsonl"}).back()))
      return {};
    return Failure(in_file(
        path_,
        {.message = "the file holds something other than saved games, so it is left alone"}));
  });
}

Status SaveFile::save(const std::string& line) {
  if (line == saved_line_) return {};
  const Descriptor folder = hold_folder_of(path_);
  Result<std::string> text = content(2 * largest_mib);
  if (!text) return Failure(text.error());
  if (!text->empty() && !text->ends_with('\n')) *text += '\n';
  text->replace(std::min(text->rfind(saved_line_), text->size()), saved_line_.size(), line);
  return write_file(path_, *text).map([&] { saved_line_ = line; });
}

}  // namespace ludex::cli
