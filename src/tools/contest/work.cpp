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

constexpr std::size_t most_compared = 50;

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
  std::uint64_t age;

  [[nodiscard]] bool has(const std::string& pattern) const {
    return std::regex_search(text, std::regex(pattern));
  }
  [[nodiscard]] bool reads_input() const {
    return has(R"(\b(cin|stdin|scanf|getchar|fileinput|System\.in)\b|\binput ?\(|\bopen\(0)");
  }
  [[nodiscard]] bool has_main() const {
    return language_of(name) == "Python" || has(R"(\bmain\s{0,9}\()");
  }
  [[nodiscard]] bool is_aside() const {
    static const std::regex aside(
        R"((^|/)(tests?|old|backup)/|(^|/)test_[^/]{0,99}$|_tests?\.\w{1,4}$|Test\.java$)");
    return std::regex_search(name.string(), aside);
  }
  [[nodiscard]] std::ptrdiff_t depth() const { return std::distance(name.begin(), name.end()); }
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

/// Leaves those that have most of it.
void prefer_most(SourceFiles& files, const auto& measure) {
  const auto most = measure(std::ranges::max(files, {}, measure));
  prefer(files, [&](const SourceFile* file) { return measure(file) == most; });
}

/// The topmost first, and without second copies.
std::vector<SourceFile> sources_in(const Work& work) {
  std::vector<SourceFile> all;
  for (const auto& [name, upload] : work) {
    if (!language_of(name).empty())
      all.push_back({name, read_file(upload.place, largest_work_mib).value_or(""), upload.age});
  }
  std::ranges::stable_sort(all, {}, &SourceFile::depth);
  std::set<std::pair<fs::path, std::string>> seen;
  std::erase_if(all, [&](const SourceFile& file) {
    return !seen.emplace(file.name.filename(), file.text).second;
  });
  return all;
}

/// Those that no other of them imports or includes.
SourceFiles outermost(const SourceFiles& files) {
  SourceFiles found = files;
  if (files.size() > most_compared) return found;
  prefer(found, [&](const SourceFile* file) {
    return std::ranges::none_of(files, [&](const SourceFile* other) { return other->uses(*file); });
  });
  return found;
}

/// The files that begin a program which reads the input, by itself or through a part.
SourceFiles entry_points(const SourceFiles& files) {
  SourceFiles readers;
  std::ranges::copy_if(files, std::back_inserter(readers), &SourceFile::reads_input);
  readers.resize(std::min(readers.size(), most_compared));
  SourceFiles entries = outermost(files);
  prefer(entries, std::mem_fn(&SourceFile::has_main));
  prefer(entries, [&](const SourceFile* entry) {
    return std::ranges::any_of(readers, [&](const SourceFile* part) {
      return part == entry || (language_of(part->name) == language_of(entry->name) &&
                               (!part->has_main() || entry->uses(*part)));
    });
  });
  return entries;
}

/// Of several that were handed in together. Within a zip, a second main.py may well be the mended
/// one.
void prefer_main_py(SourceFiles& entries) {
  const auto is_main = [](const SourceFile* file) { return file->name.filename() == "main.py"; };
  const auto zip_of = [](const SourceFile* file) {
    return file->name.string().substr(0, file->name.string().rfind(".zip/") + 1);
  };
  const auto is_comparable = [&](const SourceFile* file) {
    return language_of(file->name) == "Python" && zip_of(file) == zip_of(entries.front());
  };
  if (!std::ranges::all_of(entries, is_comparable) || std::ranges::none_of(entries, is_main))
    return;
  prefer(entries, is_main);
  prefer_most(entries, [](const SourceFile* file) { return -file->depth(); });
}

/// What is compiled with the entry. Of two files with one name, that is the one nearer to it.
Paths sources_with(const SourceFile& entry, SourceFiles files) {
  const std::string_view language = language_of(entry.name);
  if (language == "Python") return {entry.name};
  std::ranges::stable_sort(files, std::greater(), [&](const SourceFile* file) {
    return std::pair(
        std::distance(entry.name.begin(), std::ranges::mismatch(entry.name, file->name).in1),
        file->age);
  });
  std::set<fs::path> names;
  Paths sources;
  for (const SourceFile* file : outermost(files)) {
    const bool is_rival =
        file != &entry && file->has_main() && (language != "Java" || file->age < entry.age);
    if (language_of(file->name) == language && !is_rival &&
        names.insert(file->name.filename()).second)
      sources.push_back(file->name);
  }
  return sources;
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
  if (std::error_code ignored; !is_directory(path, ignored)) return {{path.filename(), {path}}};
  Work work;
  for (const fs::path& name : own_files_below(path)) work[name] = {path / name};
  return work;
}

std::string digest_of(const Work& work) {
  std::uint64_t digest = 0;
  // Only the order of uploads counts.
  std::set<std::uint64_t> ages;
  for (const auto& [name, upload] : work) ages.insert(upload.age);
  for (const auto& [name, upload] : work) {
    digest = one_way(
        digest, name.string() + '\0' + read_file(upload.place, largest_work_mib).value_or("unread"),
        std::distance(ages.begin(), ages.find(upload.age)));
  }
  return fmt::format("{:016x}", digest);
}

Result<Program> program_in(const Work& work) {
  const std::vector<SourceFile> all = sources_in(work);
  if (all.empty()) return fail("it has no C, C++, Java or Python file");
  SourceFiles files;
  for (const SourceFile& file : all) files.push_back(&file);
  prefer(files, [](const SourceFile* file) { return !file->is_aside(); });
  const SourceFiles possible = entry_points(files);
  SourceFiles entries = possible;
  prefer_most(entries, [](const SourceFile* file) { return file->age; });
  prefer_main_py(entries);
  const SourceFile& entry = *entries.front();
  Program program{language_of(entry.name), sources_with(entry, files)};
  for (const SourceFile* part : files) {
    if (program.language == "C++" && language_of(part->name) == "C" && !part->has_main() &&
        !entry.uses(*part))
      return fail(fmt::format("it has both C and C++, in {} and {}", quote(part->name.string()),
                              quote(entry.name.string())));
  }
  for (const SourceFile* other : possible) {
    // Among Java's classes, the choice is made once they are compiled.
    if (std::ranges::count(program.sources, other->name) > 0) continue;
    if (std::ranges::count(entries, other) > 0) {
      return fail(fmt::format("it has both {} and {}, and either may be the program",
                              quote(entry.name.string()), quote(other->name.string())));
    }
    program.rivals.push_back(other->name);
  }
  return program;
}

}  // namespace ludex
