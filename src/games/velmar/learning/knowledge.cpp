#include "games/velmar/learning/knowledge.h"

#include <fmt/core.h>

#include <cstring>
#include <nlohmann/json.hpp>
#include <set>

#include "games/velmar/learning/network.h"
#include "games/velmar/learning/words.h"
#include "text/json_input.h"
#include "text/json_output.h"

namespace ludex::velmar {
namespace {

constexpr std::string_view signature = R"({"policy":"velmar",)";
constexpr int policy_version = 1;

using Halves = Eigen::Array<Eigen::half, Eigen::Dynamic, 1>;
static_assert(std::endian::native == std::endian::little, "the file's numbers are little-endian");

void scatter(std::span<float> weights, float spread, Rng& rng) {
  for (float& weight : weights) weight = spread * (static_cast<float>(rng.below(2001)) / 1000 - 1);
}

}  // namespace

Knowledge Knowledge::none(Rng rng) {
  Knowledge knowledge{.weights = std::vector<float>(part::words.start)};
  const auto fill = [&](auto part, float spread) {
    scatter(std::span(knowledge.weights).subspan(part.start, part.end() - part.start), spread, rng);
  };
  fill(part::numbers, 0.4F);
  fill(part::position_facts, 0.2F);
  fill(part::roles, 0.1F);
  fill(part::trunk, 0.15F);
  fill(part::from_trunk, 0.1F);
  fill(part::from_place, 0.15F);
  fill(part::play_facts, 0.2F);
  fill(part::play_role, 0.3F);
  fill(part::preference, 0.1F);
  return knowledge;
}

void Knowledge::meet(const CardSet& set, Rng rng) {
  cards = set.names();
  std::set<std::string> known(words.begin(), words.end());
  const auto add = [&](const Face& face) {
    for (const auto& [word, amount] : words_of(face)) {
      if (known.insert(word).second) words.push_back(word);
    }
  };
  std::ranges::for_each(set.cards, add);
  std::ranges::for_each(set.sites, add);
  const std::size_t before = weights.size();
  weights.resize(weight_count(words.size()));
  scatter(std::span(weights).subspan(before), 0.3F, rng);
}

std::vector<std::string> Knowledge::strangers_in(const CardSet& set) const {
  const std::set<std::string_view> known(words.begin(), words.end());
  const auto is_known = [&](const auto& word) { return known.contains(word.first); };
  std::vector<std::string> names;
  for (const Card& card : set.cards) {
    if (std::ranges::count(cards, card.name) == 0 || !std::ranges::all_of(words_of(card), is_known))
      names.push_back(card.name);
  }
  return names;
}

bool begins_as_knowledge(std::string_view head) { return head.starts_with(signature); }

Result<Knowledge> read_knowledge(std::string_view bytes) {
  if (!begins_as_knowledge(bytes)) return fail("this is no policy; 'ludex train velmar' makes one");
  const std::string_view head = bytes.substr(0, bytes.find('\n'));
  Knowledge knowledge;
  const Status read = read_json(head, [&](const JsonValue& json) {
    json.check_version(policy_version);
    knowledge.games = static_cast<std::uint64_t>(json.at("games").real(0, 1e15));
    for (const JsonValue& name : json.at("cards").items()) knowledge.cards.push_back(name.text());
    for (const JsonValue& word : json.at("words").items()) knowledge.words.push_back(word.text());
  });
  if (!read) return Failure(read.error());

  const std::size_t count = weight_count(knowledge.words.size());
  if (const std::size_t size = head.size() + 1 + count * sizeof(Eigen::half); bytes.size() != size)
    return fail(fmt::format("this policy is damaged: it has {} bytes, not {}", bytes.size(), size));
  Halves halves(count);
  std::memcpy(static_cast<void*>(halves.data()), &bytes[head.size() + 1],
              count * sizeof(Eigen::half));
  knowledge.weights.resize(count);
  Eigen::ArrayXf::Map(knowledge.weights.data(), halves.size()) = halves.cast<float>();
  if (!Eigen::ArrayXf::Map(knowledge.weights.data(), halves.size()).allFinite())
    return fail("this policy is damaged: a weight is no number");
  return knowledge;
}

std::string to_bytes(const Knowledge& knowledge) {
  const Json head{{"policy", game_name},
                  {"version", policy_version},
                  {"games", knowledge.games},
                  {"cards", knowledge.cards},
                  {"words", knowledge.words}};
  const Halves halves = Eigen::ArrayXf::Map(knowledge.weights.data(), std::ssize(knowledge.weights))
                            .cast<Eigen::half>();
  return (to_text(head) + '\n')
      .append(reinterpret_cast<const char*>(halves.data()), halves.size() * sizeof(Eigen::half));
}

}  // namespace ludex::velmar
