#pragma once

#include <cstdint>
#include <string>

#include "game/ruling.h"

namespace ludex {

/// Totals over any number of records.
class Summary {
 public:
  void add(const Ruling& ruling);
  void add_rejected() { ++rejected_; }

  [[nodiscard]] std::string text() const;

 private:
  std::int64_t games_ = 0;
  PerSeat<std::int64_t> wins_{};
  std::int64_t ties_ = 0;
  std::int64_t unfinished_ = 0;
  std::int64_t forfeits_ = 0;
  std::string first_forfeit_;
  std::int64_t disagreements_ = 0;
  std::int64_t rejected_ = 0;
};

}  // namespace ludex
