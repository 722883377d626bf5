#include <algorithm>
#include <istream>

#include "api/inside.h"

namespace ludex {
inline namespace v1 {
namespace {

class Relay final : public Listener {
 public:
  Relay(std::string_view file, std::function<bool(const Origin&, const Ruling&)> on_ruling,
        const std::function<bool(Diagnostic)>& on_diagnostic)
      : file_(file), on_ruling_(std::move(on_ruling)), on_diagnostic_(on_diagnostic) {}

  void on_verdict(const Origin& origin, const Ruling& ruling) override {
    wants_more_ = wants_more_ && on_ruling_(origin, ruling);
    if (auto error = disagreement_error(origin, ruling)) on_diagnostic(origin, std::move(*error));
  }

  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override {
    diagnostic.number = origin.number;
    wants_more_ = wants_more_ && on_diagnostic_(in_file(file_, std::move(diagnostic)));
  }

  [[nodiscard]] bool wants_more() const override { return wants_more_; }

 private:
  std::string_view file_;
  std::function<bool(const Origin&, const Ruling&)> on_ruling_;
  const std::function<bool(Diagnostic)>& on_diagnostic_;
  bool wants_more_ = true;
};

/// A referee, with the remarks on its options.
struct Appointment {
  Options options;
  std::vector<Diagnostic> notes;
  std::optional<Referee> referee;
};

/// Setting up the games takes far longer than judging a small record, so the last ones are kept.
std::shared_ptr<const Appointment> appoint(const Options& options) {
  thread_local std::shared_ptr<const Appointment> last;
  const auto rules = [](const Options& own) {
    return std::tie(own.game, own.format, own.game_options);
  };
  if (last && rules(last->options) == rules(options)) return last;
  RefereeOptions wanted{options.game, options.format};
  for (const auto& [name, bytes] : options.game_options)
    wanted.game_options.emplace(name, OptionValue{'<' + name + '>', bytes});
  Appointment made{options};
  if (Result<Referee> referee = Referee::make(wanted, made.notes))
    made.referee = std::move(*referee);
  else
    made.notes.push_back(referee.error());
  return last = std::make_shared<const Appointment>(std::move(made));
}

}  // namespace

/// Goes to the stream's buffer, so that reaching the end trips none of the stream's exceptions.
Source stream_source(std::istream& input) {
  return [&input](std::span<char> buffer) -> Result<std::size_t> {
    if (!input) return fail("cannot read the stream");
    std::streambuf& bytes = *input.rdbuf();
    try {
      if (const std::streamsize ready = bytes.in_avail(); ready > 0) {
        return bytes.sgetn(buffer.data(), std::min(ready, std::ssize(buffer)));
      }
      // More than a line might never come.
      std::size_t count = 0;
      for (int byte = 0; count < buffer.size() && byte != '\n' && (byte = bytes.sbumpc()) != EOF;) {
        buffer[count++] = static_cast<char>(byte);
      }
      return count;
    } catch (const std::exception& error) {
      return fail(std::string("cannot read the stream: ") + error.what());
    }
  };
}

void read_rulings(
    Source input, const Options& options, ReadMode mode, const Neighbours& neighbours,
    const std::function<bool(const Origin&, const Ruling&, const Referee&)>& on_ruling,
    const std::function<bool(Diagnostic)>& on_diagnostic) {
  const std::shared_ptr<const Appointment> appointed = appoint(options);
  const std::optional<Referee>& referee = appointed->referee;
  if (!std::ranges::all_of(appointed->notes, on_diagnostic) || !referee) return;
  Relay relay(
      options.file,
      [&](const Origin& origin, const Ruling& ruling) {
        return on_ruling(origin, ruling, *referee);
      },
      on_diagnostic);
  referee->judge(std::move(input), mode, relay, neighbours);
}

}  // namespace v1
}  // namespace ludex
