#pragma once

#include <cstdio>

#include "game/export.h"
#include "platform/new_file.h"
#include "referee/referee.h"
#include "store/examples.h"

namespace ludex::training {

/// Gathers examples for a NumPy archive. That holds one whole array after another, so until the end
/// each waits in a temporary file.
class NpzWriter {
 public:
  /// The first examples, which may have no rows, settle the game and the shapes.
  Status add(const Examples& examples);
  /// After the first examples: takes in the rows of an archive of the same shapes.
  Status add_archive(const std::string& path);
  /// Something must have been added. The archive's comment gains the members of `more`.
  Status write_to(NewFile& output, const Json& more);

  [[nodiscard]] std::uint64_t rows() const { return rows_; }

 private:
  using Spool = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  Status open_spools(const Examples& first);

  std::optional<Examples> layout_;
  std::vector<Spool> spools_;
  std::uint64_t rows_ = 0;
};

/// The JSON in the comment of an archive of ours, or else null.
Json npz_comment(const std::string& path);
FileKind npz_kind();

inline constexpr std::string_view npz_name = "npz";

/// The referee, which must outlive it, is the one that reads the records.
Export npz_export(const Referee& referee);

}  // namespace ludex::training
