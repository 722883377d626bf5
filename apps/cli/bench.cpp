#include <fmt/core.h>

#include <chrono>

#include "cli/commands.h"
#include "games/othello/rules/workloads.h"

namespace ludex::cli {
namespace {

using Clock = std::chrono::steady_clock;

std::string speed(std::uint64_t done, std::string_view unit, Clock::time_point start,
                  const BenchOptions& options) {
  const double seconds = std::chrono::duration<double>(Clock::now() - start).count();
  return fmt::format("seconds: {:.3f}\n{} a second: {:.0f}\nthreads: {}\nsimd: {}\n", seconds, unit,
                     static_cast<double>(done) / seconds, options.threads, name_of(chosen_simd()));
}

}  // namespace

void run_bench_perft(const BenchOptions& options, Console& console) {
  const Clock::time_point start = Clock::now();
  const std::uint64_t paths =
      othello::perft(othello::kernels_for(chosen_simd()), options.depth, options.threads);
  console.out() += fmt::format("depth: {}\npaths: {}\n{}", options.depth, paths,
                               speed(paths, "paths", start, options));
}

void run_bench_playouts(const BenchOptions& options, Console& console) {
  const std::optional<Referee> referee = make_referee(InputOptions{options.game}, console);
  if (!referee) return;
  const Clock::time_point start = Clock::now();
  const auto [wins, ties] =
      referee->game().play_randomly({options.games, options.seed, options.threads});
  console.out() += fmt::format(
      "games: {}\nfirst player wins: {}\nsecond player wins: {}\nties: {}\n{}", options.games,
      wins[first_seat], wins[second_seat], ties, speed(options.games, "games", start, options));
}

}  // namespace ludex::cli
