#include "players/connection.h"

#include <fmt/core.h>

#include <thread>

#include "text/phrases.h"

namespace ludex {
namespace {

using namespace std::chrono_literals;

/// A wait looks up this often to see whether the run is ending.
constexpr auto glance = 50ms;

}  // namespace

void Connection::allow(Clock::duration time, std::string_view awaited) {
  allowed_ = time;
  deadline_ = Clock::now() + time;
  awaited_ = awaited;
  line_.clear();
  // What it has said unasked must not pass for the answer.
  taken_ = child_->output().rfind('\n') + 1;
}

void Connection::send(std::string_view lines) {
  child_->send(lines);
  if (child_->backlog() > mib) throw Fault("does not read its input");
}

std::string_view Connection::receive() {
  std::string& output = child_->output();
  std::size_t end = output.find('\n', taken_);
  while (end == std::string::npos) {
    output.erase(0, std::exchange(taken_, 0));
    const std::size_t searched = output.size();
    if (searched > mib) throw Fault("printed a line of more than 1 MiB");
    const Child::Event event = child_->wait(std::min(deadline_, Clock::now() + glance));
    if (stop_.stop_requested()) throw Abandoned();
    if (event == Child::Event::ended) report_end();
    if (event == Child::Event::deadline && Clock::now() >= deadline_) time_out();
    end = output.find('\n', searched);
  }
  line_.assign(output, taken_, end - taken_);
  if (line_.ends_with('\r')) line_.pop_back();
  taken_ = end + 1;
  return line_;
}

void Connection::time_out() const {
  std::string fault = fmt::format("ran out of time: no {} within {} ms", awaited_,
                                  std::chrono::floor<std::chrono::milliseconds>(allowed_).count());
  if (!child_->output().empty()) {
    fault += "; it left a line unended: " + quote(child_->output());
  } else {
    fault += line_.empty() ? "; it printed nothing (does it flush its output?)"
                           : "; its last line was " + quote(line_);
  }
  throw Fault(fault);
}

void Connection::report_end() const {
  const std::optional<std::string> failure = child_->failure();
  // A scheduler that ends a job signals bots and runner alike, and the bots may hear first.
  if (failure && failure->starts_with("signal")) std::this_thread::sleep_for(glance);
  if (stop_.stop_requested()) throw Abandoned();
  if (child_->breach() != Breach::none) throw Fault("used " + *failure);
  throw Fault(failure ? "crashed: " + *failure : fmt::format("exited with no {}", awaited_));
}

void Connection::close() {
  child_->send("quit\n");
  child_->end_input();
  const Clock::time_point deadline = Clock::now() + 4 * glance;
  while (child_->wait(deadline) == Child::Event::output) child_->output().clear();
}

std::string Connection::last_words() {
  catch_up();
  return child_->error_tail();
}

}  // namespace ludex
