#include "tools/championship/foresight.h"

#include <algorithm>
#include <map>

namespace ludex::championship {

std::vector<Edge> without(std::vector<Edge> edges, const std::vector<Edge>& round) {
  std::map<std::size_t, std::size_t> partners;
  for (const Edge& edge : round) partners[edge.first] = edge.second;
  std::erase_if(edges, [&](const Edge& edge) {
    const auto found = partners.find(edge.first);
    return found != partners.end() && found->second == edge.second;
  });
  return edges;
}

bool has_rounds(const Pairings& open, int rounds, Rng& luck, std::int64_t& work) {
  if (rounds <= 0) return true;
  std::vector<int> degrees(open.vertices);
  for (const Edge& edge : open.edges) {
    ++degrees[edge.first];
    ++degrees[edge.second];
  }
  const int spare = std::ranges::min(degrees) - rounds;
  if (spare < 0) return false;
  // By Dirac's theorem there is a round as long as everyone may still meet half of the field.
  if (spare + 1 >= static_cast<int>(open.vertices / 2)) return true;
  constexpr int tries = 40;
  for (int tried = 0; tried < tries && work > 0; ++tried) {
    std::vector<Edge> left = open.edges;
    luck.shuffle(left);
    int found = 0;
    for (; found < rounds; ++found) {
      work -= std::ssize(left);
      const std::vector<Edge> round = largest_matching(open.vertices, left);
      if (2 * round.size() < open.vertices) break;
      left = without(std::move(left), round);
    }
    if (found == rounds || found == 0) return found > 0;
  }
  return false;
}

// Murty's method: the rounds other than a rejected one are split by the first of its pairs that
// they lack, and each part is represented by its heaviest.
std::vector<Edge> heaviest_accepted(const Pairings& open,
                                    const std::function<bool(const std::vector<Edge>&)>& accepts,
                                    std::int64_t& work) {
  struct Part {
    std::vector<Edge> edges;
    std::vector<Edge> heaviest;
  };
  std::multimap<std::int64_t, Part, std::greater<>> parts;
  const auto add = [&](std::vector<Edge> edges) {
    work -= 10 * std::ssize(edges);
    std::vector<Edge> heaviest = heaviest_perfect_matching(open.vertices, edges);
    if (heaviest.empty()) return;
    std::int64_t weight = 0;
    for (const Edge& edge : heaviest) weight += edge.weight;
    parts.emplace(weight, Part{std::move(edges), std::move(heaviest)});
  };
  add(open.edges);
  while (!parts.empty()) {
    Part part = std::move(parts.extract(parts.begin()).mapped());
    if (accepts(part.heaviest)) return part.heaviest;
    for (const Edge& pair : part.heaviest) {
      if (work <= 0) return {};
      add(without(part.edges, {pair}));
      std::erase_if(part.edges, [&](const Edge& edge) {
        return (edge.first == pair.first || edge.second == pair.first) !=
               (edge.first == pair.second || edge.second == pair.second);
      });
    }
  }
  return {};
}

}  // namespace ludex::championship
