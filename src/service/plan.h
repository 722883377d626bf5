#pragma once

#include "game/game.h"
#include "service/request.h"
#include "table/progress.h"

// How a game on the page is set up. Each member is a key of its stored JSON.
namespace ludex::service {

/// A game's option, with its file's content.
struct Choice {
  std::string name;
  std::string value;
  int seat = no_seat;  ///< If it is that seat's own.
};

/// What is settled once both seats are taken.
struct Plan {
  std::string game;
  std::vector<Choice> options;
  std::uint64_t seed = 0;
  bool is_seeded = false;  ///< Its host chose the seed, and so could know the deal.
  std::string position;    ///< Empty for the usual start.
  int host = first_seat;
  PerSeat<std::string> names;
  std::string bot;        ///< Empty between two people.
  std::int64_t base = 0;  ///< In milliseconds; 0 for no clocks.
  std::int64_t increment = 0;
  std::int64_t begun = 0;  ///< In milliseconds since 1970.
  std::string invitation;  ///< Empty once it is used.
  std::string watch;
  bool is_together = false;  ///< Two people at one device. A stored plan may lack it.

  [[nodiscard]] Seat guest() const { return opponent(seats.at(host)); }
  [[nodiscard]] bool has_guest() const { return invitation.empty(); }
  /// Two people with a device and a key each. Any other game has one key.
  [[nodiscard]] bool is_remote() const { return bot.empty() && !is_together; }
};

std::string stored_text(const Plan& plan);
/// It throws if the text is damaged.
Plan plan_from(const std::string& stored);

/// For a game that is yet to begin. A stored plan that names no edition keeps the first.
void use_newest_rules(Plan& plan);

/// From the body of `POST /api/games`.
Plan read_plan(const Request& request, const GameOptions& servers_options,
               const std::function<SharedGame(const Plan&)>& make_game);
/// From the body that takes up an invitation.
void read_guest(const Request& request, Plan& plan);

GameOptions options_of(const Plan& plan);

}  // namespace ludex::service
