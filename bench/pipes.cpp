// The floor under a referee's cost for a move. `pipes TRIPS` prints the microseconds of a bare
// round trip to a copy of itself. Plain `pipes` is a Roshambo bot that does no more work than that
// copy.
#include <unistd.h>

#include <array>
#include <chrono>
#include <cstdio>
#include <string>

namespace {

void say(int pipe, std::string_view text) {
  if (write(pipe, text.data(), text.size()) < 0) _exit(1);
}

void answer(int input, int output) {
  std::array<char, 4096> buffer{};
  for (ssize_t size = 0; (size = read(input, buffer.data(), buffer.size())) > 0;) {
    const std::string_view text(buffer.data(), size);
    if (text.starts_with("position")) say(output, "bestmove rock\n");
    if (text == "ugi\n") say(output, "ugiok\n");
    if (text.ends_with("isready\n")) say(output, "readyok\n");
  }
}

double microseconds_a_trip(int trips) {
  std::array<int, 2> there{};
  std::array<int, 2> back{};
  if (pipe(there.data()) != 0 || pipe(back.data()) != 0) _exit(1);
  if (fork() == 0) {
    close(there[1]);
    answer(there[0], back[1]);
    _exit(0);
  }
  std::array<char, 64> buffer{};
  const auto start = std::chrono::steady_clock::now();
  for (int trip = 0; trip < trips; ++trip) {
    say(there[1],
        "position fen seat=1 round=500 score=250,249 last=rock,paper\ngo movetime 1000\n");
    if (read(back[0], buffer.data(), buffer.size()) <= 0) _exit(1);
  }
  return std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start)
             .count() /
         trips;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc == 2) {
    std::printf("%.2f\n", microseconds_a_trip(std::stoi(argv[1])));
  } else {
    answer(STDIN_FILENO, STDOUT_FILENO);
  }
}
