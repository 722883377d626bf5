#pragma once

#include <map>
#include <mutex>

#include "games/othello/study/deepening.h"
#include "service/request.h"

namespace ludex::service {

/// A search for each study board that someone is looking at. Any thread may call it.
class Searches {
 public:
  static constexpr std::size_t most_boards = 4;

  struct Progress {
    othello::MoveValues values;
    bool is_done = false;
  };

  /// What is known by now. The board's search turns to this position, and goes on only while it is
  /// asked again every second or so. The position must have a move.
  Progress look(const Client& client, const std::string& board, const othello::Position& position);
  void stop(const std::string& board);

 private:
  class Search;

  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Search>> searches_;
};

}  // namespace ludex::service
