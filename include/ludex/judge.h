#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

// Later releases may add members to the end of these structs, and change nothing else.
namespace ludex {

enum class Severity { note, warning, error };

/// A remark about the input.
struct Diagnostic {
  Severity severity = Severity::error;
  std::string message;
  std::string file;
  std::size_t line = 0;    ///< From 1; 0 when no line applies.
  std::size_t column = 0;  ///< In characters, from 1; 0 when no column applies.
  std::size_t number = 0;  ///< Of the game in its input, from 1; 0 when no game applies.
  std::string excerpt;     ///< The line with a caret under it, or empty.
};

/// The diagnostic as a compiler would print it, safe to show on a terminal.
std::string to_string(const Diagnostic& diagnostic);

struct Verdict {
  std::size_t number = 0;  ///< Of the game in its input, from 1.
  std::size_t line = 0;    ///< On which its record starts; 0 in a binary format.
  std::string game;        ///< "roshambo", "othello" or "velmar".
  std::array<std::string, 2> players;
  std::array<std::int64_t, 2> score{};  ///< Rounds, discs or locations won.
  bool finished = false;                ///< The moves reach the end of the game.
  std::string ending;                   ///< As in `json`.
  std::optional<int> winner;            ///< 1 or 2; none for a tie or an open game.
  std::string text;                     ///< What `ludex judge` prints.
  std::string json;                     ///< What `--json` prints, with the game's own detail.
  std::string explanation;              ///< What `--explain` prints, if Options::explain is set.
};

struct Options {
  std::string file = "<input>";  ///< The input's name in diagnostics. It is never opened.
  std::string game;              ///< Empty to tell the game from the content.
  std::string format;            ///< Empty to tell the format from the content.
  /// The contents of the files that flags would name, by flag: "cards", "languages".
  std::map<std::string, std::string> game_options;
  bool explain = false;
};

/// Each game yields a verdict or an error, or both if its recorded result disagrees with its moves.
/// Warnings, notes and errors about the file come between them.
using Finding = std::variant<Verdict, Diagnostic>;

/// Judges a stream of any length, passing on each finding as it is made.
/// Bad input never throws, and calls on different threads share nothing.
void judge(std::istream& input, const Options& options,
           const std::function<void(const Finding&)>& on_finding);

/// Judges the bytes of a whole file.
std::vector<Finding> judge(std::string_view bytes, const Options& options = {});

}  // namespace ludex
