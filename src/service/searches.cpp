#include "service/searches.h"

#include <ranges>

#include "text/source.h"

namespace ludex::service {

class Searches::Search {
 public:
  Progress go_on(const othello::Position& position, const std::stop_token& stop) {
    const std::scoped_lock one_at_a_time(mutex_);
    if (std::exchange(position_, position) != position) restart(position.board);
    slice_ = std::min(2 * slice_, longest_slice);
    const bool is_deeper =
        values_->go_on(engine_, {.deadline = Clock::now() + slice_, .stop = stop});
    if (is_deeper || (values_->is_exact() && !progress_.is_done)) {
      const Clock::time_point deadline = Clock::now() + slice_;
      progress_ = {values_->moves(), best_line(engine_, position.board, values_->moves().front(),
                                               {.deadline = deadline})};
      progress_.is_done = values_->is_exact() && Clock::now() < deadline;
    }
    return progress_;
  }

 private:
  /// The first values come quickly. Later slices are longer, as each must find its place again.
  static constexpr std::chrono::milliseconds first_slice{30};
  static constexpr std::chrono::milliseconds longest_slice{240};

  void restart(const othello::Board& board) {
    std::vector<othello::Assessment> moves;
    for (othello::Bitboard rest = board.moves(); rest != 0;)
      moves.push_back({.move = othello::take_first(rest)});
    values_.emplace(board, moves);
    slice_ = first_slice / 2;
  }

  std::mutex mutex_;
  othello::Engine engine_{{.hash_bytes = 32 * mib}};
  std::optional<othello::Position> position_;
  std::optional<othello::Deepening> values_;
  std::chrono::milliseconds slice_{};
  Progress progress_;
};

std::shared_ptr<Searches::Search> Searches::search_of(const Client& client,
                                                      const std::string& board) {
  constexpr std::chrono::seconds patience{2};
  const std::scoped_lock lock(mutex_);
  std::erase_if(places_, [&](const auto& entry) {
    return entry.first != board && entry.second.kept_until < Clock::now();
  });
  if (!places_.contains(board)) {
    const auto own =
        std::ranges::count(places_ | std::views::values, client.address, &Place::client);
    if (places_.size() == most_boards || (!client.is_local && own >= 2))
      throw Refusal(too_many, "the engine is busy with other boards");
    places_.emplace(board, Place{std::make_shared<Search>(), client.address});
  }
  places_[board].kept_until = Clock::now() + patience;
  return places_[board].search;
}

Searches::Progress Searches::deepen(const Request& request, const std::string& board,
                                    const othello::Position& position) {
  return search_of(request.client, board)->go_on(position, request.stop);
}

void Searches::stop(const std::string& board) {
  const std::scoped_lock lock(mutex_);
  if (places_.contains(board)) places_[board].kept_until = {};
}

}  // namespace ludex::service
