#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/registry.h"

namespace ludex {

struct RefereeOptions {
  std::string game;    ///< Empty for any.
  std::string format;  ///< Empty for any.
  GameOptions game_options;
  GameTypes games = game_types();
};

/// Finds the game and format of any input and judges it.
class Referee {
 public:
  /// Remarks on the options that are no errors go to `notes`.
  static Result<Referee> make(const RefereeOptions& options, std::vector<Diagnostic>& notes);

  void judge(Source input, ReadMode mode, Listener& listener,
             const Neighbours& neighbours = nullptr) const;

  /// The game that the options named.
  [[nodiscard]] const Game& game() const { return *games_.begin()->second; }
  /// The game that a ruling of this referee is on.
  [[nodiscard]] const SharedGame& game_of(const Ruling& ruling) const {
    return games_.find(ruling.game())->second;
  }

 private:
  Referee() = default;

  void judge_text(Source input, ReadMode mode, Listener& listener) const;

  std::map<std::string_view, SharedGame> games_;
  std::vector<Format> formats_;
  std::vector<BinaryFormat> binary_formats_;
};

/// Every format that records can be written in.
std::vector<Export> exports(const GameTypes& games = game_types());

/// The path is empty for standard output.
Result<std::unique_ptr<RecordWriter>> make_writer(const std::string& format,
                                                  const std::string& path,
                                                  const std::vector<Export>& choices = exports());

/// The files in the same folder as this one.
Neighbours neighbours_of(const std::string& path);

}  // namespace ludex
