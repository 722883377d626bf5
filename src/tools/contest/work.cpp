#include "tools/contest/work.h"

#include <fmt/core.h>

#include <regex>
#include <set>

#include "base/seeds.h"
#include "text/phrases.h"
#include "text/unicode.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

/// CMake leaves sources of its own in a build folder.
bool is_left_by_cmake(const std::string& name) {
  return name.find("CMakeFiles/") != std::string::npos || name.starts_with("cmake-build-");
}

Paths own_files_below(const fs::path& folder) {
  Paths files = files_below(folder);
  Paths environments;
  for (const fs::path& file : files) {
    if (file.filename() == "pyvenv.cfg") environments.push_back(file.parent_path());
  }
  std::erase_if(files, [&](const fs::path& file) {
    return is_left_by_cmake(file) || is_document(file) ||
           std::ranges::any_of(environments,
                               [&](const fs::path& outer) { return holds(outer, file); });
  });
  return files;
}

struct SourceFile {
  fs::path name;
  std::string text;

  [[nodiscard]] bool has(const std::string& pattern) const {
    return std::regex_search(text, std::regex(pattern));
  }
  [[nodiscard]] bool reads_input() const {
    return has(R"(\b(cin|stdin|scanf|getchar|fileinput|System\.in)\b|\binput ?\(|\bopen\(0)");
  }
  [[nodiscard]] bool uses(const SourceFile& other) const {
    const bool is_python = language_of(name) == "Python";
    const std::string word = is_python ? other.name.stem() : other.name.filename();
    return &other != this &&
           has((is_python ? R"(\b(import|from) [\w., ]{0,80}\b)" : R"(#include ?"[\w./]{0,80}\b)") +
               std::regex_replace(word, std::regex(R"(\W)"), ".") + R"(\b)");
  }
};
using SourceFiles = std::vector<const SourceFile*>;

/// Leaves those that pass the test, unless none does.
void prefer(SourceFiles& files, const auto& test) {
  if (files.size() > 1 && std::ranges::any_of(files, test))
    std::erase_if(files, [&](const SourceFile* file) { return !test(file); });
}

bool reads_input(const SourceFile* file) { return file->reads_input(); }

Failure both(const SourceFile* one, const SourceFile* other) {
  return fail(fmt::format("it has both {} and {}, and either may be the program",
                          quote(one->name.string()), quote(other->name.string())));
}

/// The topmost first, and without second copies.
std::vector<SourceFile> sources_in(const Work& work) {
  std::vector<SourceFile> all;
  for (const auto& [name, place] : work) {
    if (!language_of(name).empty())
      all.push_back({name, read_file(place, largest_work_mib).value_or("")});
  }
  std::ranges::stable_sort(all, {}, [](const SourceFile& file) {
    return std::distance(file.name.begin(), file.name.end());
  });
  std::set<std::pair<fs::path, std::string>> seen;
  std::erase_if(all, [&](const SourceFile& file) {
    return !seen.emplace(file.name.filename(), file.text).second;
  });
  return all;
}

/// Those that no other of them imports or includes.
SourceFiles outermost(const SourceFiles& files) {
  constexpr std::size_t most_compared = 50;
  SourceFiles found = files;
  if (files.size() > most_compared) return found;
  prefer(found, [&](const SourceFile* file) {
    return std::ranges::none_of(files, [&](const SourceFile* other) { return other->uses(*file); });
  });
  return found;
}

Result<SourceFiles> python_program(SourceFiles files) {
  for (const SourceFile* file : files) {
    if (file->name.filename() == "main.py") return SourceFiles{file};
  }
  prefer(files, [](const SourceFile* file) {
    return !file->name.filename().string().starts_with("test");
  });
  files = outermost(files);
  prefer(files, reads_input);
  if (files.size() > 1) return both(files[0], files[1]);
  return files;
}

Result<SourceFiles> native_program(const SourceFiles& all) {
  SourceFiles files = outermost(all);
  const auto has_main = [](const SourceFile* file) { return file->has(R"(\bmain ?\()"); };
  SourceFiles mains;
  std::ranges::copy_if(files, std::back_inserter(mains), has_main);
  prefer(mains, reads_input);
  if (mains.size() > 1) return both(mains[0], mains[1]);
  std::erase_if(files,
                [&](const SourceFile* file) { return has_main(file) && file != mains.front(); });
  return files;
}

}  // namespace

std::string_view language_of(const fs::path& file) {
  static const std::map<std::string, std::string_view> by_extension{
      {".c", "C"},     {".cc", "C++"},    {".cpp", "C++"},  {".cxx", "C++"},
      {".c++", "C++"}, {".java", "Java"}, {".py", "Python"}};
  const auto found = by_extension.find(fold(file.extension().string()));
  return file.extension() == ".C" ? "C++" : found == by_extension.end() ? "" : found->second;
}

bool is_document(const fs::path& file) {
  constexpr std::array extensions{".pdf",  ".doc",  ".docx", ".odt",  ".rtf", ".pages",
                                  ".ppt",  ".pptx", ".xls",  ".xlsx", ".png", ".jpg",
                                  ".jpeg", ".gif",  ".heic", ".mov",  ".mp4", ".exe"};
  return std::ranges::count(extensions, fold(file.extension().string())) > 0;
}

Work work_at(const fs::path& path) {
  if (std::error_code ignored; !is_directory(path, ignored)) return {{path.filename(), path}};
  Work work;
  for (const fs::path& name : own_files_below(path)) work[name] = path / name;
  return work;
}

std::string digest_of(const Work& work) {
  std::uint64_t digest = 0;
  for (const auto& [name, place] : work)
    digest = one_way(digest,
                     name.string() + '\0' + read_file(place, largest_work_mib).value_or("unread"));
  return fmt::format("{:016x}", digest);
}

Result<Program> program_in(const Work& work) {
  const std::vector<SourceFile> all = sources_in(work);
  if (all.empty()) return fail("it has no C, C++, Java or Python file");
  SourceFiles files;
  for (const SourceFile& file : all) files.push_back(&file);
  SourceFiles readers = files;
  prefer(readers, reads_input);
  const std::string_view language = language_of(readers.front()->name);
  const auto is_foreign = [&](const SourceFile* file) {
    return language_of(file->name) != language;
  };
  if (const auto other = std::ranges::find_if(readers, is_foreign); other != readers.end())
    return both(readers.front(), *other);
  std::erase_if(files, is_foreign);
  Result<SourceFiles> chosen = files;
  if (language != "Java")
    chosen = language == "Python" ? python_program(files) : native_program(files);
  return chosen.map([&](const SourceFiles& sources) {
    Program program{language};
    for (const SourceFile* file : sources) program.sources.push_back(file->name);
    return program;
  });
}

}  // namespace ludex
