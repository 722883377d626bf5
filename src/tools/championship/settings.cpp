#include "tools/championship/settings.h"

#include <fmt/core.h>

#include <charconv>

#include "text/fields.h"
#include "text/phrases.h"

namespace ludex::championship {
namespace {

constexpr std::array systems{"swiss", "round-robin", "double-round-robin"};

Result<int> choice_among(std::string_view value, const std::vector<std::string>& choices) {
  const auto found = std::ranges::find(choices, name_key(value));
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  return fail(fmt::format("expected {}, not {}", listed(choices, "or"), quote(value)));
}

template <class Number>
Status set_number(Number& number, std::string_view value, Number least, Number most) {
  const char* const end = value.data() + value.size();
  const auto [stop, error] = std::from_chars(value.data(), end, number);
  if (error == std::errc() && stop == end && least <= number && number <= most) return {};
  return fail(
      fmt::format("expected a whole number from {} to {}, not {}", least, most, quote(value)));
}

}  // namespace

WrittenSettings written(const Settings& settings) {
  return {{"title", settings.title},
          {"country", settings.country},
          {"date", settings.date},
          {"sender", settings.sender},
          {"system", systems[static_cast<std::size_t>(settings.system)]},
          {"rounds", settings.rounds > 0 ? std::to_string(settings.rounds) : ""},
          {"play-offs", std::to_string(settings.play_offs)},
          {"final-games", std::to_string(settings.final_games)},
          {"tie-break", settings.is_brightwell ? "brightwell" : "score"},
          {"constant", settings.constant ? fmt::format("{}", *settings.constant) : "auto"},
          {"seed", std::to_string(settings.seed)},
          {"closed", settings.is_closed ? "yes" : ""}};
}

bool is_setting(std::string_view name) {
  return std::ranges::any_of(written({}), [&](const auto& one) { return one.first == name; });
}

Status set(Settings& settings, std::string_view name, std::string_view value) {
  if (name == "title") settings.title = value;
  if (name == "country") settings.country = value;
  if (name == "date") settings.date = value;
  if (name == "sender") settings.sender = value;
  if (name == "rounds") return set_number(settings.rounds, value, 1, most_rounds);
  if (name == "final-games") return set_number(settings.final_games, value, 1, 99);
  if (name == "seed") return set_number<std::uint64_t>(settings.seed, value, 0, UINT64_MAX);
  if (name == "system") {
    return choice_among(value, {systems.begin(), systems.end()}).map([&](int at) {
      settings.system = static_cast<System>(at);
    });
  }
  if (name == "play-offs")
    return choice_among(value, {"0", "2", "4"}).map([&](int at) { settings.play_offs = 2 * at; });
  if (name == "tie-break") {
    return choice_among(value, {"score", "brightwell"}).map([&](int at) {
      settings.is_brightwell = at == 1;
    });
  }
  if (name == "closed")
    return choice_among(value, {"no", "yes"}).map([&](int at) { settings.is_closed = at == 1; });
  if (name != "constant") return {};
  settings.constant = parse_real(value, 0, 1000);
  if (settings.constant || value == "auto") return {};
  return fail("expected a number from 0 to 1000 or 'auto', not " + quote(value));
}

}  // namespace ludex::championship
