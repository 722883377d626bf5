#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <memory>

#include "games/othello/rules/board.h"
#include "platform/instructions.h"
#include "platform/system.h"

namespace ludex::othello {

/// Two hashes of a board. One finds its place in a table, so all 64 bits of the other check it.
struct Key {
  explicit Key(const Board& board) {
    const std::uint64_t own = fold(board.own ^ 0x2d358dccaa6c78a5, 0x8bb84b93962eacc9);
    const std::uint64_t other = fold(board.other ^ 0x4b33a62ed433d4a3, 0x4d5a2da51de1aa47);
    check = own + other;
    place_ = ((own ^ std::rotl(other, 32)) * 0x9e3779b97f4a7c15) >> 32;
  }

  [[nodiscard]] std::size_t place_among(std::size_t size) const { return place_ * size >> 32; }

  std::uint64_t check;

 private:
  static std::uint64_t fold(std::uint64_t left, std::uint64_t right) {
    const auto product = static_cast<__uint128_t>(left) * right;
    return static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
  }

  std::uint64_t place_;
};

/// What searches have learned of a board. Each bound has the grade of the search that found it:
/// its depth, or its confidence. Grade 0 is no bound at all.
struct Finding {
  std::int16_t lower = 0;
  std::int16_t upper = 0;
  std::uint8_t lower_grade = 0;
  std::uint8_t upper_grade = 0;
  Square move = pass;
  std::uint8_t stamp = 0;  ///< The table's age, and below it how dear the search was.

  [[nodiscard]] bool at_least(int score, int grade) const {
    return lower_grade >= grade && lower >= score;
  }
  [[nodiscard]] bool at_most(int score, int grade) const {
    return upper_grade >= grade && upper <= score;
  }

  /// Takes in the result of a search in the window from `alpha` to `beta`.
  void learn(int score, Square best, int alpha, int beta, int grade) {
    if (move == pass || (score > alpha && grade >= std::max(lower_grade, upper_grade))) move = best;
    if (score > alpha) lower = static_cast<std::int16_t>(score), lower_grade = grade;
    if (score < beta) upper = static_cast<std::int16_t>(score), upper_grade = grade;
    if (lower > upper) (score > alpha ? upper_grade : lower_grade) = 0;
  }
};

/// A transposition table that threads share without locks. An entry's two words are stored
/// crossed (Hyatt and Mann), so one that is torn by a race matches no board.
class HashTable {
 public:
  explicit HashTable(std::size_t bytes);

  void clear() { *this = HashTable(size_ * sizeof(Bucket)); }

  /// Findings stay true, but those from before are the first to give way.
  void grow_older() { age_ += dearest + 1; }

  void prefetch(const Key& key) const { LUDEX_PREFETCH(&bucket(key)); }

  [[nodiscard]] Finding find(const Key& key) const {
    for (const Entry& entry : bucket(key).entries) {
      const std::uint64_t finding = entry.finding.load(relaxed);
      if ((entry.crossed.load(relaxed) ^ finding) == key.check)
        return std::bit_cast<Finding>(finding);
    }
    return {};
  }

  /// `cost` ranks the entry against its neighbours, from 1 up.
  void store(const Key& key, Finding finding, int cost) {
    Entry* weakest = nullptr;
    int least_worth = 1 << 16;
    for (Entry& entry : bucket(key).entries) {
      const std::uint64_t word = entry.finding.load(relaxed);
      const bool is_same = (entry.crossed.load(relaxed) ^ word) == key.check;
      const int worth = is_same ? -1 : worth_of(std::bit_cast<Finding>(word).stamp);
      if (worth < least_worth) least_worth = worth, weakest = &entry;
    }
    finding.stamp = age_ | std::min(cost, dearest);
    const auto word = std::bit_cast<std::uint64_t>(finding);
    weakest->finding.store(word, relaxed);
    weakest->crossed.store(word ^ key.check, relaxed);
  }

 private:
  static constexpr auto relaxed = std::memory_order_relaxed;
  static constexpr int dearest = 63;

  struct Entry {
    std::atomic<std::uint64_t> crossed;
    std::atomic<std::uint64_t> finding;
  };
  struct alignas(64) Bucket {
    std::array<Entry, 4> entries;
  };

  [[nodiscard]] Bucket& bucket(const Key& key) const {
    return static_cast<Bucket*>(buckets_.get())[key.place_among(size_)];
  }
  [[nodiscard]] int worth_of(int stamp) const {
    return (stamp & dearest) + ((stamp & ~dearest) == age_ && stamp != age_ ? dearest : 0);
  }

  std::size_t size_;
  std::unique_ptr<void, FreePages> buckets_;
  std::uint8_t age_ = 0;
};

}  // namespace ludex::othello
