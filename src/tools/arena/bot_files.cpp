#include "tools/arena/bot_files.h"

#include <set>

#include "players/player.h"
#include "text/fields.h"

namespace ludex::arena {
namespace {

namespace fs = std::filesystem;

constexpr std::array script_extensions{".py", ".js", ".mjs", ".cjs", ".ts", ".rb",
                                       ".pl", ".pm", ".lua", ".jl",  ".r",  ".sh"};
/// These name what they use anywhere, or not as text.
constexpr std::array other_extensions{".class", ".java", ".jar", ".so"};

bool is_among(const fs::path& file, const auto& extensions) {
  return std::ranges::count(extensions, file.extension()) > 0;
}

bool may_import(std::string_view line) {
  constexpr std::array calls{"require(", "import(", "import_module(", "from \"", "from '"};
  constexpr std::array verbs{"import", "from", "require", "require_relative", "use", "include",
                             "source", ".",    "exec"};
  const auto is_in_line = [&](const char* call) { return line.find(call) != std::string::npos; };
  return std::ranges::any_of(calls, is_in_line) || std::ranges::count(verbs, take_word(line)) > 0;
}

/// Follows names from file to file, with no grammar of any one language. It would rather find a
/// file too many than miss one.
class Imports {
 public:
  void add_folder(const fs::path& folder) {
    std::error_code ignored;
    if (!folders_.insert(fs::weakly_canonical(fs::absolute(folder / "."), ignored)).second) return;
    for (const auto& entry : fs::directory_iterator(folder / ".", ignored)) {
      const std::string name = entry.path().filename();
      if (!is_hidden(entry.path()) && !entry.is_symlink(ignored))
        unseen_.emplace(name.substr(0, name.find_first_of(".$")), entry.path().lexically_normal());
    }
  }

  void add_words(std::string_view text) {
    const auto is_in_name = [](unsigned char byte) {
      return std::isalnum(byte) != 0 || byte == '_' || byte == '-' || byte > 127;
    };
    for (auto start = text.begin();
         (start = std::find_if(start, text.end(), is_in_name)) != text.end();) {
      const auto end = std::find_if_not(start, text.end(), is_in_name);
      words_.emplace(std::exchange(start, end), end);
    }
  }

  void read(const fs::path& file) {
    const std::string text = read_file(file, 16).value_or("");
    if (file.extension() == ".class" || file.extension() == ".java") return add_words(text);
    for (std::string_view rest = text; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n'));
      if (may_import(line)) add_words(line);
      rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    }
  }

  std::set<fs::path> follow() {
    std::set<fs::path> found;
    const auto is_named = [&](const auto& entry) { return words_.contains(entry.first); };
    for (auto next = unseen_.begin();
         (next = std::ranges::find_if(unseen_, is_named)) != unseen_.end();) {
      const fs::path path = unseen_.extract(next).mapped();
      if (std::error_code ignored; fs::is_directory(path, ignored)) {
        add_folder(path);
      } else if (is_among(path, script_extensions) || is_among(path, other_extensions)) {
        found.insert(path);
        read(path);
      }
    }
    return found;
  }

 private:
  std::set<fs::path> folders_;
  std::multimap<std::string, fs::path> unseen_;  // by the name that would import each
  std::set<std::string> words_{"__init__", "__main__"};
};

}  // namespace

BotFiles files_of(const NamedBot& bot, const fs::path& folder) {
  if (bot.command.empty()) return {{running_program}};
  Command command = split_command(bot.command).value_or(Command{""});
  const Paths paths = paths_in(command, folder);
  take_protocol_options(command);
  BotFiles files{{folder / find_program(command.front())}};
  Imports imports;
  for (const fs::path& path : paths) {
    std::error_code ignored;
    if (is_directory(path, ignored)) {
      imports.add_folder(path);
      // NOLINTNEXTLINE(readability-suspicious-call-argument): the bot may work inside that path.
      if (!lies_in(folder, path)) files.folders.push_back(path);
      continue;
    }
    if (path.string() != files.named.front().string()) files.named.push_back(path);
    if (is_among(path, script_extensions) || path.extension() == ".java") {
      imports.add_folder(path.parent_path());
      imports.read(path);
    }
  }
  // As in `java Bot` or `python3 -m bot`.
  const auto is_bare = [](const std::string& word) { return word == "java" || word == "-m"; };
  if (std::ranges::any_of(command, is_bare)) {
    imports.add_folder(folder);
    for (const std::string& word : command) {
      if (word.find('/') == std::string::npos) imports.add_words(word);
    }
  }
  for (const fs::path& path : imports.follow()) {
    const auto is_same = [&](const fs::path& named) { return named.lexically_normal() == path; };
    if (std::ranges::none_of(files.named, is_same)) files.imported.push_back(path);
  }
  return files;
}

}  // namespace ludex::arena
