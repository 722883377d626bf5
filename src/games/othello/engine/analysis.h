#pragma once

#include "core/diagnostic.h"
#include "core/json_output.h"
#include "games/othello/engine/analysis_depth.h"
#include "games/othello/engine/engine.h"
#include "games/othello/record.h"

namespace ludex::othello {

/// Values are for the side that moved.
struct JudgedMove {
  Seat mover;
  Assessment played;
  Assessment best;  ///< The played move itself, unless another is better.

  [[nodiscard]] bool is_exact() const { return played.exact && best.exact; }
  /// In parts of a disc.
  [[nodiscard]] int loss() const { return best.value - played.value; }
};

struct Analysis {
  std::vector<JudgedMove> moves;  ///< Without passes.
  /// The last move that made its side's result worse: from a win to a draw or a loss, or from a
  /// draw to a loss. Failing that, the dearest move of the side that ends behind.
  std::optional<std::size_t> turning_point;
};

struct AnalysisJob {
  AnalysisDepth depth;
  std::optional<Limits::Clock::duration> time;  ///< For the whole game.
  std::function<void(std::size_t moves_done)> progress = [](std::size_t /*moves_done*/) {};
};

Result<Analysis> analyse(Engine& engine, const Record& record, const AnalysisJob& job);

std::string to_text(const Analysis& analysis);
/// Adds its members to the object.
void write_json(const Analysis& analysis, Json& json);

}  // namespace ludex::othello
