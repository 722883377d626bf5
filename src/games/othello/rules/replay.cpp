#include "games/othello/rules/replay.h"

#include <fmt/core.h>

#include "text/phrases.h"

namespace ludex::othello {

std::optional<std::string> Replay::play(Square square, std::optional<Seat> colour) {
  position_ = position_.after_forced_pass();
  std::optional<std::string> reason(why_illegal(position_, square));
  if (colour == opponent(position_.mover) && !position_.board.is_over())
    reason = fmt::format("it is {}'s turn", colour_of(position_.mover));
  if (reason) return refusal(colour.value_or(position_.mover), "at " + name_(square), *reason);
  moves_.push_back(square);
  position_ = position_.after(square);
  return std::nullopt;
}

std::optional<std::string> Replay::pass(std::optional<Seat> colour) {
  if (position_.board.is_over()) return std::nullopt;
  if (colour == opponent(position_.mover))
    return refusal(*colour, "passing", fmt::format("it is {}'s turn", colour_of(position_.mover)));
  if (!position_.must_pass())
    return refusal(position_.mover, "passing", "only a side with no move may pass");
  position_ = position_.after_pass();
  return std::nullopt;
}

std::string Replay::refusal(Seat seat, std::string_view move, std::string_view reason) const {
  std::string message = fmt::format("move {}, {} {}, is illegal: {}", moves_.size() + 1,
                                    colour_of(seat), move, reason);
  if (const Bitboard legal = position_.board.moves(); legal != 0) {
    message += "; the legal moves were " + listed(names_of(legal, name_), "and");
  }
  return message;
}

}  // namespace ludex::othello
