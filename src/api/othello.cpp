#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "api/inside.h"

namespace ludex::othello {
inline namespace v1 {
namespace {

template <class Number>
Number checked(std::string_view name, Number number, double least, double most) {
  if (number >= least && number <= most) return number;
  refuse(fmt::format("{} is from {} to {}, not {}", name, least, most, number));
}

void check_game(std::string_view name) {
  if (name != game_name) refuse(fmt::format("this is {}; the engine plays only Othello", name));
}

const Position& position_in(const State& state) {
  check_game(state.game().name());
  return ModelOf<OthelloRules>::of(Inside::of(state).state).now();
}

EngineOptions engine_options(const SearchOptions& options) {
  return {checked("hash_mib", options.hash_mib, 1, 1 << 17) * mib,
          checked("threads", options.threads, 1, 1024)};
}

std::optional<Limits::Clock::duration> time_of(const SearchOptions& options) {
  if (!options.time_limit) return std::nullopt;
  checked("time_limit", options.time_limit->count(), 0, 1e7);
  return std::chrono::duration_cast<Limits::Clock::duration>(*options.time_limit);
}

MoveValue value_of(const Assessment& assessment) {
  return {static_cast<int>(assessment.move), assessment.discs(), assessment.exact};
}

}  // namespace

Solution solve(const State& state, bool all_moves, const SearchOptions& options) {
  const Position& position = position_in(state);
  Engine engine(engine_options(options));
  Poll poll{options.keep_going};
  Limits limits{
      .stop = poll.source.get_token(),
      .watch = [&](const Assessment& /*so_far*/, std::uint64_t /*nodes*/) { poll.ask(); }};
  if (const auto time = time_of(options)) limits.deadline = Limits::Clock::now() + *time;
  const auto found = find_solution(engine, position, {}, all_moves, limits);

  Json json;
  write_json(found, json);
  Solution solution{.best = value_of(found.best), .json = ludex::to_text(json)};
  for (const Square move : found.line) solution.line.push_back(static_cast<int>(move));
  for (const Assessment& move : found.moves) solution.moves.push_back(value_of(move));
  return solution;
}

Analysis analyze(const Record& record, int depth, int exact, const SearchOptions& options) {
  const Ruling& ruling = Inside::of(record).record.ruling();
  check_game(ruling.game());
  Poll poll{options.keep_going};
  const EngineOptions engine = engine_options(options);
  const AnalysisJob job{.time = time_of(options),
                        .stop = poll.source.get_token(),
                        .watch = [&](std::string_view /*progress*/) { poll.ask(); },
                        .threads = engine.threads,
                        .hash_bytes = engine.hash_bytes,
                        .depth = checked("depth", depth, 2, 60),
                        .exact_empties = checked("exact", exact, 0, 64)};
  const auto found = or_throw(analyse(ruling_as<OthelloRuling>(ruling)->record(), job));

  Json json{{"players", ruling.players()}};
  write_json(found, json);
  Analysis analysis{.turning_point = found.turning_point, .json = ludex::to_text(json)};
  for (const JudgedMove& move : found.moves)
    analysis.moves.push_back({move.mover, value_of(move.played), value_of(move.advice())});
  return analysis;
}

std::string diagram(const State& state) {
  const std::vector<int> moves = state.history();
  return position_diagram(position_in(state),
                          moves.empty() ? pass : static_cast<Square>(moves.back()));
}

}  // namespace v1
}  // namespace ludex::othello
