// Trains Othello's evaluation: rounds of self-play, each followed by a fit. See docs/engine.md.
#include <fmt/core.h>

#include <cmath>
#include <cstring>
#include <filesystem>
#include <span>

#include "platform/new_file.h"
#include "train/steps.h"

namespace ludex::othello {
namespace {

/// Older samples were labelled by weaker networks.
constexpr int rounds_in_a_fit = 4;
constexpr int book_depth = 20;
/// From this round on there are samples enough for a longer fit with larger steps.
constexpr std::uint32_t first_long_fit = 10;
constexpr std::uint32_t games_per_held_out = 50;

/// Early rounds must carry results back to the opening. Later ones can trust the search more.
Round round_at(std::uint32_t number) {
  const auto games = static_cast<std::uint32_t>(std::min(2000 * std::pow(1.7, number), 200'000.0));
  const int step = static_cast<int>(number);
  return {number, games, std::min(1 + step * 3 / 8, 4), std::min(10 + step / 2, 13),
          std::max(1 - 0.025F * static_cast<float>(number), 0.75F)};
}

template <class T>
T or_exit(Result<T> result) {
  if (!result) throw std::runtime_error(to_string(result.error()));
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class T>
void save(const std::string& path, std::span<const T> items) {
  or_exit(write_file({.path = path, .force = true},
                     {reinterpret_cast<const char*>(items.data()), items.size_bytes()}));
}

template <class T>
std::vector<T> load(const std::string& path) {
  const std::string bytes = or_exit(read_file(path, 4096));
  std::vector<T> items(bytes.size() / sizeof(T));
  std::memcpy(items.data(), bytes.data(), items.size() * sizeof(T));
  return items;
}

void print_errors(const Network& network, const std::vector<Sample>& held_out) {
  fmt::print("  mean error in discs on held-out games, by empty squares:");
  for (int least = 8; least < 56; least += 8) {
    double sum = 0;
    int size = 0;
    for (const Sample& sample : held_out) {
      if (count(sample.board.empty()) / 8 != least / 8) continue;
      sum +=
          std::abs(static_cast<double>(network.evaluate(sample.board)) / one_disc - sample.discs);
      ++size;
    }
    fmt::print(" {}+: {:.3f}", least, sum / size);
  }
  fmt::print("\n");
}

void train(const std::string& folder, std::uint32_t rounds, std::size_t book_size) {
  std::filesystem::create_directories(folder);
  const auto path = [&](std::uint32_t round, std::string_view kind) {
    return fmt::format("{}/round-{}.{}", folder, round + 1, kind);
  };
  for (std::uint32_t round = 0; round < rounds; ++round) {
    if (std::filesystem::exists(path(round, "network"))) continue;
    fmt::print("Round {} of {}: {} games\n", round + 1, rounds, round_at(round).games);
    std::fflush(stdout);
    if (!std::filesystem::exists(path(round, "samples"))) {
      const auto player =
          round == 0 ? std::vector<Network>(1) : load<Network>(path(round - 1, "network"));
      save<Sample>(path(round, "samples"), play_round(round_at(round), player.at(0)));
    }
    std::vector<Sample> samples;
    std::vector<Sample> held_out;
    for (std::uint32_t back = 0; back < rounds_in_a_fit && back <= round; ++back) {
      for (const Sample& sample : load<Sample>(path(round - back, "samples")))
        (back == 0 && sample.game % games_per_held_out == 0 ? held_out : samples).push_back(sample);
    }
    const std::unique_ptr<Network> network =
        round < first_long_fit ? fit(std::move(samples), 3, 1) : fit(std::move(samples), 8, 2);
    print_errors(*network, held_out);
    save<Network>(path(round, "network"), {network.get(), 1});
  }
  const auto network = load<Network>(path(rounds - 1, "network"));
  save<std::uint64_t>(path(rounds - 1, "book"), build_book(network.at(0), book_size, book_depth));
}

}  // namespace
}  // namespace ludex::othello

int main(int argc, char** argv) {
  const int rounds = argc == 3 || argc == 4 ? std::atoi(argv[2]) : 0;
  const int book_size = argc == 4 ? std::atoi(argv[3]) : 0;
  if (rounds <= 0 || book_size < 0) {
    fmt::print(stderr, "usage: ludex-train FOLDER ROUNDS [BOOK_POSITIONS]\n");
    return 2;
  }
  try {
    ludex::othello::train(argv[1], rounds, book_size);
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
