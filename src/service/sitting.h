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

  // For two people at one device. `lifted` is the last cover that its page has lifted, if any. That
  // is not stored, so a page that is opened anew finds the cover up.

  /// The cover that is up, if one is. Each turn with secrets has its own, and so has their end.
  [[nodiscard]] std::optional<std::string> cover(std::string_view lifted) const;
  [[nodiscard]] Json shared_summary() const;
  /// The holder's state, or under a cover and at the end a spectator's.
  [[nodiscard]] Json shared_state(std::string_view lifted) const;

  [[nodiscard]] bool keeps_secrets() const;
  /// A line of our format. Even without the seed, hands and waiting plays, it lists any decks.
  [[nodiscard]] std::string record(bool with_secrets) const;

  Plan plan;
  Table table;
  PerSeat<std::string> rematch_visitors;  ///< Of each seat that has asked for one.
  PerSeat<std::string> rematch_ids;

 private:
  /// What a spectator is not told, though it is no secret of the game.
  void add_offers(Seat seat, Json& state) const;
};

}  // namespace ludex::service
