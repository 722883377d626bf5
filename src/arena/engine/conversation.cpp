#include "arena/engine/conversation.h"

#include "core/fields.h"

namespace ludex::arena {
namespace {

/// Further commands stay in the pipe.
constexpr std::size_t most_waiting = 64;

std::string_view first_word(std::string_view line) { return take_word(line); }

}  // namespace

bool Conversation::await() {
  if (input_has_ended_ || waiting_.size() == most_waiting) return false;
  const std::optional<Line> line = lines_.next();
  input_has_ended_ = !line;
  if (line) waiting_.emplace_back(line->text);
  return !input_has_ended_;
}

std::optional<std::string> Conversation::next() {
  if (!is_heard_ || (waiting_.empty() && !await())) return std::nullopt;
  std::string line = std::move(waiting_.front());
  waiting_.pop_front();
  return line;
}

void Conversation::listen() {
  if (Clock::now() < next_look_) return;
  while ((lines_.has_line() || is_ready_()) && await()) {
  }
  next_look_ = Clock::now() + std::chrono::milliseconds(1);
}

bool Conversation::has(std::string_view command, std::string_view until) const {
  for (const std::string& line : waiting_) {
    if (first_word(line) == command) return true;
    if (first_word(line) == until) break;
  }
  return false;
}

bool Conversation::take(std::string_view command) {
  if (waiting_.empty() || first_word(waiting_.front()) != command) return false;
  waiting_.pop_front();
  return true;
}

}  // namespace ludex::arena
