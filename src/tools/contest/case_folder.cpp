#include "tools/contest/case_folder.h"

#include <fmt/core.h>

#include "base/seeds.h"
#include "platform/new_file.h"
#include "platform/system.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

constexpr std::array case_extensions{".in", ".ans", ".desc"};

/// The checksum tells a later run whether anyone has edited or renamed the case.
std::string sealed_description(const TestCase& test) {
  const std::string whole =
      test.name + '\0' + test.description + '\0' + test.input + '\0' + test.answer;
  return fmt::format("{} [ludex {:08x}]\n", test.description, one_way(0, whole) >> 32);
}

std::string content_of(const fs::path& file) {
  std::error_code ignored;
  return is_regular_file(symlink_status(file, ignored)) ? read_file(file, 16).value_or("") : "";
}

bool is_generated(const std::string& stem, const std::set<std::string>& descriptions) {
  const std::string name = fs::path(stem).filename();
  const std::string line = content_of(stem + ".desc");
  const std::size_t seal = line.rfind(" [ludex ");
  if (seal != std::string::npos) {
    return line == sealed_description({name, line.substr(0, seal), content_of(stem + ".in"),
                                       content_of(stem + ".ans")});
  }
  // Ludex 0.1 wrote no checksum.
  const std::size_t digits = name.find_first_not_of("0123456789");
  return digits >= 3 && digits < name.size() && name[digits] == '-' &&
         descriptions.contains(line.substr(0, line.size() - 1));
}

Failure in_the_way(const fs::path& file) {
  return Failure(
      in_file(file.string(), {.message = "the file exists, so nothing was written; --force "
                                         "replaces generated cases and keeps your edits"}));
}

/// Notes in `made` the folders that it makes, the outer first.
Status make_folder(const fs::path& folder, Paths& made) {
  std::error_code error;
  if (folder.empty() || is_directory(folder, error)) return {};
  if (Status outer = make_folder(folder.parent_path(), made); !outer) return outer;
  if (create_directory(folder, error)) made.push_back(folder);
  if (error)
    return Failure(
        in_file(folder.string(), {.message = "cannot make the folder: " + error.message()}));
  return {};
}

Status write_together(const Files& files, const fs::path& folder, bool force, Paths& made) {
  // Each file stays open until all are whole.
  constexpr std::size_t spare = 32;
  const std::size_t room = std::max(raise_open_file_limit(), spare + 1) - spare;
  std::vector<NewFile> batch;
  for (const auto& [name, bytes] : files) {
    if (Status ready = make_folder((folder / name).parent_path(), made); !ready) return ready;
    Result<NewFile> file = NewFile::create({.path = folder / name, .force = force});
    if (!file) return Failure(file.error());
    if (Status written = file->write(bytes); !written) return written;
    batch.push_back(std::move(*file));
    if (batch.size() < room) continue;
    if (Status committed = NewFile::commit_all(batch); !committed) return committed;
    batch.clear();
  }
  return NewFile::commit_all(batch);
}

}  // namespace

void add_files(const TestCase& test, const std::string& subfolder, Files& files) {
  files[subfolder + test.name + ".in"] = test.input;
  files[subfolder + test.name + ".ans"] = test.answer;
  if (!test.description.empty()) files[subfolder + test.name + ".desc"] = sealed_description(test);
}

Result<CaseFolder> CaseFolder::survey(fs::path folder, bool is_package, bool force,
                                      const Referee& referee) {
  CaseFolder found;
  const std::set<std::string> descriptions = descriptions_in(*referee.game().contest());
  // Any other subfolder is the coach's, even if Ludex filled it.
  for (fs::path input : paths_like(folder, is_package ? "data/secret/[0-9]*-*/*.in" : "*.in")) {
    const std::string stem = input.replace_extension();
    (is_generated(stem, descriptions) ? found.earlier_cases_ : found.coachs_cases_)
        .insert(input.lexically_relative(folder));
  }
  if (!force && !found.earlier_cases_.empty())
    return in_the_way(folder / (*found.earlier_cases_.begin() + ".in"));
  // Its statement and programs would stay, and not fit the new cases.
  const Paths secret = is_package ? paths_like(folder, "data/secret/[0-9]*-*/001-*.in") : Paths();
  if (force && !secret.empty() && !answer_to(referee, content_of(secret.front()))) {
    return Failure(in_file(secret.front().string(),
                           {.message = "this is no input of the game, so the folder "
                                       "seems to hold another problem; nothing was written"}));
  }
  found.folder_ = std::move(folder);
  found.is_package_ = is_package;
  found.force_ = force;
  return found;
}

std::vector<std::string> CaseFolder::yield_to_coach(Files& files) const {
  std::vector<std::string> kept;
  for (const std::string& stem : coachs_cases_) {
    for (const char* extension : case_extensions) files.erase(stem + extension);
    kept.push_back(folder_ / (stem + ".in"));
  }
  std::erase_if(files, [&](const auto& file) {
    const fs::path path = folder_ / file.first;
    std::error_code ignored;
    if (!is_package_ || file.first.starts_with("data/secret/") ||
        !exists(symlink_status(path, ignored)))
      return false;
    if (content_of(path) == file.second) return false;
    kept.push_back(path);
    return true;
  });
  return kept;
}

Status CaseFolder::remove_earlier_but(const Files& files) const {
  for (const std::string& stem : earlier_cases_) {
    if (files.contains(stem + ".in")) continue;
    for (const char* extension : case_extensions) {
      const std::string file = folder_ / (stem + extension);
      if (unlink(file.c_str()) != 0 && errno != ENOENT)
        return Failure(in_file(file, system_failure("remove this earlier case").value()));
    }
    if (is_package_) rmdir((folder_ / stem).parent_path().c_str());
  }
  return {};
}

Result<std::vector<std::string>> CaseFolder::fill(Files& files) const {
  std::error_code ignored;
  for (const auto& [name, bytes] : files) {
    if (!force_ && exists(symlink_status(folder_ / name, ignored)))
      return in_the_way(folder_ / name);
  }
  std::vector<std::string> kept = yield_to_coach(files);
  Paths made;
  if (const Status written = write_together(files, folder_, force_, made); !written) {
    for (; !made.empty(); made.pop_back()) rmdir(made.back().c_str());
    return Failure(written.error());
  }
  return remove_earlier_but(files).map([&] { return std::move(kept); });
}

}  // namespace ludex
