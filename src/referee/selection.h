#pragma once

#include <map>
#include <vector>

#include "game/listener.h"
#include "text/search.h"

namespace ludex {

/// As a user gives them. What is empty takes all games.
struct SelectionWishes {
  std::vector<std::string> players;
  std::string colour;   ///< The first player's.
  std::string results;  ///< As in "loss,forfeit".
  std::string years;
  std::string numbers;  ///< As in "3,7-9,20-".
};

/// Which games of an input are wanted.
class Selection {
 public:
  /// The players' names must be whole.
  static Result<Selection> make(const SelectionWishes& wishes);

  [[nodiscard]] bool takes_number(std::size_t number) const;
  [[nodiscard]] bool takes(const Origin& origin, const Ruling& ruling) const;

 private:
  [[nodiscard]] bool has_result(const Outcome& outcome, Seat first_named) const;

  bool takes_all_ = true;
  std::vector<std::string> players_;  // as keys
  std::optional<Seat> colour_;
  std::vector<std::string> results_;
  Years years_;
  std::vector<std::pair<std::size_t, std::size_t>> numbers_;
};

/// Learns who plays in some records, so that a part of a name can be made whole.
class PlayerFinder final : public Listener {
 public:
  explicit PlayerFinder(std::vector<std::string> sought);

  void on_verdict(const Origin& origin, const Ruling& ruling) override;
  void on_diagnostic(const Origin& /*origin*/, Diagnostic /*diagnostic*/) override {}
  /// Nobody can fit better than a player with exactly that name.
  [[nodiscard]] bool wants_more() const override { return !unmet_.empty(); }

  /// Words that fit nobody stay as they are. It fails if some fit several players.
  [[nodiscard]] Result<std::vector<std::string>> whole_names() const;

 private:
  std::vector<std::string> sought_;
  std::vector<std::string> unmet_;                         // as keys
  std::map<std::string, std::size_t, std::less<>> games_;  // by each spelling
};

}  // namespace ludex
