#pragma once

#include <array>
#include <string_view>

namespace ludex::test {

struct Sample {
  std::string_view input;
  std::string_view output;
};

// The samples of the three contest statements.
inline constexpr Sample roshambo_sample{
    "cs Pepik\nen Johnny\nNuzky Scissors\nPapir Rock\nPapir Scissors\n-\n"
    "de Gertruda\ncs Lenka\nStein Papir\nSchere Kamen\n.\n",
    "Game #1:\nPepik: 1 point\nJohnny: 1 point\nTIED GAME\n\n"
    "Game #2:\nGertruda: 0 points\nLenka: 2 points\nWINNER: Lenka\n\n"};

inline constexpr Sample velmar_sample{
    "3 Shadow Seraphina Ironwood\n2 Voidclaw Voidclaw\n1 Vexia\n0\n1 Ranger\n0\n", "Player 1\n"};

inline constexpr std::array samples{
    roshambo_sample,
    Sample{"a 1 5 6\n", "4 1\n"},
    Sample{"b 0\n", "8 8\n"},
    Sample{"c 3 1 7 2 2 2 1\n", "22 13\n"},
    velmar_sample,
    Sample{"1 Guardian\n1 Anvil\n2 Seraphina Seraphina\n1 Ranger\n2 Ironwood Ranger\n1 Guardian\n",
           "Tie\n"},
    Sample{"1 Guardian\n1 Anvil\n2 Seraphina Seraphina\n1 Ranger\n1 Ironwood\n1 Guardian\n",
           "Player 2\n"},
};

}  // namespace ludex::test
