#include <fmt/core.h>

#include <chrono>

#include "cli/flags.h"
#include "games/othello/rules/workloads.h"

namespace ludex::cli {
namespace {

struct BenchOptions {
  int depth = 0;
  GameChoice game;
  std::uint64_t games = 2'000'000;
  std::uint64_t seed = 1;
  std::size_t threads = 1;
};

using Stopwatch = std::chrono::steady_clock;

std::string speed(std::uint64_t done, std::string_view unit, Stopwatch::time_point start,
                  const BenchOptions& options) {
  const double seconds = std::chrono::duration<double>(Stopwatch::now() - start).count();
  return fmt::format("seconds: {:.3f}\n{} a second: {:.0f}\nthreads: {}\nsimd: {}\n", seconds, unit,
                     static_cast<double>(done) / seconds, options.threads, name_of(chosen_simd()));
}

void run_bench_perft(const BenchOptions& options, Console& console) {
  const Stopwatch::time_point start = Stopwatch::now();
  const std::uint64_t paths =
      othello::perft(othello::kernels_for(chosen_simd()), options.depth, options.threads);
  console.out() += fmt::format("depth: {}\npaths: {}\n{}", options.depth, paths,
                               speed(paths, "paths", start, options));
}

void run_bench_playouts(const BenchOptions& options, Console& console) {
  const std::optional<Referee> referee = make_referee(InputOptions{options.game}, console);
  if (!referee) return;
  const Stopwatch::time_point start = Stopwatch::now();
  const auto [wins, ties] =
      referee->game().play_randomly({options.games, options.seed, options.threads});
  console.out() += fmt::format(
      "games: {}\nfirst player wins: {}\nsecond player wins: {}\nties: {}\n{}", options.games,
      wins[first_seat], wins[second_seat], ties, speed(options.games, "games", start, options));
}

}  // namespace

void add_bench(Flags& program) {
  Flags bench = program.below("bench", "Measure the speed of the rules");

  auto [perft, perft_options] =
      bench.add("perft", "Count Othello's move sequences", run_bench_perft);
  perft.number("--depth", perft_options.depth, "Plies in a sequence", 1, 20).required();
  perft.threads(perft_options.threads);

  auto [playouts, options] = bench.add("playouts", "Play random games", run_bench_playouts);
  playouts.game(options.game);
  playouts.game_options(options.game.values, Use::playing);
  playouts.number("--games", options.games, "Games to play", 1, 1'000'000'000'000);
  playouts.number("--seed", options.seed, "Seed of the random choices", 0);
  playouts.threads(options.threads);
}

}  // namespace ludex::cli
