#pragma once

#include "referee/referee.h"

namespace ludex {

/// What a contest expects for one input.
struct Answer {
  std::string text;
  std::string explanation;  ///< Only if asked for.
};

/// The answer to an input that is valid to the letter, or its first fault.
Result<Answer> answer_to(const Referee& referee, std::string_view input, bool explain = false);

}  // namespace ludex
