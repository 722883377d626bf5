#pragma once

#include <cstdio>

#include "files/new_file.h"
#include "game/export.h"
#include "referee/referee.h"
#include "store/examples.h"

namespace ludex::training {

/// Gathers examples for a NumPy archive. That holds one whole array after another, so until the end
/// each waits in a temporary file.
class NpzWriter {
 public:
  /// The first examples, which may have no rows, settle the game and the shapes.
  Status add(const Examples& examples);
  /// Something must have been added.
  Status write_to(NewFile& output);

  [[nodiscard]] std::uint64_t rows() const { return rows_; }

 private:
  using Spool = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  Status open_spools(const Examples& first);

  std::optional<Examples> layout_;
  std::vector<Spool> spools_;
  std::uint64_t rows_ = 0;
};

inline constexpr std::string_view npz_name = "npz";

/// The referee, which must outlive it, is the one that reads the records.
Export npz_export(const Referee& referee);

}  // namespace ludex::training
