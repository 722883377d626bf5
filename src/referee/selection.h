#pragma once

#include <vector>

#include "game/listener.h"

namespace ludex {

/// Which games of an input are wanted. An empty one takes them all.
class Selection {
 public:
  /// `results` and `numbers` are lists with commas, as in "loss,forfeit" and "3,7-9,20-".
  static Result<Selection> make(const std::vector<std::string>& players, std::string_view results,
                                std::string_view numbers);

  [[nodiscard]] bool takes_all() const {
    return players_.empty() && results_.empty() && numbers_.empty();
  }
  [[nodiscard]] bool takes_number(std::size_t number) const;
  [[nodiscard]] bool takes(const Origin& origin, const Ruling& ruling) const;

 private:
  [[nodiscard]] bool has_result(const Outcome& outcome, Seat first_named) const;

  std::vector<std::string> players_;  // as keys
  std::vector<std::string> results_;
  std::vector<std::pair<std::size_t, std::size_t>> numbers_;
};

}  // namespace ludex
