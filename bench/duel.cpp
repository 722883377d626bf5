// Usage: duel GAME BOT BOT GAMES [OPTION VALUE]...
// The first bot's score in each seat, over pairs of games on the same deal.
#include <fmt/core.h>

#include <cmath>

#include "bots/spec.h"
#include "referee/referee.h"

namespace {

using namespace ludex;

double points(const Game& game, const std::array<BotSpec, 2>& specs, Seat seat, int pair) {
  const std::unique_ptr<Match> match = game.start_match(Rng(1, "deal").fork(pair));
  PerSeat<Bot> bots;
  for (const Seat each : seats)
    bots[each] =
        match->make_bot(specs[each == seat ? 0 : 1], each, Rng(1, "bot").fork(pair).fork(each))
            .value();
  while (const auto mover = match->to_move()) match->play(bots[*mover]()).value();
  const std::optional<Seat> winner = match->outcome().winner;
  return winner ? static_cast<double>(winner == seat) : 0.5;
}

void print_mean(std::string_view title, const std::vector<double>& samples) {
  const auto count = static_cast<double>(samples.size());
  double mean = 0;
  double variance = 0;
  for (const double sample : samples) mean += sample / count;
  for (const double sample : samples) variance += (sample - mean) * (sample - mean) / (count - 1);
  fmt::print("{}: {:.1f}% ± {:.1f}\n", title, 100 * mean, 196 * std::sqrt(variance / count));
}

void duel(const std::vector<std::string>& arguments) {
  RefereeOptions options{arguments.at(1)};
  for (std::size_t at = 5; at < arguments.size(); at += 2)
    options.game_options.emplace(arguments[at], OptionValue{"", arguments.at(at + 1)});
  std::vector<Diagnostic> notes;
  const Referee referee = Referee::make(options, notes).value();
  const std::array specs{parse_bot(arguments.at(2)).value().spec,
                         parse_bot(arguments.at(3)).value().spec};
  PerSeat<std::vector<double>> by_seat;
  std::vector<double> by_pair;
  for (int pair = 0; pair < std::stoi(arguments.at(4)) / 2; ++pair) {
    for (const Seat seat : seats)
      by_seat[seat].push_back(points(referee.game(), specs, seat, pair));
    by_pair.push_back((by_seat[first_seat].back() + by_seat[second_seat].back()) / 2);
  }
  print_mean("first seat", by_seat[first_seat]);
  print_mean("second seat", by_seat[second_seat]);
  print_mean("both", by_pair);
}

}  // namespace

int main(int argc, char** argv) {
  try {
    duel({argv, argv + argc});
  } catch (const std::exception&) {
    std::fputs("usage: duel GAME BOT BOT GAMES [OPTION VALUE]...\n", stderr);
    return 2;
  }
}
