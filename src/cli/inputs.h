#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "arena/stored_runs.h"
#include "cli/console.h"
#include "referee/referee.h"

namespace ludex::cli {

/// What was typed for each game option, by the option's name.
using OptionValues = std::multimap<std::string, std::string>;

/// Reports the failure, if there is one.
std::optional<GameOptions> read_game_options(const OptionValues& values, Console& console);

/// The same for a command that plays one game, which refuses the options of the others.
std::optional<GameOptions> read_options_of(const std::string& game, const OptionValues& values,
                                           Console& console);

/// Reports the failure, if there is one, and returns null.
std::unique_ptr<Game> make_game(const std::string& game, const GameOptions& options,
                                Console& console);

/// What every command that reads records is told.
struct InputOptions {
  std::vector<std::string> files;
  std::string game;
  std::string format;
  OptionValues option_values;
};

/// Reports the failure, if there is one.
std::optional<Referee> make_referee(const InputOptions& options, Console& console);
std::optional<Referee> make_referee(const RefereeOptions& options, Console& console);

/// Feeds a command's files to the referee and reports the diagnostics.
class InputListener : public Listener {
 public:
  explicit InputListener(Console& console) : console_(console) {}

  /// False if the options were unusable, and so nothing was read.
  bool read(const InputOptions& options, ReadMode mode);

  [[nodiscard]] const arena::StoredRuns& stored_runs() const { return stored_runs_; }

  void on_verdict(const Origin& origin, const Ruling& ruling) final;
  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) final;
  [[nodiscard]] bool wants_more() const override { return console_.can_write(); }

 protected:
  virtual void on_ruling(const Origin& origin, const Ruling& ruling) = 0;
  /// Called for each error that stands in the place of a verdict, after it has been reported.
  virtual void on_error(const Diagnostic& /*error*/) {}

  virtual void on_end_of_file() {}

  Console& console() { return console_; }
  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] bool has_several_files() const { return has_several_files_; }

 private:
  void read_file(const Referee& referee, const std::string& path, ReadMode mode);

  Console& console_;
  arena::StoredRuns stored_runs_;
  std::string file_;
  bool has_several_files_ = false;
};

/// How each game's record is typed, a line each.
std::string record_help(std::string_view only_game = "");

}  // namespace ludex::cli
