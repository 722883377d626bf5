#pragma once

#include "cli/flags.h"
#include "tools/championship/transcripts.h"

namespace ludex::cli {

struct SheetOptions {
  std::string players;
  std::string federation;
  std::string trust;  ///< Empty until the director chooses.
  std::map<std::string, std::string> settings;

  /// The sheet's, with the flags' in their place.
  [[nodiscard]] championship::Settings over(championship::Settings own) const;
};
void add_sheet_options(Flags& command, SheetOptions& sheet);
/// The flag of a setting that a sheet may have too.
Flag add_setting(Flags& command, SheetOptions& sheet, const std::string& name,
                 const std::string& value_name, const std::string& help);

/// Joins a results sheet with the files and flags that go with it, and reports its faults.
class Director {
 public:
  /// The arguments must outlive it.
  Director(const SheetOptions& options, const GameChoice& game, Console& console)
      : options_(options), game_(game), console_(console) {}

  /// Reports the failure, if there is one. Without a list, that is none.
  bool read_entrants();
  void read_sheet(LineReader& lines, const std::string& file);
  /// Holds the players' row against a record of their game. False if they have no such row.
  bool check_against(const Ruling& ruling);

  [[nodiscard]] const championship::Sheet& sheet() const { return sheet_; }
  [[nodiscard]] const std::string& file() const { return file_; }

 private:
  void look_up_entrants();
  void report_new_remarks();

  const SheetOptions& options_;
  const GameChoice& game_;
  Console& console_;
  std::string file_;
  championship::Sheet sheet_;
  std::size_t reported_ = 0;
  std::optional<championship::RecordMatcher> matcher_;
};

}  // namespace ludex::cli
