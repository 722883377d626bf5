#include "cli/save_file.h"

#include <filesystem>

#include "platform/locks.h"
#include "platform/new_file.h"
#include "text/json_input.h"
#include "text/line_reader.h"

namespace ludex::cli {
namespace {

/// For beginning a game. One that has begun is saved in a file of up to twice this.
constexpr std::size_t largest_mib = 64;

/// Of any game, whether this program knows it or not.
bool is_stored_record(std::string_view line) {
  const auto check = [](const JsonValue& json) {
    for (const char* key : {"version", "game", "players", "play"}) std::ignore = json.at(key);
  };
  return read_json(line, check).has_value();
}

}  // namespace

Result<std::string> SaveFile::content(std::size_t limit_mib) const {
  std::error_code ignored;
  if (std::filesystem::is_other(path_, ignored) && path_ != null_device)
    return Failure(in_file(path_, {.message = "games are saved only in a plain file"}));
  return std::filesystem::exists(path_, ignored) ? read_file(path_, limit_mib) : "";
}

Status SaveFile::open(std::size_t line_number) {
  const Result<std::string> earlier = content(line_number > 0 ? 2 * largest_mib : largest_mib);
  if (!earlier) return Failure(earlier.error());
  const auto refuse = [&](const std::string& cause) {
    return Failure(in_file(path_, {.message = cause + ", so it is left alone"}));
  };
  LineReader lines(memory_source(*earlier), [](const Diagnostic& /*in_comment*/) {});
  if (lines.peek() != nullptr && !is_stored_record(lines.peek()->text))
    return refuse("the file holds something other than saved games");
  if (earlier->find('\0') != std::string::npos) return refuse("the file is not in UTF-8");
  for (std::optional<Line> line; (line = lines.next()) && line->number <= line_number;) {
    saved_at_ = earlier->find(line->text, saved_at_ + saved_line_.size());
    saved_line_ = line->text;
  }
  return {};
}

Status SaveFile::save(std::string line) {
  line.pop_back();
  if (line == saved_line_) return {};
  const Descriptor folder = hold_folder_of(path_);
  Result<std::string> text = content(2 * largest_mib);
  if (!text) return Failure(text.error());
  if (!text->empty() && !text->ends_with('\n') && !text->ends_with('\r')) *text += '\n';
  // Another game's save may have moved the line, or someone may have taken it away.
  std::size_t at = std::string::npos;
  if (!saved_line_.empty())
    at = text->find(saved_line_, saved_at_) == saved_at_ ? saved_at_ : text->rfind(saved_line_);
  if (at == std::string::npos) {
    at = text->size();
    *text += line + '\n';
  } else {
    text->replace(at, saved_line_.size(), line);
  }
  return write_file(Destination::extended(path_), *text).map([&] {
    saved_line_ = std::move(line);
    saved_at_ = at;
  });
}

}  // namespace ludex::cli
