#pragma once

#include "service/quota.h"
#include "service/sitting.h"
#include "store/game_store.h"

namespace ludex::service {

/// The games that people play on the page. The store is the only place where a game is, so each
/// call sets it up anew, and a change counts once it is saved. Any thread may call it.
class Games {
 public:
  /// Milliseconds since 1970.
  using Now = std::function<std::int64_t()>;

  /// One seat's call. It is refused if the game has moved on from the step, where that is given.
  struct Seated {
    std::string id;
    std::optional<int> step;
    std::string lifted;  ///< At one device, the last cover that the caller has lifted.
  };

  /// A game's state, with what it takes to wait for the next.
  struct Glimpse {
    std::string body;
    std::string stamp;
    std::int64_t number;
    std::int64_t revision;
    std::optional<Milliseconds> time_to_change;  ///< By itself, as when a flag falls.
  };

  /// `on_change` is given a game's number.
  Games(GameStore& store, Now now, std::function<void(std::int64_t)> on_change)
      : store_(store), now_(std::move(now)), on_change_(std::move(on_change)) {}

  /// The rules that a plan asks for.
  SharedGame game_of(const Plan& plan);

  Json list(const std::string& visitor, std::size_t from);
  Glimpse open(Plan plan, const std::string& visitor, const Client& client);
  Json invitation(const std::string& code, const std::string& visitor);
  /// `sit_down` adds the guest's name and choices to the plan.
  Glimpse join(const std::string& code, const std::string& visitor,
               const std::function<void(Plan&)>& sit_down);
  /// It is refused if the state has another stamp by now, unless that is empty.
  void close(const std::string& id, const std::string& stamp);

  /// A seat that is not away has the table before it, so the clocks need not wait for it.
  Glimpse look(const std::string& id, bool is_away, std::string_view lifted = {});
  Glimpse act(const Seated& seated, const Deed& deed);
  /// The bot makes one move, or all of its turn if some are hidden.
  Glimpse reply(const Seated& seated);
  Glimpse ask_rematch(const Seated& seated, const Client& client);
  std::string hint(const std::string& id, const std::stop_token& stop);
  std::string record(const std::string& id);

 private:
  /// The first two are the seats.
  enum Role { watcher = 2, invited = 3 };

  struct Found : Sitting {
    GameStore::Row row;
    GameStore::Key key;
    std::int64_t now;
    bool is_stalled = false;  ///< Its clocks stand, since it cannot be saved.

    [[nodiscard]] std::optional<Seat> viewer() const {
      return key.role < watcher ? std::optional(seats.at(key.role)) : std::nullopt;
    }
    /// Whether the key is that of two people at one device.
    [[nodiscard]] bool is_shared() const { return plan.is_together && viewer(); }
    /// The one who acts by the key. It refuses a spectator.
    [[nodiscard]] Seat seat() const;
    /// It refuses what the table objects to.
    void apply(const Event& event);
  };

  Found find(const std::string& secret, bool is_invitation = false);
  Sitting sitting_of(const GameStore::Row& row);
  /// False if someone else has changed the game since it was found.
  bool save(Found& found, std::span<const GameStore::Key> added = {});
  /// The keys are those of the seats.
  Found create(Plan plan, const Client& client, std::vector<GameStore::Key> keys);
  /// It begins again if another call comes between finding the game and saving it.
  Glimpse change(const Seated& seated, const std::function<void(Found&)>& edit);
  static Glimpse glimpse_of(const Found& found, std::string_view lifted = {});

  GameStore& store_;
  Now now_;
  std::function<void(std::int64_t)> on_change_;
  Quota quota_;
  std::mutex mutex_;
  std::map<std::string, SharedGame> made_;  // the rules of recent plans
  /// When a save first failed, by the game's number and revision.
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> stalls_;
};

}  // namespace ludex::service
