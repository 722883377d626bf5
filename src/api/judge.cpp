#include "api/inside.h"
#include "ludex/version.h"

namespace ludex {
namespace {

using OnFinding = std::function<void(const Finding&)>;

void judge_source(Source input, const Options& options, const OnFinding& on_finding) {
  read_rulings(
      std::move(input), options, {.keep_moves = options.explain}, nullptr,
      [&](const Origin& origin, const Ruling& ruling, const Referee& /*referee*/) {
        return on_finding(verdict_of(origin, ruling, options.explain)), true;
      },
      [&](Diagnostic diagnostic) { return on_finding(std::move(diagnostic)), true; });
}

}  // namespace

Verdict v1::verdict_of(const Origin& origin, const Ruling& ruling, bool explains) {
  const Outcome outcome = ruling.outcome();
  const PerSeat<std::string_view> players = ruling.players();
  Verdict verdict{.number = origin.number,
                  .line = origin.line,
                  .game = std::string(ruling.game()),
                  .players = {std::string(players[first_seat]), std::string(players[second_seat])},
                  .score = outcome.score,
                  .finished = outcome.finished,
                  .ending = std::string(name_of(outcome.ending)),
                  .json = verdict_json("", origin, ruling)};
  if (outcome.winner) verdict.winner = seat_number(*outcome.winner);
  ruling.write_text(verdict.text);
  if (explains) ruling.write_explanation(verdict.explanation);
  return verdict;
}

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
