#include <algorithm>
#include <istream>

#include "ludex/judge.h"
#include "ludex/version.h"
#include "referee/referee.h"
#include "referee/verdict_json.h"

namespace ludex {
namespace {

using OnFinding = std::function<void(const Finding&)>;

class FindingMaker final : public Listener {
 public:
  FindingMaker(const Options& options, const OnFinding& on_finding)
      : options_(options), on_finding_(on_finding) {}

  void on_verdict(const Origin& origin, const Ruling& ruling) override {
    const Outcome outcome = ruling.outcome();
    const PerSeat<std::string_view> players = ruling.players();
    Verdict verdict{
        .number = origin.number,
        .line = origin.line,
        .game = std::string(ruling.game()),
        .players = {std::string(players[first_seat]), std::string(players[second_seat])},
        .score = outcome.score,
        .finished = outcome.finished,
        .ending = std::string(name_of(outcome.ending)),
        .json = verdict_json("", origin, ruling)};
    if (outcome.winner) verdict.winner = seat_number(*outcome.winner);
    ruling.write_text(verdict.text);
    if (options_.explain) ruling.write_explanation(verdict.explanation);
    on_finding_(std::move(verdict));
    if (auto error = disagreement_error(origin, ruling)) on_diagnostic(origin, std::move(*error));
  }

  void on_diagnostic(const Origin& origin, Diagnostic diagnostic) override {
    diagnostic.number = origin.number;
    on_finding_(in_file(options_.file, std::move(diagnostic)));
  }

 private:
  const Options& options_;
  const OnFinding& on_finding_;
};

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

void judge_source(Source input, const Options& options, const OnFinding& on_finding) {
  RefereeOptions wanted{options.game, options.format};
  for (const auto& [name, bytes] : options.game_options)
    wanted.game_options.emplace(name, OptionValue{'<' + name + '>', bytes});
  std::vector<Diagnostic> notes;
  const Result<Referee> referee = Referee::make(wanted, notes);
  for (const Diagnostic& note : notes) on_finding(note);
  if (!referee) {
    on_finding(referee.error());
    return;
  }
  FindingMaker listener(options, on_finding);
  referee->judge(std::move(input), {.keep_moves = options.explain}, listener);
}

}  // namespace

void judge(std::istream& input, const Options& options, const OnFinding& on_finding) {
  judge_source(stream_source(input), options, on_finding);
}

std::vector<Finding> judge(std::string_view bytes, const Options& options) {
  std::vector<Finding> findings;
  judge_source(memory_source(bytes), options,
               [&](const Finding& finding) { findings.push_back(finding); });
  return findings;
}

std::string_view version() { return LUDEX_VERSION; }

}  // namespace ludex
