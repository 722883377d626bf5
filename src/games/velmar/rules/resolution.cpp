#include "games/velmar/rules/resolution.h"

namespace ludex::velmar {

PerSeat<int> Resolution::locations_won() const {
  PerSeat<int> won{};
  for (const PerSeat<int>& contest : power) {
    for (const Seat seat : seats) won[seat] += contest[seat] > contest[opponent(seat)] ? 1 : 0;
  }
  return won;
}

PerSeat<int> Resolution::total_power() const {
  PerSeat<int> total{};
  for (const PerSeat<int>& contest : power) {
    for (const Seat seat : seats) total[seat] += contest[seat];
  }
  return total;
}

Decider Resolution::decider() const {
  if (leader(locations_won())) return Decider::most_locations;
  return leader(total_power()) ? Decider::power : Decider::tie;
}

Outcome Resolution::outcome() const {
  const PerSeat<int> won = locations_won();
  return {{won[first_seat], won[second_seat]}, leader(leader(won) ? won : total_power())};
}

}  // namespace ludex::velmar
