#include "referee/summary.h"

#include <fmt/core.h>

namespace ludex {

void Summary::add(const Ruling& ruling) {
  const Outcome outcome = ruling.outcome();
  if (ruling.disagreement()) ++disagreements_;
  ++games_;
  if (!outcome.finished) {
    ++unfinished_;
  } else {
    ++(outcome.winner ? wins_[*outcome.winner] : ties_);
  }
}

std::string Summary::text() const {
  return fmt::format(
      "games: {}\nfirst player wins: {}\nsecond player wins: {}\nties: {}\nunfinished: "
      "{}\ndisagreements: {}\nrejected: {}\n",
      games_, wins_[first_seat], wins_[second_seat], ties_, unfinished_, disagreements_, rejected_);
}

}  // namespace ludex
