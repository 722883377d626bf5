#include "referee/summary.h"

#include <fmt/core.h>

namespace ludex {

void Summary::add(const Ruling& ruling) {
  const Outcome outcome = ruling.outcome();
  if (ruling.disagreement()) ++disagreements_;
  ++games_;
  const bool is_forfeit = outcome.ending == Ending::forfeit && outcome.winner;
  if (is_forfeit && forfeits_++ == 0) first_forfeit_ = *early_end(ruling);
  if (!outcome.finished && !is_forfeit) {
    ++unfinished_;
  } else {
    ++(outcome.winner ? wins_[*outcome.winner] : ties_);
  }
}

std::string Summary::text() const {
  std::string text = fmt::format(
      "games: {}\nfirst player wins: {}\nsecond player wins: {}\nties: {}\nunfinished: "
      "{}\ndisagreements: {}\nrejected: {}\n",
      games_, wins_[first_seat], wins_[second_seat], ties_, unfinished_, disagreements_, rejected_);
  if (forfeits_ > 0)
    text += fmt::format("forfeits: {}\nfirst forfeit: {}\n", forfeits_, first_forfeit_);
  return text;
}

}  // namespace ludex
