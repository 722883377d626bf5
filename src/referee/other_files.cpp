#include "referee/detection.h"

#include <array>

namespace ludex {
namespace {

struct Signature {
  std::string_view bytes;
  std::string_view what;
};

constexpr std::string_view picture = "a picture";
constexpr std::string_view packed = "compressed, so unzip it first";

constexpr auto signatures = std::to_array<Signature>(
    {{"\x89PNG", picture},
     {"\xff\xd8\xff", picture},
     {"GIF87a", picture},
     {"GIF89a", picture},
     {"%PDF-", "a PDF"},
     {"PK\x03\x04", "a zip, so unzip it first; a spreadsheet must be saved as CSV"},
     {"\xd0\xcf\x11\xe0", "an Office file; save it as CSV or as text"},
     {"{\\rtf", "rich text; save it as plain text"},
     {"<!DOCTYPE", "a web page"},
     {"<!doctype", "a web page"},
     {"<html", "a web page"},
     {"\x1f\x8b", packed},
     {"BZh", packed},
     {"\xfd\x37zXZ", packed},
     {"\x28\xb5\x2f\xfd", packed},
     {"7z\xbc\xaf", packed},
     {"Rar!\x1a", packed}});

}  // namespace

Status refuse_other_files(const Source& input, std::string& head) {
  for (const auto& [bytes, what] : signatures) {
    while (head.size() < bytes.size() && bytes.starts_with(head)) {
      const Result<std::string> byte = read_up_to(input, 1);
      if (!byte) return Failure(byte.error());
      if (byte->empty()) return {};
      head += *byte;
    }
    if (head.starts_with(bytes)) return fail("this is no game record: it is " + std::string(what));
  }
  return {};
}

}  // namespace ludex
