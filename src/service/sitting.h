#pragma once

#include "service/plan.h"
#include "table/table.h"

namespace ludex::service {

/// A stored game, set up again for one call. What it writes holds nothing that the viewer may not
/// see. No viewer is a spectator.
struct Sitting {
  /// They throw if the plan or the text cannot be played.
  Sitting(const SharedGame& game, Plan given);
  Sitting(const SharedGame& game, Plan given, const std::string& stored_progress);

  [[nodiscard]] std::string stored_progress() const;

  /// For a list of games.
  [[nodiscard]] Json summary(std::optional<Seat> viewer) const;
  /// With the scene and what may be done. The clocks' times are left out, as they change by
  /// themselves.
  [[nodiscard]] Json state(std::optional<Seat> viewer) const;
  [[nodiscard]] bool keeps_secrets() const;
  /// A line of our format. Even without the seed, hands and waiting plays, it lists any decks.
  [[nodiscard]] std::string record(bool with_secrets) const;

  Plan plan;
  Table table;
  PerSeat<std::string> rematch_visitors;  ///< Of each seat that has asked for one.
  PerSeat<std::string> rematch_ids;
};

}  // namespace ludex::service
