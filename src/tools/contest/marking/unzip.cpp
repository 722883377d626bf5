#include "tools/contest/marking/unzip.h"

#include <fmt/core.h>
#include <minizip/unzip.h>

#include <fstream>

#include "text/decoder.h"
#include "text/fields.h"
#include "text/phrases.h"
#include "text/unicode.h"
#include "tools/contest/work.h"

namespace ludex {
namespace {

namespace fs = std::filesystem;

struct ZipEntry {
  fs::path name;  ///< Empty if it is left out.
  bool is_folder = false;
  std::uint64_t size = 0;  ///< Of what is to be written.
};

Failure damaged_zip() { return fail("the zip is damaged, or is no zip"); }

Result<ZipEntry> current_entry(unzFile zip) {
  constexpr unsigned link_type = 0xA;
  std::array<char, 4096> buffer{};
  unz_file_info64 info{};
  if (unzGetCurrentFileInfo64(zip, &info, buffer.data(), buffer.size() - 1, nullptr, 0, nullptr,
                              0) != UNZ_OK)
    return damaged_zip();
  if ((info.flag & 1) != 0) return fail("the zip needs a password");
  std::string text = replace_all(buffer.data(), "\\", "/");
  if (valid_prefix(text) < text.size()) text = from_latin1(text);
  ZipEntry entry{.is_folder = text.ends_with('/')};
  for (const fs::path& part : fs::path(text).relative_path()) {
    if (part == "..")
      return fail(fmt::format("the zip has the path {}, which leads out of it", quote(text)));
    if (part.empty() || part == ".") continue;
    entry.name /= part;
    // That a folder is a repository helps to tell whose it is.
    if (is_hidden(part)) return ZipEntry{part.string().starts_with(".git") ? entry.name : "", true};
  }
  if (info.external_fa >> 28 == link_type) return ZipEntry();
  if (!entry.is_folder && !is_document(entry.name)) entry.size = info.uncompressed_size;
  return entry;
}

/// Google Drive's zips may have one name twice.
fs::path unused_name(const fs::path& wanted) {
  fs::path name = wanted;
  std::error_code ignored;
  for (int copy = 1; exists(name, ignored) && copy < 1000; ++copy)
    name.replace_filename(
        fmt::format("{}({}){}", wanted.stem().string(), copy, wanted.extension().string()));
  return name;
}

Status extract(unzFile zip, const ZipEntry& entry, const fs::path& folder) {
  const fs::path path = folder / entry.name;
  std::error_code error;
  create_directories(entry.is_folder ? path : path.parent_path(), error);
  if (entry.is_folder) return {};
  std::ofstream file(unused_name(path), std::ios::binary);
  if (entry.size > 0) {
    if (unzOpenCurrentFile(zip) != UNZ_OK)
      return fail("the zip is packed in a way that Ludex cannot read");
    std::array<char, 1 << 16> block;
    std::uint64_t written = 0;
    for (int size = 0;
         written < entry.size && (size = unzReadCurrentFile(zip, block.data(), block.size())) > 0;
         written += size)
      file.write(block.data(), size);
    if (unzCloseCurrentFile(zip) != UNZ_OK || written != entry.size) return damaged_zip();
  }
  return file.flush() ? Status() : system_failure("unpack " + quote(entry.name.string()));
}

Status for_each_entry(unzFile zip, const std::function<Status(const ZipEntry&)>& visit) {
  unz_global_info64 all{};
  if (unzGetGlobalInfo64(zip, &all) != UNZ_OK) return damaged_zip();
  for (std::uint64_t done = 0; done < all.number_entry; ++done) {
    if ((done == 0 ? unzGoToFirstFile(zip) : unzGoToNextFile(zip)) != UNZ_OK) return damaged_zip();
    Status visited = current_entry(zip).and_then(
        [&](const ZipEntry& entry) { return entry.name.empty() ? Status() : visit(entry); });
    if (!visited) return visited;
  }
  return {};
}

}  // namespace

Status unzip_into(const fs::path& zip, const fs::path& folder, ZipRoom& room) {
  const std::unique_ptr<void, decltype(&unzClose)> opened(unzOpen64(zip.c_str()), unzClose);
  if (!opened) return damaged_zip();
  ZipRoom left = room;
  const auto reserve = [&](const ZipEntry& entry) -> Status {
    const std::uint64_t files = entry.is_folder ? 0 : 1;
    if (entry.size > left.bytes || files > left.files)
      return fail(
          fmt::format("the zip holds more than {} MiB or {} files", room.bytes / mib, room.files));
    left = {left.bytes - entry.size, left.files - files};
    return {};
  };
  return for_each_entry(opened.get(), reserve).and_then([&] {
    room = left;
    std::error_code told_when_writing;
    create_directories(folder, told_when_writing);
    return for_each_entry(
        opened.get(), [&](const ZipEntry& entry) { return extract(opened.get(), entry, folder); });
  });
}

}  // namespace ludex
