#pragma once

#include "platform/files.h"

namespace ludex {

/// What may yet be unpacked.
struct ZipRoom {
  std::uint64_t bytes;
  std::uint64_t files;
};

/// Makes the folder, and only plain files and folders below it. Links and what is hidden are left
/// out, and documents come out empty. It writes nothing if the zip would outgrow the room, or has a
/// path that leads elsewhere.
Status unzip_into(const std::filesystem::path& zip, const std::filesystem::path& folder,
                  ZipRoom& room);

}  // namespace ludex
