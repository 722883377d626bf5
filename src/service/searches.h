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
    std::vector<othello::Assessment> moves;  ///< Best first.
    std::vector<othello::Square> line;
    bool is_done = false;
  };

  /// Searches for a fraction of a second, from where the board's last call for this position ended.
  /// The position must have a move.
  Progress deepen(const Request& request, const std::string& board,
                  const othello::Position& position);
  /// Another board may take its place at once.
  void stop(const std::string& board);

 private:
  using Clock = std::chrono::steady_clock;
  class Search;
  struct Place {
    std::shared_ptr<Search> search;
    std::string client;
    Clock::time_point kept_until;
  };

  std::shared_ptr<Search> search_of(const Client& client, const std::string& board);

  std::mutex mutex_;
  std::map<std::string, Place> places_;
};

}  // namespace ludex::service
