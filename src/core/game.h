#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/export.h"
#include "core/line_reader.h"
#include "core/match.h"

namespace ludex {

class Contest;

struct JsonValue;

struct ReadMode {
  /// A person is typing, so a record ends as soon as it is complete.
  bool keyboard = false;
  /// Without this, a reader may forget moves once they are scored, to stay in fixed memory.
  bool keep_moves = false;
  /// The input must keep to the letter of its contest. Any warning counts as an error.
  bool strict = false;
};

/// How close an opening that is not a format's own comes to it.
enum class Likeness {
  none,
  faint,  ///< Worth this format's error message, unless the first line turns out to be a title.
  near,   ///< A record with a slip, which must not be mistaken for a title.
};

/// One way to write records down. The first two functions look at the lines after `skipped`
/// others, of which there is at least one, and take none.
struct Format {
  std::string_view name;
  /// It looks no further than it must, since a person may be waiting for the verdict.
  std::function<bool(LineReader& lines, std::size_t skipped)> opens;
  std::function<Likeness(LineReader& lines, std::size_t skipped)> resembles;  ///< May be null.
  std::function<void(LineReader& lines, ReadMode mode, Listener& listener)> judge;
  /// Even in strict mode, any white space may part the fields.
  bool any_spacing = false;
};

/// The bytes of a file beside the input, by its name in any letter case; empty if there is none.
using Neighbours = std::function<Result<std::string>(const std::string& name)>;

struct BinaryFormat {
  std::string_view name;
  std::size_t head_size;
  /// Given the input's first bytes, fewer than `head_size` at first, whether it could be this
  /// format.
  bool (*may_open)(std::string_view head);
  /// `neighbours` is null if the input is not a file.
  void (*judge)(const Source& bytes, const Neighbours& neighbours, Listener& listener);
};

/// The part of a record in our own format that is the same for every game.
struct StoredRecord {
  Origin origin;
  PerSeat<std::string> players;
  Header header;
};

/// A game with its options settled.
class Game {
 public:
  virtual ~Game() = default;

  /// They refer to the game, which must outlive them.
  [[nodiscard]] virtual std::vector<Format> formats() const = 0;
  [[nodiscard]] virtual std::vector<BinaryFormat> binary_formats() const { return {}; }
  [[nodiscard]] virtual const Contest& contest() const = 0;

  /// The game must outlive the match.
  [[nodiscard]] virtual std::unique_ptr<Match> start_match(Rng deal) const = 0;
  /// What an outside bot must know, as values of the game's own options, each on one line.
  [[nodiscard]] virtual std::map<std::string, std::string> options_for_bots() const { return {}; }
  /// What a page offers before a game: its languages, starts or cards.
  virtual void write_choices(Json& choices) const = 0;
  [[nodiscard]] virtual PlayoutTotals play_randomly(const PlayoutJob& job) const = 0;

  /// Replays what Ruling::write_play() wrote and gives the verdict, or rejects the JSON.
  virtual void judge_stored(StoredRecord record, const JsonValue& play,
                            Listener& listener) const = 0;
};

/// An option's value, or the content of its file.
struct OptionValue {
  std::string origin;  ///< Its name in diagnostics.
  std::string bytes;
};
using GameOptions = std::multimap<std::string, OptionValue, std::less<>>;

struct OptionSpec {
  std::string_view name;
  std::string_view help;
  std::string_view value_name = "FILE";  ///< With any other, the value is taken as it is typed.
  bool for_play = false;                 ///< It has no bearing on reading a record.
  std::size_t most_uses = 1;
  std::string_view at_keyboard;  ///< Its default when a person plays, if that differs.
};

/// What is known of a game before its options are.
struct GameType {
  std::string_view name;
  std::string_view record_help;  ///< How a record is typed, in a line.
  std::vector<OptionSpec> options;
  /// Takes the options that it declared. Remarks on them that are no errors go to `notes`.
  Result<std::unique_ptr<Game>> (*make)(const GameOptions& options, std::vector<Diagnostic>& notes);
  std::vector<Export> exports;  ///< Beyond our own format.
};

}  // namespace ludex
