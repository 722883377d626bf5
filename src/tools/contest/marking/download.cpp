#include "tools/contest/marking/download.h"

#include <fmt/core.h>

#include <set>

#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/contest/marking/owners.h"
#include "tools/contest/marking/unzip.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

constexpr ZipRoom room_of_download{2048 * mib, 200'000};
constexpr ZipRoom room_of_student{64 * mib, 10'000};
constexpr int deepest_wrapper = 8;
constexpr int deepest_zip = 3;

fs::file_type type_of(const fs::path& path) {
  std::error_code ignored;
  return symlink_status(path, ignored).type();
}

bool is_zip(const fs::path& path) {
  return fold(path.extension().string()) == ".zip" && type_of(path) != fs::file_type::directory;
}

bool is_other_archive(const fs::path& path) {
  constexpr std::array extensions{".rar", ".7z", ".tar", ".gz", ".tgz"};
  return std::ranges::count(extensions, fold(path.extension().string())) > 0;
}

bool may_hold_program(const fs::path& path) {
  return type_of(path) != fs::file_type::regular || !language_of(path).empty() || is_zip(path) ||
         is_other_archive(path);
}

Paths entries_of(const fs::path& folder) {
  Paths entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    if (!is_hidden(entry->path())) entries.push_back(entry->path());
  }
  std::ranges::sort(entries, is_numbered_before,
                    [](const fs::path& path) { return path.string(); });
  return entries;
}

Paths holders_of_programs(const fs::path& folder) {
  Paths entries = entries_of(folder);
  std::erase_if(entries, [](const fs::path& entry) { return !may_hold_program(entry); });
  return entries;
}

/// A file or a folder of the download. Its path in messages leads through any zips.
struct Piece {
  fs::path place;
  fs::path shown;
  Label label;
};

class Sorter {
 public:
  explicit Sorter(Download& download) : download_(download) {}

  /// The folder itself, or where the zip has been unpacked.
  Result<fs::path> opened(const fs::path& path, ZipRoom& own_room) {
    if (!is_zip(path)) return path;
    if (const auto known = unzipped_.find(path); known != unzipped_.end()) return known->second;
    const fs::path folder = download_.unpacked.path() / std::to_string(++zips_);
    const ZipRoom before{std::min(own_room.bytes, room_.bytes),
                         std::min(own_room.files, room_.files)};
    ZipRoom left = before;
    const Status done = unzip_into(path, folder, left);
    room_ = {room_.bytes - (before.bytes - left.bytes), room_.files - (before.files - left.files)};
    own_room = left;
    return done.map([&] { return unzipped_[path] = folder; });
  }

  void sort_folder(const fs::path& folder, const fs::path& shown, bool is_unzipped, int depth) {
    const bool has_one = holders_of_programs(folder).size() == 1;
    Paths own;
    for (const fs::path& entry : entries_of(folder)) {
      const fs::path its_shown = shown / entry.filename();
      if (type_of(entry) == fs::file_type::symlink) {
        refuse(its_shown,
               "it is a link, which could lead to anyone's files; put a copy in its place");
      } else if (const auto inner = as_class(entry, has_one, is_unzipped, depth)) {
        sort_folder(*inner, its_shown, is_unzipped || is_zip(entry), depth + 1);
      } else if (may_hold_program(entry) || system_label(entry.filename())) {
        own.push_back(entry);
      } else {
        remark(its_shown, Severity::note, "left out, as it is no program");
      }
    }
    const std::vector<Label> labels =
        labels_of(own, (is_zip(shown) ? shown.stem() : shown.filename()).string());
    for (std::size_t at = 0; at < own.size(); ++at)
      add({own[at], shown / own[at].filename(), labels[at]});
  }

  void finish() {
    for (auto& [key, pieces] : owned_) {
      Student student{pieces.front().label.name, pieces.front().label.id,
                      pieces.front().label.system, pieces.front().shown};
      ZipRoom room = room_of_student;
      Status gathered;
      for (const Piece& piece : latest_of(pieces)) {
        gathered = gather({piece.place, piece.label.age}, piece.label.file, room, 0, student.work);
        if (gathered) continue;
        student.origin = piece.shown;
        break;
      }
      if (gathered) gathered = check_unpacked(student.work);
      if (!gathered) {
        refuse(student.origin, gathered.error().message);
        continue;
      }
      const Program program = program_in(student.work).value_or(Program());
      for (const fs::path& rival : program.rivals) {
        remark(student.origin, Severity::note,
               fmt::format("{} is taken as the program, and not {}",
                           quote(program.sources.front().string()), quote(rival.string())));
      }
      download_.students.push_back(std::move(student));
    }
    std::ranges::stable_sort(download_.students, is_numbered_before,
                             [](const Student& one) { return fold(one.name) + ' ' + one.id; });
  }

 private:
  void remark(const fs::path& shown, Severity severity, std::string message) {
    download_.remarks.push_back(in_file(shown.string(), {severity, std::move(message)}));
  }
  void refuse(const fs::path& shown, const std::string& cause) {
    remark(shown, Severity::error, "not marked: " + cause);
  }

  /// The folder to look into, if the entry holds students rather than one student's work.
  std::optional<fs::path> as_class(const fs::path& entry, bool is_alone, bool is_unzipped,
                                   int depth) {
    const std::string name = entry.filename();
    if (depth == deepest_wrapper || system_label(name) ||
        (type_of(entry) != fs::file_type::directory && !is_zip(entry)))
      return std::nullopt;
    ZipRoom room = is_alone || names_a_download(name) ? room_of_download : room_of_student;
    const Result<fs::path> folder = opened(entry, room);
    if (!folder) return std::nullopt;
    std::set<std::string> ids;
    for (const fs::path& inner : entries_of(*folder)) {
      if (inner.filename().string().find("_assignsubmission_") != std::string::npos) return *folder;
      if (const std::optional label = system_label(inner.filename()))
        ids.insert(label->name + label->id);
    }
    if (ids.size() > 1 || names_a_download(name)) return *folder;
    if (names_a_class(name) && holders_of_programs(*folder).size() > 1) return *folder;
    if (!is_alone) return std::nullopt;
    is_unzipped |= is_zip(entry);
    const Paths inside = holders_of_programs(*folder);
    if (inside.size() == 1)
      return as_class(inside.front(), true, is_unzipped, depth + 1) ? std::optional(*folder)
                                                                    : std::nullopt;
    const bool has_source =
        std::ranges::any_of(inside, [](const fs::path& one) { return !language_of(one).empty(); });
    return inside.size() > 1 && (is_unzipped || !has_source) ? std::optional(*folder)
                                                             : std::nullopt;
  }

  void add(const Piece& piece) {
    if (piece.label.name.empty())
      return refuse(piece.shown,
                    "it is unclear whose it is; put it in the student's own folder, or name it as "
                    "the others are");
    owned_[{name_key(piece.label.name), piece.label.id}].push_back(piece);
  }

  /// The student's files and folders, and of each name only the last upload.
  std::vector<Piece> latest_of(const std::vector<Piece>& pieces) {
    std::vector<Piece> parts;
    for (const Piece& piece : pieces) {
      if (type_of(piece.place) != fs::file_type::directory) {
        parts.push_back(piece);
        continue;
      }
      for (const auto& [name, upload] : work_at(piece.place)) {
        Piece& part = parts.emplace_back(Piece{upload.place, piece.shown / name, {.file = name}});
        part.label.age = piece.label.age + take_copy_number(part.label.file);
      }
    }
    std::ranges::stable_sort(parts, {}, [](const Piece& part) { return part.label.age; });
    std::map<std::string, Piece> latest;
    for (const Piece& part : parts) {
      const auto [entry, is_new] = latest.emplace(part.label.file, part);
      if (is_new) continue;
      if (may_hold_program(part.place))
        remark(
            entry->second.shown, Severity::note,
            "left out for " + quote(part.shown.filename().string()) + ", which seems to be later");
      entry->second = part;
    }
    parts.clear();
    for (const auto& [name, part] : latest) parts.push_back(part);
    return parts;
  }

  Status gather(const Upload& upload, const fs::path& name, ZipRoom& room, int depth, Work& work) {
    const fs::path& place = upload.place;
    // What follows a student's name may be ".." or nothing.
    if (!name.has_filename() || is_hidden(name)) return {};
    if (!is_zip(place)) {
      if (!is_document(place)) work[name] = upload;
      return {};
    }
    if (depth == deepest_zip)
      return fail(fmt::format("it has zips more than {} deep", deepest_zip));
    return opened(place, room).and_then([&](const fs::path& folder) {
      for (const auto& [inner, within_zip] : work_at(folder)) {
        std::string filename = inner.filename();
        const Upload own{within_zip.place, upload.age + take_copy_number(filename)};
        const fs::path within = name / inner;
        if (Status gathered = gather(own, within, room, depth + 1, work); !gathered)
          return gathered;
      }
      return Status();
    });
  }

  static Status check_unpacked(const Work& work) {
    if (std::ranges::any_of(work,
                            [](const auto& file) { return !language_of(file.first).empty(); }))
      return {};
    for (const auto& [name, upload] : work) {
      if (is_other_archive(name))
        return fail("Ludex unpacks only zips; unpack " + quote(name.string()) + " first");
    }
    return {};
  }

  Download& download_;
  ZipRoom room_{2 * room_of_download.bytes, 2 * room_of_download.files};
  int zips_ = 0;
  std::map<fs::path, fs::path> unzipped_;
  std::map<std::pair<std::string, std::string>, std::vector<Piece>> owned_;  // by name and id
};

}  // namespace

bool is_download(const fs::path& path) {
  std::error_code ignored;
  return is_directory(path, ignored) || is_zip(path);
}

Result<Download> open_download(const std::string& path) {
  const auto refuse = [&](std::string message) {
    return Failure(in_file(path, {.message = std::move(message)}));
  };
  if (!may_read(path)) return refuse(system_failure("read it").value().message);
  if (!is_download(path)) return refuse("expected a folder or a zip");
  Result<ScratchFolder> scratch = ScratchFolder::make();
  if (!scratch) return Failure(scratch.error());
  Download download{std::move(*scratch)};
  Sorter sorter(download);
  ZipRoom room = room_of_download;
  const Result<fs::path> folder = sorter.opened(path, room);
  if (!folder) return refuse(folder.error().message);
  if (entries_of(*folder).empty())
    return refuse(is_zip(path) ? "the zip is empty" : "the folder is empty");
  sorter.sort_folder(*folder, (fs::path(path) / "").parent_path(), is_zip(path), 0);
  sorter.finish();
  if (download.students.empty())
    download.remarks.push_back(refuse("it has nobody's work to run").value());
  return download;
}

}  // namespace ludex
