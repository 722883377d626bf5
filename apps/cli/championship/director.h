#pragma once

#include "cli/flags.h"
#include "tools/championship/checks.h"

namespace ludex::cli {

struct SheetOptions {
  std::string players;
  std::string tie_break = "score";
  std::string trust;  ///< Empty until the director chooses.
};
void add_sheet_options(Flags& command, SheetOptions& sheet);

/// A results sheet with its list of players and its transcripts, as `standings` and `pair` take it.
class Director {
 public:
  /// The arguments must outlive it.
  Director(const SheetOptions& options, const GameChoice& game, Console& console)
      : options_(options), game_(game), console_(console) {}

  /// Reports the failure, if there is one. Without a list, that is none.
  bool read_entrants();
  /// Reports each fault.
  void read_sheet(LineReader& lines, const std::string& file);
  /// Holds the players' row against a record of their game. False if they have no such row.
  bool check_against(const Ruling& ruling);

  /// The rows that do not count because of an error.
  [[nodiscard]] std::size_t refused_rows() const;
  /// Whether an error, such as a misspelt name, makes even the other rows doubtful.
  [[nodiscard]] bool is_unsound() const;
  [[nodiscard]] const std::vector<championship::Entrant>& entrants() const { return entrants_; }
  [[nodiscard]] const championship::Sheet& sheet() const { return sheet_; }

 private:
  Result<Record> replay(const championship::Row& row);
  /// Of the sheet's game, or 0 if that is unknown or has none.
  int total_score();
  void replay_transcripts();
  void check(championship::Row& row, const Ruling& ruling, bool is_swapped);

  const SheetOptions& options_;
  const GameChoice& game_;
  Console& console_;
  std::optional<Referee> referee_;
  std::string file_;
  std::vector<championship::Entrant> entrants_;
  championship::Sheet sheet_;
  /// The rows that no record has been held against, by their players' keys.
  std::multimap<PerSeat<std::string>, std::size_t> unchecked_;
};

}  // namespace ludex::cli
