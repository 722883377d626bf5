// All that can happen at a table.
#pragma once

#include <string>
#include <variant>

#include "base/outcome.h"

namespace ludex {
namespace deed {

/// Nothing but time passes.
struct Wait {};
/// The time since the last event does not count, as nobody could have played in it.
struct Resume {};
/// The seat has the table before it. The clocks start once both have. Its other deeds say so too.
struct Arrive {};
struct Move {
  std::string text;
};
/// Only a request, if the other person has seen the move on a screen of their own.
struct TakeBack {};
/// To the other seat's request.
struct Answer {
  bool grants;
};
struct Resign {};
/// A bot has lost by its conduct.
struct Forfeit {
  std::string reason;
  std::string errors;
};
struct Rematch {
  bool is_wanted;
};
/// For good. It resigns a game that goes on.
struct Leave {};

}  // namespace deed

using Deed = std::variant<deed::Wait, deed::Resume, deed::Arrive, deed::Move, deed::TakeBack,
                          deed::Answer, deed::Resign, deed::Forfeit, deed::Rematch, deed::Leave>;

struct Event {
  Deed deed;
  Seat seat = first_seat;  ///< It means nothing for the first two.
};

/// Why an event cannot happen.
struct Objection {
  std::string message;
  bool is_illegal_move = false;  ///< Otherwise it is the wrong moment for it.
};

}  // namespace ludex
