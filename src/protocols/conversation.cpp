#include "protocols/conversation.h"

#include "text/fields.h"

namespace ludex {
namespace {

/// Further commands stay in the pipe.
constexpr std::size_t most_waiting = mib;

std::string_view first_word(std::string_view line) { return take_word(line); }

}  // namespace

bool Conversation::await() {
  if (input_has_ended_ || waiting_size_ > most_waiting) return false;
  const std::optional<Line> line = lines_.next();
  input_has_ended_ = !line;
  if (!line) return false;
  waiting_.emplace_back(line->text);
  waiting_size_ += line->text.size() + 1;
  ++counts_[std::string(first_word(line->text))];
  return true;
}

std::string Conversation::pop() {
  std::string line = std::move(waiting_.front());
  waiting_.pop_front();
  waiting_size_ -= line.size() + 1;
  if (const auto count = counts_.find(first_word(line)); --count->second == 0) counts_.erase(count);
  return line;
}

std::optional<std::string> Conversation::next() {
  if (!is_heard_ || (waiting_.empty() && !await())) return std::nullopt;
  taken_ = Clock::now();
  return pop();
}

bool Conversation::is_awaited() {
  if (Clock::now() < next_look_) return is_heard_;
  while ((lines_.has_line() || is_ready_()) && await()) {
  }
  // The input also ends when a script has been piped in, so only the output can tell.
  if (input_has_ended_) say("");
  next_look_ = Clock::now() + std::chrono::milliseconds(1);
  return is_heard_;
}

bool Conversation::lets_search(std::string_view order, std::string_view until) {
  if (!is_awaited()) return false;
  if (is_past_grace()) return !has(order) && !has("quit");
  if (!has(order)) return true;
  const auto first = std::ranges::find_if(waiting_, [&](const std::string& line) {
    return first_word(line) == order || first_word(line) == until;
  });
  return first_word(*first) != order;
}

bool Conversation::take(std::string_view command) {
  if (waiting_.empty() || first_word(waiting_.front()) != command) return false;
  pop();
  return true;
}

}  // namespace ludex
