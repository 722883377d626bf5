#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ludex {

/// Unscoped, because a seat's main use is to index a PerSeat.
enum Seat : std::uint8_t { first_seat, second_seat };

// With a deduced type, GCC 12 would not treat the items as constants.
inline constexpr std::array<Seat, 2> seats{first_seat, second_seat};

template <class T>
using PerSeat = std::array<T, 2>;

constexpr Seat opponent(Seat seat) { return static_cast<Seat>(seat ^ 1); }

/// The seat as people count: 1 or 2.
constexpr int seat_number(Seat seat) { return seat + 1; }

/// The seat with the larger amount; none when they are level.
template <class T>
constexpr std::optional<Seat> leader(const PerSeat<T>& amounts) {
  if (amounts[first_seat] == amounts[second_seat]) return std::nullopt;
  return amounts[first_seat] > amounts[second_seat] ? first_seat : second_seat;
}

enum class Ending : std::uint8_t { played, resigned, timeout, forfeit, recorded, open };

constexpr std::string_view name_of(Ending ending) {
  return std::array{
      "played", "resigned", "timeout", "forfeit", "recorded", "open"}[static_cast<std::size_t>(
      ending)];
}

struct Outcome {
  PerSeat<std::int64_t> score{};
  std::optional<Seat> winner;  ///< None for a tie or an open game.
  bool finished = true;
  Ending ending = Ending::played;

  /// 2 for a win, 1 for a tie.
  [[nodiscard]] constexpr int half_points(Seat seat) const {
    if (!winner) return 1;
    return winner == seat ? 2 : 0;
  }
  [[nodiscard]] constexpr std::int64_t margin(Seat seat) const {
    return score[seat] - score[opponent(seat)];
  }

  /// This outcome, or else an open game with the same score.
  [[nodiscard]] constexpr Outcome if_finished(bool is_over) const {
    return is_over ? *this : Outcome{score, std::nullopt, false, Ending::open};
  }
};

}  // namespace ludex
