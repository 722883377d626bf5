#pragma once

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <vector>

namespace ludex::test {

/// The six lines of a contest record.
using PlainTable = std::array<std::vector<std::string>, 6>;

struct PlainCard {
  int cost;
  int power;
};

inline const std::map<std::string, PlainCard> plain_cards{
    {"Seraphina", {1, 1}},    {"Frostwhisper", {1, 2}}, {"Voidclaw", {1, 3}}, {"Ironwood", {1, 3}},
    {"Vexia", {2, 3}},        {"Ranger", {2, 4}},       {"Gale", {3, 5}},     {"Shadow", {4, 6}},
    {"Thunderheart", {5, 6}}, {"Anvil", {5, 7}},        {"Zenith", {6, 4}},   {"Guardian", {6, 8}}};

/// The power of one line, as a contest solution would work it out.
inline int plain_power(const PlainTable& table, std::size_t line) {
  const int size = static_cast<int>(table[line].size());
  int power = 0;
  for (const std::string& name : table[line]) {
    power += plain_cards.at(name).power;
    if (name == "Seraphina") power += size - 1;
    if (name == "Thunderheart" && size == 4) power += 6;
    if (name == "Zenith" && line / 2 == 1) power += 5;
  }
  return power;
}

inline std::string plain_verdict(const PlainTable& table) {
  int locations = 0;
  int power = 0;
  for (std::size_t line = 0; line < 6; line += 2) {
    const int lead = plain_power(table, line) - plain_power(table, line + 1);
    locations += std::clamp(lead, -1, 1);
    power += lead;
  }
  const int lead = locations != 0 ? locations : power;
  if (lead == 0) return "Tie\n";
  return lead > 0 ? "Player 1\n" : "Player 2\n";
}

inline std::string record_of(const PlainTable& table) {
  std::string record;
  for (const auto& line : table) {
    record += std::to_string(line.size());
    for (const std::string& name : line) record += ' ' + name;
    record += '\n';
  }
  return record;
}

}  // namespace ludex::test
