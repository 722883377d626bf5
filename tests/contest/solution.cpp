// Usage: solution GAME [FAULT]
// A contest solution written apart from Ludex, with one mistake of the kind that students make.
#include <algorithm>
#include <array>
#include <iostream>
#include <map>
#include <string>
#include <vector>

namespace {

std::string fault;

int shape_of(const std::string& word) {
  const std::array<std::string, 3> words{
      " Kamen Rock Pierre Stein Ko Koe Sasso Roccia Guu Kamien Piedra ",
      " Nuzky Scissors Ciseaux Schere Ollo Olloo Forbice Choki Nozyce Tijera ",
      " Papir Paper Feuille Papier Carta Rete Paa Papel "};
  if (fault == "no-synonym" && word == "Olloo") return 0;
  int shape = 0;
  while (words.at(shape).find(' ' + word + ' ') == std::string::npos) ++shape;
  return shape;
}

void print_game(int game, const std::array<std::string, 2>& names,
                const std::array<int, 2>& points) {
  std::cout << "Game #" << (fault == "one-digit-number" ? game % 10 : game) << ":\n";
  for (const int seat : {0, 1}) {
    bool singular = points[seat] == 1;
    if (fault == "zero-singular") singular = points[seat] <= 1;
    if (fault == "eleven-singular") singular = points[seat] % 10 == 1;
    const int shown =
        fault == "points-by-name" && names[0] == names[1] ? points[0] + points[1] : points[seat];
    std::cout << names[seat].substr(0, fault == "short-name" ? 19 : 20) << ": " << shown
              << (singular ? " point\n" : " points\n");
  }
  if (points[0] == points[1]) {
    std::cout << "TIED GAME\n";
  } else {
    std::cout << "WINNER: " << names[points[0] > points[1] ? 0 : 1] << '\n';
  }
  if (fault != "no-blank-line") std::cout << '\n';
}

void roshambo() {
  std::array<int, 2> points{};
  std::string first;
  for (int game = 1; first != "."; ++game) {
    std::array<std::string, 2> names;
    std::cin >> first >> names[0] >> first >> names[1];
    if (fault != "no-reset") points = {};
    for (std::string second;
         std::cin >> first && first != "-" && first != "." && std::cin >> second;) {
      const int distance = (shape_of(second) - shape_of(first) + 3) % 3;
      if (distance != 0) ++points[distance - 1];
    }
    print_game(game, names, points);
  }
}

void flip_line(std::string& board, int row, int column, int down, int across, char mover) {
  const auto at = [&](int distance) {
    const int r = row + distance * down;
    const int c = column + distance * across;
    const bool inside =
        fault == "wraps" ? r * 8 + c >= 0 && r * 8 + c < 64 : r >= 0 && r < 8 && c >= 0 && c < 8;
    if (!inside) return fault == "edge-closes" ? mover : '.';
    return fault == "no-last-row" && r == 7 ? '.' : board[r * 8 + c];
  };
  int distance = 1;
  while (at(distance) != mover && at(distance) != '.' &&
         distance < (fault == "five-at-most" ? 6 : 8))
    ++distance;
  if (fault == "jumps-gap" && distance > 1 && at(distance) == '.' && at(distance + 1) == mover)
    ++distance;
  if (at(distance) != mover) return;
  while (--distance > 0) {
    char& cell = board[(row + distance * down) * 8 + column + distance * across];
    if (cell != '.') cell = mover;
  }
}

void othello() {
  char start = 0;
  int moves = 0;
  std::cin >> start >> moves;
  std::string board(64, '.');
  for (int row = 0; row < 8; ++row) {
    if (start == 'b') board[row * 9] = 'X';
    if (start == 'b') board[row * 7 + 7] = 'O';
    if (start == 'c') board.replace(row * 8 + 2, 4, "XXOO");
  }
  if (start == 'a') board.replace(27, 10, "OX......XO");
  for (int move = 0; move < std::min(moves, fault == "twenty-nine-moves" ? 29 : 30); ++move) {
    int row = 0;
    int column = 0;
    std::cin >> row >> column;
    const char mover = "XO"[move % 2];
    board[(row - 1) * 8 + column - 1] = mover;
    for (int direction = fault == "no-up-left" ? 1 : 0; direction < 9; ++direction) {
      if (direction != 4)
        flip_line(board, row - 1, column - 1, direction / 3 - 1, direction % 3 - 1, mover);
    }
  }
  std::cout << std::ranges::count(board, 'X') << ' ' << std::ranges::count(board, 'O') << '\n';
}

int line_power(const std::vector<std::string>& cards, int location) {
  const std::map<std::string, int> printed{
      {"Seraphina", 1},    {"Frostwhisper", fault == "wrong-power" ? 3 : 2},
      {"Voidclaw", 3},     {"Ironwood", 3},
      {"Vexia", 3},        {"Ranger", 4},
      {"Gale", 5},         {"Shadow", 6},
      {"Thunderheart", 6}, {"Anvil", 7},
      {"Zenith", 4},       {"Guardian", 8}};
  int healers = static_cast<int>(std::ranges::count(cards, "Seraphina"));
  if (fault == "one-healer") healers = std::min(healers, 1);
  int total = 0;
  int place = 0;
  for (const std::string& card : cards) {
    const int healing = healers - (card == "Seraphina" && fault != "heals-herself" ? 1 : 0);
    total += printed.at(card) + healing;
    if (card == "Thunderheart" && cards.size() >= (fault == "phalanx-of-three" ? 3 : 4)) {
      total += fault == "doubles-healing" ? 6 + healing : 6;
    }
    if (card == "Zenith" && (fault == "zenith-by-place" ? place : location) == 1) total += 5;
    ++place;
  }
  return total;
}

void velmar() {
  int locations = 0;
  int power = 0;
  for (int location = 0; location < 3; ++location) {
    int lead = 0;
    for (const int sign : {1, -1}) {
      std::size_t count = 0;
      std::cin >> count;
      std::vector<std::string> cards(count);
      for (std::string& card : cards) std::cin >> card;
      lead += sign * line_power(cards, location);
    }
    locations += std::clamp(lead, -1, 1);
    power += lead;
  }
  const int lead = locations != 0 || fault == "no-tie-break" ? locations : power;
  std::cout << std::array{"Player 2\n", "Tie\n", "Player 1\n"}[std::clamp(lead, -1, 1) + 1];
}

}  // namespace

int main(int argc, char** argv) {
  const std::string game = argv[1];
  if (argc > 2) fault = argv[2];
  if (game == "roshambo") roshambo();
  if (game == "othello") othello();
  if (game == "velmar") velmar();
}
