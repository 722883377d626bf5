#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.h"
#include "database/stored_runs.h"
#include "platform/scratch_folder.h"
#include "referee/referee.h"
#include "referee/selection.h"

namespace ludex::cli {

/// What was typed for each game option, by the option's name. No file has been read yet.
using OptionValues = GameOptions;

/// Reports the failure, if there is one.
std::optional<GameOptions> read_game_options(const OptionValues& values, Console& console);

/// The program's games, and what the flags say of them.
struct GameChoice {
  GameTypes games;
  std::string name;  ///< Empty for any.
  OptionValues values;

  [[nodiscard]] GameType type() const { return game_type(name, games); }
};

struct ChosenGame {
  GameOptions options;
  SharedGame game;
};

/// For a command that plays one game, which refuses the options of the others. Reports the failure,
/// if there is one.
std::optional<ChosenGame> make_game(const GameChoice& choice, Console& console);

/// One that reads the records of that game alone.
Referee referee_for(const GameChoice& choice, const ChosenGame& chosen);

/// What every command that reads records is told.
struct InputOptions {
  GameChoice game;
  std::vector<std::string> files;
  std::string format;
  SelectionWishes selection;
};

/// Reports the failure, if there is one.
std::optional<Referee> make_referee(const InputOptions& options, Console& console);
std::optional<Referee> make_referee(const RefereeOptions& options, Console& console);

/// The files to read: those that are named, with a folder's files of games in its place. "-" is
/// standard input.
std::vector<std::string> input_files(const std::vector<std::string>& named);

/// Feeds a command's files to the referee and reports the diagnostics.
class InputListener : public Listener {
 public:
  explicit InputListener(Console& console) : console_(console) {}

  /// False if the options were unusable, and so nothing was read.
  bool read(const InputOptions& options, ReadMode mode);
  bool read(const Referee& referee, const InputOptions& options, ReadMode mode);

  [[nodiscard]] const arena::StoredRuns& stored_runs() const { return stored_runs_; }
  [[nodiscard]] bool has_left_out_games() const { return left_out_ > 0; }
  /// Those that the selection names, by their whole names.
  [[nodiscard]] const std::vector<std::string>& selected_players() const { return players_; }

  void on_verdict(const Origin& origin, const Ruling& ruling) final;
  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) final;
  [[nodiscard]] bool wants_more() const override { return console_.can_write(); }

 protected:
  virtual void on_ruling(const Origin& origin, const Ruling& ruling) = 0;
  /// Called for each error that stands in the place of a verdict, after it has been reported.
  virtual void on_error(const Diagnostic& /*error*/) {}

  virtual void on_end_of_file() {}
  /// May read an input itself, and then gives null. Anything else goes to the referee.
  virtual Source divert(Source input) { return input; }

  Console& console() { return console_; }
  [[nodiscard]] const std::string& file() const { return file_; }
  [[nodiscard]] bool has_several_files() const { return has_several_files_; }

 private:
  /// What can be read only once is copied, if it must be read twice.
  struct Input {
    std::string path;
    std::string copy;
  };

  Status copy_if_fleeting(Input& input);
  Status select(const Referee& referee, SelectionWishes wishes, std::vector<Input>& inputs);
  void read_file(const Referee& referee, const Input& input, ReadMode mode);

  Console& console_;
  arena::StoredRuns stored_runs_;
  Selection selection_;
  std::vector<std::string> players_;
  std::vector<ScratchFolder> copies_;
  std::size_t taken_ = 0;
  std::size_t left_out_ = 0;
  std::string file_;
  bool has_several_files_ = false;
};

/// How each game's record is typed, a line each.
std::string record_help(const GameChoice& choice);

}  // namespace ludex::cli
