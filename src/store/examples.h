#pragma once

#include "game/bot.h"
#include "game/encoder.h"

namespace ludex {

/// One of the arrays of training data, as NumPy would have it.
struct Column {
  std::string_view name;
  std::string_view type;
  std::vector<std::size_t> shape;  ///< Of one row.
  std::string bytes;
};

/// What a search found before each move of a game, where one was made.
using Appraisals = std::vector<std::optional<Appraisal>>;

/// Training data, with a row for each move. docs/training.md describes the arrays.
class Examples {
 public:
  Examples(std::string_view game, const Encoding& encoding);

  /// The moves that led to `end`, which need not be where the game ended. `number` marks its rows.
  static Result<Examples> of_game(std::string_view game, const State& end, const Outcome& outcome,
                                  std::uint64_t number, Appraisals appraisals = {});

  /// Fails unless the other's rows mean the same as these.
  [[nodiscard]] Status check_like(const Examples& other) const;

  [[nodiscard]] std::string_view game() const { return game_; }
  [[nodiscard]] const Encoding& encoding() const { return encoding_; }
  [[nodiscard]] std::size_t rows() const { return rows_; }
  /// The same for two games with the same course.
  [[nodiscard]] std::size_t fingerprint() const {
    return std::hash<std::string>()(columns_.front().bytes);
  }
  [[nodiscard]] std::span<const Column> columns() const { return columns_; }

 private:
  std::string game_;
  Encoding encoding_;
  std::array<Column, 8> columns_;
  std::size_t rows_ = 0;
};

/// The game's encoder, or why it has none.
Result<const Encoder*> encoder_of(std::string_view name, const Game& game);

}  // namespace ludex
