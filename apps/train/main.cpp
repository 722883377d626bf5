// Trains Othello's evaluation by self-play. See docs/engine.md.
#include <fmt/core.h>

#include <cstring>
#include <filesystem>

#include "base/parallel.h"
#include "platform/new_file.h"
#include "platform/system.h"
#include "train/model.h"

namespace ludex::othello {
namespace {

/// Some rounds of training. Each adds new samples, and learns from those of the last few rounds.
struct Stage {
  int rounds;
  std::size_t samples;  ///< In a round.
  std::size_t lessons;  ///< In a round.
  std::size_t rounds_remembered;
  Care care;
  float last_rate;  ///< The rate of learning falls to this in a straight line.
};

/// Many cheap labels teach the patterns. Fewer and dearer ones then correct their bias.
constexpr std::array<Stage, 4> stages{{{30, 500'000, 1'000'000, 2, {1, 8, 0.9F}, 1},
                                       {250, 1'000'000, 3'000'000, 16, {2, 10, 0.7F}, 0.35F},
                                       {110, 400'000, 2'000'000, 24, {4, 12, 0.7F}, 0.08F},
                                       {30, 100'000, 800'000, 30, {6, 14, 0.7F}, 0}}};
constexpr float first_rate = 6;
constexpr int rounds_between_saves = 20;

/// All that a run needs in order to go on, apart from its samples.
struct Progress {
  int divisor = 1;
  int rounds_done = 0;
  Model model;
};

template <class T>
T or_exit(Result<T> result) {
  if (!result) throw std::runtime_error(to_string(result.error()));
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

template <class T>
std::string_view bytes_of(std::span<T> items) {
  return {reinterpret_cast<const char*>(items.data()), items.size_bytes()};
}

/// Rows are read at random, which is faster in large pages.
template <class T>
auto in_large_pages() {
  auto pages = zeroed_pages(sizeof(T));
  if (!pages) throw std::bad_alloc();
  return std::unique_ptr<T, FreePages>(new (pages.release()) T, {sizeof(T)});
}

class Run {
 public:
  /// `divisor` cuts down both the rounds and the size of each, for a trial.
  Run(const std::filesystem::path& folder, int divisor) : folder_(folder), divisor_(divisor) {
    std::filesystem::create_directories(folder);
    progress_->divisor = divisor;
    if (std::filesystem::exists(folder / "progress")) resume();
    if (progress_->divisor != divisor)
      throw std::runtime_error(
          fmt::format("{} holds a run with the divisor {}", folder.string(), progress_->divisor));
    progress_->model.round_into(*network_);
  }

  void finish() {
    int number = 0;
    float rate = first_rate;
    for (const Stage& stage : stages) {
      const int rounds = (stage.rounds + divisor_ - 1) / divisor_;
      for (int round = 0; round < rounds; ++round) {
        if (++number <= progress_->rounds_done) continue;
        play_and_learn(stage, std::lerp(rate, stage.last_rate, (round + 0.5) / rounds));
        if (number % rounds_between_saves == 0 || round + 1 == rounds) save();
      }
      rate = stage.last_rate;
    }
    settle();
    or_exit(write_file({.path = folder_ / "othello.network", .force = true},
                       bytes_of(std::span(network_.get(), 1))));
  }

 private:
  /// One thread learns while the others play, so the result does not depend on their number.
  void play_and_learn(const Stage& stage, float rate) {
    constexpr std::size_t batches = 40;
    const std::size_t batch_size = stage.samples / divisor_ / batches;
    const Rng rng(++progress_->rounds_done, "round");
    std::vector<Sample> fresh(batches * batch_size);
    parallel_for(batches + 1, available_cores(), [&](std::size_t job) {
      if (job == 0) return progress_->model.learn(draw(stage.lessons, rng), {rate, rate});
      play_for(std::span(fresh).subspan((job - 1) * batch_size, batch_size), *network_, stage.care,
               rng.fork(job));
    });
    latest_error_ = mean_error(std::span(fresh).first(batch_size));
    progress_->model.round_into(*network_);
    samples_.insert(samples_.begin(), fresh.begin(), fresh.end());
    samples_.resize(std::min(samples_.size(), stage.rounds_remembered * fresh.size()));
  }

  /// Rounding a row that most boards pick shifts every estimate. The layers learn to undo that.
  void settle() {
    constexpr int steps = 10;
    progress_->model.round_rows();
    for (int left = steps; left > 0; --left) {
      const float rate = 0.2F * static_cast<float>(left * left) / (steps * steps);
      progress_->model.learn(draw(1'000'000, Rng(left, "settling")), {.rows = 0, .layers = rate});
    }
    progress_->model.round_into(*network_);
  }

  /// A long prime stride parts the boards of one game, and comes to no sample twice too soon.
  [[nodiscard]] std::vector<Sample> draw(std::size_t size, Rng rng) const {
    constexpr std::size_t stride = 982'451'653;
    std::vector<Sample> drawn(samples_.empty() ? 0 : size / divisor_);
    std::size_t at = rng.next() >> 1;
    for (Sample& sample : drawn) sample = samples_[at = (at + stride) % samples_.size()];
    return drawn;
  }

  [[nodiscard]] double mean_error(std::span<const Sample> samples) const {
    double sum = 0;
    for (const auto& [board, discs] : samples)
      sum += std::abs(static_cast<double>(network_->evaluate(board)) / one_disc - discs);
    return sum / static_cast<double>(samples.size());
  }

  void save() const {
    NewFile file = or_exit(NewFile::create({.path = folder_ / "progress", .force = true}));
    or_exit(file.write(bytes_of(std::span(progress_.get(), 1))));
    or_exit(file.write(bytes_of(std::span(samples_))));
    or_exit(file.commit());
    fmt::print("Round {}: {:.3f} discs from the labels of new games\n", progress_->rounds_done,
               latest_error_);
    std::fflush(stdout);
  }

  void resume() {
    const std::string path = folder_ / "progress";
    const std::string bytes = or_exit(read_file(path, 4096));
    if (bytes.size() < sizeof(Progress) || (bytes.size() - sizeof(Progress)) % sizeof(Sample) != 0)
      throw std::runtime_error(path + " is not from this trainer; delete it to start afresh");
    samples_.resize((bytes.size() - sizeof(Progress)) / sizeof(Sample));
    std::memcpy(static_cast<void*>(progress_.get()), bytes.data(), sizeof(Progress));
    std::memcpy(samples_.data(), &bytes[sizeof(Progress)], bytes.size() - sizeof(Progress));
  }

  std::filesystem::path folder_;
  int divisor_;
  std::unique_ptr<Progress, FreePages> progress_ = in_large_pages<Progress>();
  std::unique_ptr<Network, FreePages> network_ = in_large_pages<Network>();
  std::vector<Sample> samples_;  // the newest first
  double latest_error_ = 0;
};

}  // namespace
}  // namespace ludex::othello

int main(int argc, char** argv) {
  const int divisor = argc == 3 ? std::atoi(argv[2]) : 1;
  if (argc < 2 || argc > 3 || divisor < 1 || divisor > 1000) {
    fmt::print(
        stderr,
        "usage: ludex-train FOLDER [DIVISOR]\nA divisor of up to 1000 makes a short trial.\n");
    return 2;
  }
  try {
    ludex::othello::Run(argv[1], divisor).finish();
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
