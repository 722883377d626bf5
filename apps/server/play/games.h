#pragma once

#include "database/game_file.h"
#include "server/play/quota.h"
#include "server/play/table.h"

namespace ludex::server {

/// The routes of play. The file is the only place where a game is, so each request sets it up
/// anew, and a change counts once it is saved. Any thread may call it.
class Games {
 public:
  /// Every new game gets those of the options that are its own. `on_change` is given a game's
  /// number.
  Games(GameFile& file, GameOptions options, std::function<void(std::int64_t)> on_change)
      : file_(file), options_(std::move(options)), on_change_(std::move(on_change)) {}

  std::string choices(const Request& request);
  std::string deck(const Request& request);
  std::string list(const Request& request);
  std::string open(const Request& request);
  std::string invitation(const Request& request);
  std::string join(const Request& request);
  std::string close(const Request& request);
  std::string move(const Request& request);
  std::string reply(const Request& request);
  std::string undo(const Request& request);
  std::string answer(const Request& request);
  std::string resign(const Request& request);
  std::string rematch(const Request& request);
  std::string hint(const Request& request);
  std::string record(const Request& request);

  /// A state, with what it takes to wait for the next.
  struct Glimpse {
    std::string body;
    std::string stamp;
    std::int64_t number;
    std::int64_t revision;
    std::optional<Milliseconds> time_to_change;  ///< By itself, as when a flag falls.
  };
  Glimpse glimpse(const std::string& id);

 private:
  /// The first two are the seats.
  enum Role { watcher = 2, invited = 3 };

  struct Found {
    GameFile::Row row;
    GameFile::Key key;
    Table table;
    bool is_stalled = false;  ///< Its clocks stand, since it cannot be saved.

    [[nodiscard]] std::optional<Seat> viewer() const {
      return key.role < watcher ? std::optional(seats.at(key.role)) : std::nullopt;
    }
    /// It refuses an onlooker.
    [[nodiscard]] Seat seat() const;
  };

  SharedGame game_of(const Plan& plan);
  Table table_of(Plan plan, Progress progress);
  Table stored_table(const GameFile::Row& row, std::optional<std::int64_t> stalled_at);
  std::optional<std::int64_t> stall_of(const GameFile::Row& row);
  Found find(const std::string& secret, bool is_invitation = false);
  /// False if someone else has changed the game since it was found.
  bool save(Found& found, std::span<const GameFile::Key> added = {});
  /// The keys are those of the seats.
  void ask_rematch(const Client& client, Found& found);
  Found create(const Client& client, Plan plan, std::vector<GameFile::Key> keys);
  /// Acts, unless the request's body names another step than the seat is at. `keys` are its others.
  std::string change(const Request& request, std::vector<std::string> keys,
                     const std::function<void(Found&, const JsonValue& body)>& act);
  static Glimpse glimpse_of(const Found& found);

  GameFile& file_;
  GameOptions options_;
  std::function<void(std::int64_t)> on_change_;
  std::int64_t reopened_ = file_.reopened();
  Quota quota_;
  std::mutex mutex_;
  std::map<std::string, SharedGame> made_;  // the games of recent options
  /// When a save first failed, by the game's number and revision.
  std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> stalls_;
};

}  // namespace ludex::server
