#include "cli/save_file.h"

#include <filesystem>

#include "files/locks.h"
#include "files/new_file.h"
#include "text/json_input.h"

namespace ludex::cli {
namespace {

/// For beginning a game. One that has begun is saved in a file of up to twice this.
constexpr std::size_t largest_mib = 64;

/// Of any game, whether this program knows it or not.
bool is_stored_record(std::string_view line) {
  const auto check = [](const JsonValue& json) {
    for (const char* key : {"version", "game", "players", "play"}) std::ignore = json.at(key);
  };
  return line.find('\0') == std::string_view::npos && read_json(line, check);
}

}  // namespace

Result<std::string> SaveFile::content(std::size_t limit_mib) const {
  std::error_code ignored;
  if (std::filesystem::is_other(path_, ignored) && path_ != "/dev/null")
    return Failure(in_file(path_, {.message = "games are saved only in a plain file"}));
  return std::filesystem::exists(path_, ignored) ? read_file(path_, limit_mib) : "";
}

Status SaveFile::open(std::size_t line_number) {
  const Result<std::string> earlier = content(line_number > 0 ? 2 * largest_mib : largest_mib);
  if (!earlier) return Failure(earlier.error());
  std::string_view rest = *earlier;
  if (!rest.empty() && !is_stored_record(rest.substr(0, rest.find('\n')))) {
    return Failure(in_file(
        path_,
        {.message = "the file holds something other than saved games, so it is left alone"}));
  }
  for (; line_number > 0 && !rest.empty(); --line_number) {
    saved_line_ = std::string(rest.substr(0, rest.find('\n'))) + '\n';
    rest.remove_prefix(std::min(saved_line_.size(), rest.size()));
  }
  if (line_number > 0) return Failure(in_file(path_, {.message = "the game's line has gone"}));
  return {};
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
