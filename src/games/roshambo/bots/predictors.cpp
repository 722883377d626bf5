#include "games/roshambo/bots/predictors.h"

#include <algorithm>

namespace ludex::roshambo {
namespace {

constexpr int absolute = -1;
constexpr std::size_t farthest_match = 1024;

Guess guess_from(const Weights& counts, int offset) {
  const float total = counts[0] + counts[1] + counts[2];
  Guess guess{.is_blank = total == 0};
  const float scale = 1 / (total + 1.0F);
  const float most = std::ranges::max(counts);
  const float share = 1 / static_cast<float>(std::ranges::count(counts, most));
  for (const Throw shape : throws) {
    guess.lean[(shape + offset) % 3] = (counts[shape] - total / 3) * scale;
    guess.peak[(shape + offset) % 3] = (counts[shape] == most ? share : 0) - 1.0F / 3;
  }
  guess.answer = best_answer(guess.lean);
  return guess;
}

}  // namespace

Throw best_answer(const Weights& weights) {
  return std::ranges::max(
      throws, {}, [&](Throw shape) { return weights[(shape + 1) % 3] - weights[(shape + 2) % 3]; });
}

Predictors::Predictors() : matchers_{{Stream::theirs}, {Stream::mine}, {Stream::both}} {
  const auto add = [&](Stream stream, int length, int pivot, float memory) {
    std::size_t contexts = 1;
    for (int round = 0; round < length; ++round) contexts *= stream == Stream::both ? 9 : 3;
    counters_.push_back(
        {stream, length, pivot, memory, std::vector<std::array<Weights, 2>>(contexts)});
  };
  for (const float memory : {1.0F, 0.98F, 0.9F, 0.6F}) {
    add(Stream::both, 0, absolute, memory);
    add(Stream::theirs, 1, second_seat, memory);
    add(Stream::mine, 1, first_seat, memory);
    add(Stream::both, 1, second_seat, memory);
  }
  for (const float memory : {1.0F, 0.8F}) {
    for (int length = 1; length <= 4; ++length) {
      add(Stream::theirs, length, absolute, memory);
      add(Stream::mine, length, absolute, memory);
    }
    for (int length = 1; length <= 3; ++length) add(Stream::both, length, absolute, memory);
    add(Stream::both, 2, second_seat, memory);
  }
  for (const float memory : {0.97F, 0.5F}) {
    for (int length = 1; length <= 3; ++length) {
      for (const Stream stream : {Stream::mine, Stream::theirs, Stream::both})
        add(stream, length, absolute, memory);
    }
  }
  guesses_.resize(2 * (counters_.size() + matchers_.size()));
}

void Predictors::learn(Throw mine, Throw theirs) {
  if (history_.size() == 2 * farthest_match) {
    history_.erase(history_.begin(), history_.begin() + farthest_match);
    for (Matcher& matcher : matchers_) matcher.symbols.resize(farthest_match);
  }
  const Round round = history_.emplace_back(Round{mine, theirs});
  Guess* pair = guesses_.data();
  for (Counter& counter : counters_) {
    for (const Seat seat : seats) {
      Weights& counts = counter.counts[counter.context][seat];
      for (float& count : counts) count *= counter.memory;
      counts[(round[seat] + 3 - counter.offset) % 3] += 1;
    }
    guess_by_counts(counter, pair);
    pair += 2;
  }
  for (Matcher& matcher : matchers_) {
    guess_by_match(matcher, pair);
    pair += 2;
  }
}

void Predictors::guess_by_counts(Counter& counter, Guess* pair) const {
  counter.offset = counter.pivot == absolute ? 0 : history_.back()[counter.pivot];
  counter.context = 0;
  for (std::size_t back = 1; back <= std::min<std::size_t>(counter.length, history_.size());
       ++back) {
    const Round round = history_[history_.size() - back];
    if (counter.stream != Stream::theirs)
      counter.context = counter.context * 3 + (round[first_seat] + 3 - counter.offset) % 3;
    if (counter.stream != Stream::mine)
      counter.context = counter.context * 3 + (round[second_seat] + 3 - counter.offset) % 3;
  }
  for (const Seat seat : seats)
    pair[seat] = guess_from(counter.counts[counter.context][seat], counter.offset);
}

void Predictors::guess_by_match(Matcher& matcher, Guess* pair) const {
  const auto [mine, theirs] = history_.back();
  const auto symbol = static_cast<std::uint8_t>((matcher.stream == Stream::theirs ? 0 : 3 * mine) +
                                                (matcher.stream == Stream::mine ? 0 : theirs));
  // The symbols run from the latest back.
  const std::size_t reach = std::min(matcher.symbols.size(), farthest_match);
  matcher.lengths.resize(reach);
  const std::uint8_t* symbols = matcher.symbols.data();
  std::uint8_t* lengths = matcher.lengths.data();
  constexpr std::uint8_t longest_counted = 20;
  std::uint8_t longest = 0;
  for (std::size_t back = 0; back < reach; ++back) {
    const std::uint8_t grown = std::min<std::uint8_t>(lengths[back] + 1, longest_counted);
    lengths[back] = symbols[back] == symbol ? grown : 0;
    longest = std::max(longest, lengths[back]);
  }
  matcher.symbols.insert(matcher.symbols.begin(), symbol);

  const std::size_t distance = std::string_view(reinterpret_cast<const char*>(lengths), reach)
                                   .find(static_cast<char>(longest));
  for (const Seat seat : seats) {
    Weights counts{};
    if (longest > 0) counts[history_[history_.size() - 1 - distance][seat]] = 100.0F;
    pair[seat] = guess_from(counts, 0);
  }
}

}  // namespace ludex::roshambo
