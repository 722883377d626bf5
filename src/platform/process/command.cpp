#include "platform/process/command.h"

#include <unistd.h>

#include <algorithm>
#include <sstream>

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex {

Result<Command> split_command(std::string_view text) {
  Command words;
  bool in_word = false;
  char open_quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (open_quote == 0 && (letter == ' ' || letter == '\t')) {
      in_word = false;
      continue;
    }
    if (!std::exchange(in_word, true)) words.emplace_back();
    const char next = at + 1 < text.size() ? text[at + 1] : '\0';
    const bool is_escapable =
        open_quote == 0 || (open_quote == '"' && (next == '"' || next == '\\'));
    if (letter == '\\' && next != 0 && is_escapable) {
      words.back() += text[++at];
    } else if (open_quote == 0 ? letter == '\'' || letter == '"' : letter == open_quote) {
      open_quote = open_quote == 0 ? letter : '\0';
    } else {
      words.back() += letter;
    }
  }
  if (open_quote != 0) return fail("a quote is left open in " + quote(text));
  return words;
}

std::string find_program(const std::string& name, const char* path) {
  std::istringstream folders(path != nullptr && name.find('/') == std::string::npos ? path : "");
  for (std::string folder; std::getline(folders, folder, ':');) {
    const std::filesystem::path file = std::filesystem::path(folder) / name;
    std::error_code ignored;
    if (is_regular_file(file, ignored) && may_run(file)) return file;
  }
  return name;
}

Paths paths_in(const Command& command, const std::filesystem::path& folder) {
  // A word may hold a path after a '=', or a whole command, as after `sh -c`.
  Command words = command;
  for (const std::string& word : command) {
    const Command parts = split_command(replace_all(word, "=", " ")).value_or(Command());
    if (parts.size() > 1) words.insert(words.end(), parts.begin(), parts.end());
  }
  std::erase(words, "");
  // A path may be meant from a folder that another word names, as after `env -C`.
  std::error_code ignored;
  Paths folders{folder};
  for (const std::string& word : words) {
    if (is_directory(folder / word, ignored)) folders.push_back(folder / word);
  }
  Paths paths(folders.begin() + 1, folders.end());
  for (const std::filesystem::path& from : folders) {
    for (const std::string& word : words) {
      if (is_regular_file(from / word, ignored) && std::ranges::count(paths, from / word) == 0)
        paths.push_back(from / word);
    }
  }
  return paths;
}

std::vector<char*> null_ended(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

void replace_process(Command command) {
  execv(command.front().c_str(), null_ended(command).data());
}

}  // namespace ludex
