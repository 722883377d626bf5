#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <unordered_map>

#include "game/export.h"
#include "games/othello/formats/wthor/wthor_layout.h"

namespace ludex::othello::wthor {

/// A header dated today.
FileHeader new_header();

/// The table of names beside a game file that is being written. Every game file in a folder shares
/// it, so it only ever grows, and never into indices that another file already uses.
class NameTable {
 public:
  /// New names get indices from `first_free` on, or from the end of the table if that is later.
  static Result<NameTable> open(const std::filesystem::path& folder, TableKind kind,
                                std::size_t first_free);

  /// None when the table is full.
  std::optional<std::size_t> index_of(std::string_view name, Losses& losses);

  [[nodiscard]] Status save() const;

 private:
  NameTable() = default;
  [[nodiscard]] std::size_t size() const {
    return (bytes_.size() - sizeof(FileHeader)) / kind_.entry_size;
  }
  void append(std::string stored);

  std::string path_;
  TableKind kind_{};
  std::size_t first_free_ = 0;
  std::string bytes_;
  bool changed_ = false;
  std::unordered_map<std::string, std::size_t> indices_;  // by the name as stored
};

}  // namespace ludex::othello::wthor
