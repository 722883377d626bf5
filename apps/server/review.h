#pragma once

#include "referee/referee.h"

namespace ludex::server {

/// A file as a browser sends it, with any that were dropped along with it.
struct Upload {
  std::string_view bytes;
  std::map<std::string, std::string_view> beside;  ///< By folded name.
};

struct ReviewQuery {
  std::size_t number = 0;  ///< Of the game to show; 0 for the first that is accepted.
  std::size_t from = 0;    ///< How many games the list skips.
  std::string search;      ///< The list holds only games with this in a name or the event.
};

/// The file's diagnostics, a page of its games, and one of them in full.
Json review(const Referee& referee, const Upload& upload, const ReviewQuery& query);

/// The engine's view of one Othello game, within a time limit.
Json analysis(const Referee& referee, const Upload& upload, std::size_t number);

}  // namespace ludex::server
